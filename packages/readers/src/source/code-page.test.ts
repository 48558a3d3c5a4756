import { expect, test } from "vitest";
import { chooseCodePage, codePageOfFontCharset, decode } from "./code-page.ts";

const read = (bytes: Buffer, setting?: string, declared?: string) =>
  decode(
    bytes,
    chooseCodePage(bytes, setting, () => declared),
  );
const LEGACY = Buffer.from([0xc0, 0x96, 0x80]);

test("bytes that nothing describes are Windows-1252, its 0x80 to 0x9F range included", () => {
  expect(read(LEGACY)).toBe("À–€");
});

test("a declaration beats the default, and the setting beats a declaration", () => {
  expect(read(LEGACY, undefined, "windows-1251")).toBe("А–Ђ");
  expect(read(LEGACY, "cp850", "windows-1251")).toBe("└ûÇ");
});

test.each(["ISO-8859-1", "utf-8", "no-such-page"])(
  "bytes that are declared %s and are not UTF-8 are Windows-1252",
  (declared) => {
    expect(read(LEGACY, undefined, declared)).toBe("À–€");
  },
);

test("Unicode files stay Unicode under a setting, and lose their byte order mark", () => {
  expect(read(Buffer.from("ação"), "cp850")).toBe("ação");
  expect(read(Buffer.from("\ufeffação"), "cp850")).toBe("ação");
  expect(read(Buffer.from("\ufeffação", "utf16le"), "cp850")).toBe("ação");
});

test("a font charset names a code page, by constant or by number", () => {
  expect(["RUSSIAN_CHARSET", 222, "DEFAULT_CHARSET", 0].map(codePageOfFontCharset)).toEqual([
    "windows-1251",
    "windows-874",
    undefined,
    undefined,
  ]);
});
