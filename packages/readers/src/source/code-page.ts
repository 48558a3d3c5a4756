// The one place that chooses a legacy file's code page (EC-15).
import { isAscii, isUtf8 } from "node:buffer";

export const UTF8 = "utf-8";
const UTF8_DECODER = new TextDecoder();
const DEFAULT_CODE_PAGE = "windows-1252";

const BYTE_ORDER_MARKS: readonly (readonly [string, Buffer])[] = [
  [UTF8, Buffer.from([0xef, 0xbb, 0xbf])],
  ["utf-16le", Buffer.from([0xff, 0xfe])],
  ["utf-16be", Buffer.from([0xfe, 0xff])],
];

/** Windows font charsets that imply a code page, by constant name and by number. */
const FONT_CHARSETS: readonly (readonly [string, number, string])[] = [
  ["SHIFTJIS", 128, "shift_jis"],
  ["HANGEUL", 129, "cp949"],
  ["GB2312", 134, "gbk"],
  ["CHINESEBIG5", 136, "big5"],
  ["GREEK", 161, "windows-1253"],
  ["TURKISH", 162, "windows-1254"],
  ["VIETNAMESE", 163, "windows-1258"],
  ["HEBREW", 177, "windows-1255"],
  ["ARABIC", 178, "windows-1256"],
  ["BALTIC", 186, "windows-1257"],
  ["RUSSIAN", 204, "windows-1251"],
  ["THAI", 222, "windows-874"],
  ["EASTEUROPE", 238, "windows-1250"],
];

/** `RUSSIAN_CHARSET` and `204` both give `windows-1251`. */
export function codePageOfFontCharset(charset: string | number): string | undefined {
  return FONT_CHARSETS.find(
    ([name, number]) => charset === `${name}_CHARSET` || Number(charset) === number,
  )?.[2];
}

/** Its tables are large, and many projects have only Unicode. */
function iconv(): typeof import("iconv-lite") {
  return require("iconv-lite");
}

export function isKnownCodePage(name: string): boolean {
  return iconv().encodingExists(name);
}

/** What a file or its project declares. It is asked only for bytes that are not Unicode. */
export type Declaration = () => string | undefined;

/**
 * The project's setting names the code page of its legacy bytes. It yields to a byte order mark and
 * to valid UTF-8, so that one setting serves a tree in which some files were already converted.
 */
export function chooseCodePage(bytes: Buffer, setting?: string, declared?: Declaration): string {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.equals(bytes.subarray(0, mark.length)));
  if (marked) return marked[0];
  if (isUtf8(bytes)) return UTF8;
  if (setting) return setting;
  const name = declared?.()?.toLowerCase();
  const usable = name !== undefined && isKnownCodePage(name) && !name.startsWith("utf");
  // Browsers and Windows read a declared Latin-1 as Windows-1252.
  return usable && !/^(iso-?8859-1|latin-?1|(us-)?ascii)$/.test(name) ? name : DEFAULT_CODE_PAGE;
}

export function decode(bytes: Buffer, codePage: string): string {
  if (isAscii(bytes)) return bytes.toString("latin1");
  return codePage === UTF8 ? UTF8_DECODER.decode(bytes) : iconv().decode(bytes, codePage);
}
