import { expect, test } from "vitest";
import { patchesOfScreen } from "./phrases.ts";

test("a value is one phrase, however many questions follow it", () => {
  const say = (bytes) => ({ kind: "output", bytes });
  const ask = { kind: "prompt", waitsFor: "line" };
  const steps = [say("\x1b[5;1HOwed {{SUM}}"), ask, say("\x1b[1;1HName"), ask, say("\nTown"), ask];
  const patches = patchesOfScreen({ steps, parity: "cells" }, { SUM: { width: 6 } });
  expect(patches.map(({ text }) => text)).toEqual(["Owed {{SUM}}", "Name", "Town"]);
});
