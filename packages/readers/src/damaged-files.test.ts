import { runInNewContext } from "node:vm";
import { LegacyScreen } from "@screens/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "./testing/damage.ts";
import { everyProject } from "./testing/projects.ts";
import { surveyFiles } from "./testing/survey.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 10);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** The survey reports what a reader throws. These are the engine's words, and never a parser's. */
const OUR_FAULT =
  /Cannot (read|set|destructure) |is not (a function|iterable)|out of range|Invalid/;

/** A test's own timeout cannot stop a loop that never yields. */
const unlessItHangs = (work) => runInNewContext("work()", { work }, { timeout: 30_000 });

test.each(everyProject())(
  "$name is read with any one file cut short or damaged",
  async ({ files }) => {
    const copies = fc.oneof(
      ...files.map(([file, bytes]) => damaged(bytes).map((copy) => ({ [file]: copy }))),
    );
    const property = fc.property(copies, (copy) => {
      const { detection, screens } = unlessItHangs(() =>
        surveyFiles({ ...Object.fromEntries(files), ...copy }),
      );
      expect(detection.diagnostics.filter(({ message }) => OUR_FAULT.test(message))).toEqual([]);
      for (const screen of screens) LegacyScreen.parse(screen);
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  },
  60_000 + RUNS * 1000,
);

test("a syntax error that the PHP parser trips over is called a syntax error", () => {
  const page = "<form><input name=q></form><?php\n''\"\";&";
  expect(surveyFiles({ "a.php": page }).detection.diagnostics).toMatchObject([
    { code: "unreadable", message: expect.stringContaining("a.php has a syntax error") },
  ]);
});

test("a script that is too deep to read costs its page nothing else", () => {
  const script = `alert(${"(".repeat(20_000)})`;
  const { detection, screens } = surveyFiles({
    "a.asp": `<% a = 1 %><form><input name="q"></form><script>${script}</script>`,
  });
  expect(screens).toHaveLength(1);
  expect(detection.diagnostics).toMatchObject([
    { code: "warning", message: expect.stringContaining("levels of nesting in code") },
  ]);
});
