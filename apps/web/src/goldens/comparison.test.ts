import { Terminal } from "@screens/terminal";
import { expect, test } from "vitest";
import { confined, fitted, zoomed } from "./camera.ts";
import { changedRuns } from "./cells.ts";
import { byteLines, counterparts, piecesOf } from "./lines.ts";

const grid = (text: string) => new Terminal().write(text).grid;

test("neighbouring changed cells are one run, without those that are ignored", () => {
  const ignored = [{ x: 0, y: 1, width: 5, height: 1 }];
  expect(changedRuns(grid("Pay 10\n09:00"), grid("Pay 25\n17:30"), ignored)).toEqual([
    { x: 4, y: 0, width: 2, height: 1, golden: "10", actual: "25" },
  ]);
});

test("bytes break into lines at cursor moves, and a changed line knows its counterpart", () => {
  const lines = byteLines("a\r\n\x1b[2;1Hb\x1b[3;1Hc", "a\r\n\x1b[2;1HB\x1b[3;1Hc");
  expect(lines.map(({ kind }) => kind)).toEqual(["same", "removed", "added", "same"]);
  expect(counterparts(lines).get(1)).toBe("\x1b[2;1HB");
});

test("a changed escape is spelled out and marked whole", () => {
  expect(piecesOf("\x1b[31mNo\x07", "\x1b[32mNo\x07")).toEqual([
    { text: "\\e[31m", isEscape: true, isChanged: true },
    { text: "No", isEscape: false, isChanged: false },
    { text: "\\x07", isEscape: true, isChanged: false },
  ]);
});

test("zooming keeps the point under the pointer", () => {
  expect(zoomed({ x: 100, y: 100, scale: 1 }, 2, { x: 40, y: 0 })).toEqual({
    x: 120,
    y: 100,
    scale: 2,
  });
});

test("a long page fits by its width and starts at its top", () => {
  const [page, room] = [
    { width: 1000, height: 8000 },
    { width: 528, height: 428 },
  ];
  expect(confined(fitted(page, room), page, room)).toEqual({ x: 500, y: 400, scale: 0.5 });
});
