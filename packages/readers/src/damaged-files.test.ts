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
