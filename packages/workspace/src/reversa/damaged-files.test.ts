import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { damaged } from "../../../readers/src/testing/damage.ts";
import { openWorkspace } from "../workspace.ts";
import { readAgentWork } from "./agent-screens.ts";
import { readDecision } from "./decision-file.ts";
import { readDesignSystem } from "./design-tokens.ts";
import answers from "./fixtures/expected.json";
import { readLog } from "./log-file.ts";
import { readState } from "./state.ts";
import { proposeTarget } from "./target.ts";
import { readUiFlow } from "./ui-flow.ts";
import { readUiInventory } from "./ui-inventory.ts";

const READERS = [
  readAgentWork,
  readDecision,
  readDesignSystem,
  readLog,
  readState,
  readUiFlow,
  readUiInventory,
  proposeTarget,
];
const RUNS = Number(process.env.FUZZ_RUNS ?? 10);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SAMPLES = Object.entries(answers).filter(([, answer]) => answer.stands_for);

test.each(SAMPLES)(
  "%s, cut short or damaged, makes no reader throw",
  async (name, answer) => {
    const root = mkdtempSync(join(tmpdir(), "damaged-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const path = join(root, "_reversa_sdd", answer.stands_for.replace("_reversa_sdd/", ""));
    mkdirSync(dirname(path), { recursive: true });
    const sound = readFileSync(join(import.meta.dirname, "fixtures", name));
    const property = fc.property(damaged(sound), (bytes) => {
      // Damage that splits a character would stop at the check for UTF-8.
      writeFileSync(path, bytes.toString().replace(/[\0\ufffd]/g, ""));
      for (const read of READERS) expect(() => read(openWorkspace(root))).not.toThrow();
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  },
  60_000 + RUNS * 1000,
);
