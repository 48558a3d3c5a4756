import { expect, test } from "vitest";
import { CONFIG, form, Legacy, TARGET_SCREENS } from "../testing/legacy.ts";

const FORMS = {
  ...form("Base", { colors: ["111111"] }),
  ...form("Bin", { colors: ["aa0000"] }),
  ...form("Shelf", { colors: ["aa0000", "00aa00"], base: "Base" }),
  ...form("Stock", { colors: ["00aa00"], caption: "---" }),
  ...form("Till", { colors: ["aa0000", "0000aa"] }),
};

test.each([
  ["the first screen of a cause loses it", form("Bin", { colors: [] })],
  ["an earlier screen gains a cause", form("Bin", { colors: ["aa0000", "0000aa"] })],
  ["a cause's last screen loses it", form("Till", { colors: ["aa0000"] })],
  ["a new cause appears", form("Stock", { colors: ["123456"] })],
  ["a base form changes", form("Base", { colors: ["0000aa"] })],
  ["a label is unpaired", { [CONFIG]: "labels:\n  till: { TillEdit: null }\n" }],
  ["a file gets CRLF", form("Till", { caption: "Cash" }), (text) => text.replaceAll("\n", "\r\n")],
])("when %s, the files are those of translating every screen", (_, change, resave) => {
  const legacy = new Legacy(FORMS).generated();
  const before = legacy.read(TARGET_SCREENS);
  if (resave) legacy.edit(TARGET_SCREENS, resave);
  legacy.write(change).ok("generate");
  expect(legacy.read(TARGET_SCREENS)).not.toBe(before);

  const partial = legacy.snapshot();
  legacy.remove("_reversa_sdd/screens/.cache").ok("generate");
  expect(legacy.snapshot()).toEqual(partial);
});
