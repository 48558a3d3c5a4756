import { expect, test } from "vitest";
import { colorNamed, colorOfNumber } from "./colors.ts";

test("a grey of the Windows theme stays a system colour, so that it never becomes a token", () => {
  expect([0x8000000a, 0x80000016].map(colorOfNumber)).toEqual([
    "ActiveBorder",
    "ThreeDLightShadow",
  ]);
  expect(colorNamed("ScrollBar")).toBe("Scrollbar");
});

test("a colour of the form's own is stored as blue, green, red", () => {
  expect(colorOfNumber(0x00c08040)).toBe("#4080c0");
});
