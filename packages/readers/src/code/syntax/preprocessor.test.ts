import { expect, test } from "vitest";
import { Preprocessor } from "./preprocessor.ts";

const linesOf = (text: string) => text.split("\n").map((line) => line.trim());

test("macros expand on the line where they are used", () => {
  const text = `#define ROWS (2 + \\\n 1)\n#define SAY(y, ...) put(y, __VA_ARGS__) /* a\nb */
    #define NAME(x) #x, x ## _id\nSAY(ROWS,\n "ROWS, )", f(1, 2));\nNAME(a) // ROWS`;
  expect(linesOf(new Preprocessor().run(text)).slice(5)).toEqual([
    'put((2 +   1), "ROWS, )", f(1, 2))',
    ";",
    '"a", a_id',
  ]);
});

test("conditions choose one branch, and an include brings its macros", () => {
  const preprocessor = new Preprocessor({
    predefined: { WIN: "1" },
    include: (name) => preprocessor.run(`#define FROM "${name}"\n#define ID 0x10`),
    expands: (name) => name !== "ID",
  });
  const text = `#include <a.h>\n#if !defined(WIN) || OTHER\na\n#if 1\nb\n#else\nc\n#endif\n#elif ID > 15\nFROM ID\n#else\nd\n#endif`;
  expect(linesOf(preprocessor.run(text)).filter(Boolean)).toEqual(['"a.h" ID']);
  expect(preprocessor.valueOf("ID + 1")).toBe(17);
});

test("macros that refer to themselves, or double without end, still finish", () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `#define M${n} M${n + 1} M${n + 1}\n`);
  const output = new Preprocessor().run(`#define A A + 1\nA\n${doubling.join("")}M0`);
  expect(linesOf(output)[1]).toBe("A + 1");
});
