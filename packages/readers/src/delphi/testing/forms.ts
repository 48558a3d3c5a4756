/** The two files of a form called `name`, whose class is `T` and that name. */
export function formFiles(
  name: string,
  components: string,
  code = "",
  base = "TForm",
  extension = "dfm",
) {
  const keyword = /^T(Form|Frame|DataModule)$/.test(base) ? "object" : "inherited";
  return {
    [`U${name}.${extension}`]: `${keyword} ${name}: T${name}\n${components}\nend\n`,
    [`U${name}.pas`]: `unit U${name}; interface type T${name} = class(${base}) end; var ${name}: T${name};\nimplementation\n${code}\nend.`,
  };
}
