/** The text of each `msgid` in a `.po`, `.pot` or `.mo` file. One that is not translated is its own text. */
export function parseGettext(file: string, bytes: Buffer): Map<string, string> {
  const { mo, po }: typeof import("gettext-parser") = require("gettext-parser");
  const { translations } = (/\.mo$/i.test(file) ? mo : po).parse(bytes);
  return new Map(
    Object.values(translations)
      .flatMap((context) => Object.values(context))
      .filter(({ msgid }) => msgid !== "")
      .map(({ msgid, msgstr }) => [msgid, msgstr[0] || msgid]),
  );
}
