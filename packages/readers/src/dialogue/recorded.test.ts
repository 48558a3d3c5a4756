// The recordings are of the real programs, under GnuCOBOL 3.1.2 and ncursesw: see testing/record.py.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Config } from "@screens/model";
import { diffCells, linesOf, Terminal } from "@screens/terminal";
import { expect, test } from "vitest";
import { surveyProject } from "../survey.ts";

const RECORDED = join(import.meta.dirname, "fixtures/recorded");
const EXAMPLE = join(import.meta.dirname, "../../../../examples/cobol-cashpoint");
const names = readdirSync(RECORDED).flatMap((file) => /(.*)\.bytes$/.exec(file)?.[1] ?? []);

const programs = names.map((name) => {
  const folder = name === "example" ? EXAMPLE : join(RECORDED, name);
  const { body } = surveyProject(folder, Config.parse({})).screens[0];
  const opening = body.steps.slice(
    0,
    body.steps.findIndex(({ kind }) => kind === "prompt"),
  );
  const ours = opening.map(({ bytes }) => bytes).join("");
  return {
    name,
    parity: body.parity,
    ours,
    real: readFileSync(join(RECORDED, `${name}.bytes`), "utf8"),
  };
});

test.each(programs.filter(({ parity }) => parity === "bytes"))(
  "$name writes the bytes of the real program",
  ({ ours, real }) => {
    expect(ours).toBe(real);
  },
);

test.each(programs.filter(({ name, parity }) => parity === "cells" && name !== "mixed"))(
  "$name paints the cells of the real program",
  ({ ours, real }) => {
    const [actual, expected] = [
      new Terminal().write(ours),
      new Terminal({ raw: true }).write(real),
    ];
    expect(linesOf(actual.grid).join("\n")).toBe(linesOf(expected.grid).join("\n"));
    expect(
      JSON.stringify(diffCells(expected.grid, actual.grid, { underlines: false }).slice(0, 2)),
    ).toBe("[]");
  },
);

test("a plain DISPLAY on a full screen goes on at the cursor, where GnuCOBOL 3.1 overwrites the first row", () => {
  const { ours, real } = programs.find(({ name }) => name === "mixed");
  const [actual, expected] = [new Terminal().write(ours), new Terminal({ raw: true }).write(real)];
  expect(linesOf(actual.grid).slice(0, 2)).toEqual(["TopPlain line", "Another"]);
  expect(linesOf(actual.grid).slice(2)).toEqual(linesOf(expected.grid).slice(2));
});
