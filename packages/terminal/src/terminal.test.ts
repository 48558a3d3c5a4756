import * as fc from "fast-check";
import { expect, test } from "vitest";
import { colorsOf, diffCells, linesOf, menuOptionIn, paint, Terminal } from "./index.ts";

const lines = (bytes, options) =>
  linesOf(new Terminal({ columns: 6, rows: 3, ...options }).write(bytes).grid);

test.each([
  ["wraps only when the next character comes", "abcdef\ng", ["abcdef", "g", ""]],
  ["scrolls at the last row", "a\nb\nc\nd", ["b", "c", "d"]],
  ["erases to the end of a row", "abcdef\x1b[1;3H\x1b[K", ["ab", "", ""]],
  ["inserts and deletes characters", "abcd\x1b[2G\x1b[2@\x1b[1G\x1b[P", ["  bcd", "", ""]],
  ["scrolls inside a region", "a\nb\nc\x1b[1;2r\x1b[2;1H\n", ["b", "", "c"]],
  ["draws lines from the alternate set", "\x1b)0\x0elqk\x0fq", ["┌─┐q", "", ""]],
  ["gives a wide character two cells", "日本\x1b[1;2Hx", [" x本", "", ""]],
  ["passes over modes and palettes", "\x1b[?25l\x1b[?1c\x1b]R\x1b]0;title\x07ok", ["ok", "", ""]],
])("a terminal %s", (_, bytes, expected) => {
  expect(lines(bytes)).toEqual(expected);
});

test("a raw line feed keeps its column, and a sequence may be cut between writes", () => {
  expect(lines("a\nb", { raw: true })).toEqual(["a", " b", ""]);
  expect(linesOf(new Terminal({ rows: 2 }).write("\x1b[2").write(";2Hx").grid)).toEqual(["", " x"]);
});

test("any bytes, cut anywhere, leave a whole grid and the same one", async () => {
  const sequence = fc
    .tuple(
      fc.array(fc.constantFrom("", 0, 1, 2, 5, 38, 999_999_999), { maxLength: 4 }),
      fc.constantFrom(..."@ABCDEFGHJKLMPSTXZbdfghlmrsu"),
    )
    .map(([numbers, final]) => `\x1b[${numbers.join(";")}${final}`);
  const piece = fc.oneof(
    sequence,
    fc.constantFrom(..."\x1b[]();?078DEMc\n\r\t\b\x07\x0e\x0fq日\u0301"),
  );
  const property = fc.property(fc.array(piece, { size: "medium" }), fc.nat(200), (pieces, at) => {
    const bytes = pieces.join("");
    const fresh = () => new Terminal({ columns: 6, rows: 3 });
    const { grid } = fresh().write(bytes);
    expect(grid.map((row) => row.length)).toEqual([6, 6, 6]);
    expect(fresh().write(bytes.slice(0, at)).write(bytes.slice(at)).grid).toEqual(grid);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 10) * 50 });
});

test("a terminal that grows clips nothing, up to its limit", () => {
  const { grid } = new Terminal({ grows: true }).write("\x1b[30;100Hx");
  expect([grid.length, grid[0].length, grid[29][99].text]).toEqual([30, 100, "x"]);
  expect(new Terminal({ grows: true }).write("\x1b[999999999Bx").grid).toHaveLength(1000);
});

test("cells differ by what the eye can tell", () => {
  const gridOf = (bytes) => new Terminal().write(bytes).grid;
  expect(diffCells(gridOf("a b"), gridOf("\x1b[37;40ma\x1b[31m \x1b[mb"))).toEqual([]);
  expect(diffCells(gridOf("ab"), gridOf("x\x1b[7mb")).map(({ kind }) => kind)).toEqual([
    "text",
    "style",
  ]);
  expect(colorsOf(gridOf("\x1b[38;5;196;48;2;1;2;3mx")[0][0].pen)).toEqual({
    color: "#ff0000",
    background: "#010203",
  });
});

test("a placeholder takes its width, and other braces are text", () => {
  const steps = [{ kind: "output", bytes: "{{ID}}|{{other}}" }];
  const { grid } = paint({ steps, parity: "bytes", widths: new Map([["ID", 4]]) });
  expect(linesOf(grid)[0]).toBe("ID··|{{other}}");
});

test("a menu option is a key and then words", () => {
  const texts = ["1) Pay", "║ [Q] Quit", "12 - List", "A fine day", "1.50"];
  expect(texts.map(menuOptionIn)).toEqual(["1", "Q", "12", undefined, undefined]);
});
