const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
const BEYOND_ASCII = /[^ -~]/;
const CATALOG_PREFIX = "i18n.";

export function catalogReference(key: string): string {
  return `{{${CATALOG_PREFIX}${key}}}`;
}

/** The names between `{{` and `}}` in a text. */
export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

/** Replaces each `{{i18n.key}}` that `textOf` knows with its default-language text. */
export function resolveCatalog(text: string, textOf: (key: string) => string | undefined): string {
  return text.replace(PLACEHOLDER, (whole, name: string) =>
    name.startsWith(CATALOG_PREFIX) ? (textOf(name.slice(CATALOG_PREFIX.length)) ?? whole) : whole,
  );
}

/** Whether it says anything besides the values that it shows. A catalog entry counts as words. */
export function isWorded(text: string): boolean {
  return /[\p{L}№]/u.test(
    text.replace(PLACEHOLDER, (whole, name: string) =>
      name.startsWith(CATALOG_PREFIX) ? whole : "",
    ),
  );
}

/** Lower case, without accents: the form in which names and searches are compared. */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/** `frmCadastro_Cliente` becomes `frm-cadastro-cliente`. Letters of any script are kept. */
export function kebabCase(text: string): string {
  const spaced = text.replace(/([\p{Ll}\d])(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1$3 $2$4");
  return (fold(spaced).match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

/** Orders by code unit, so that no locale can change what we write. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
