import type { Status } from "@screens/model";
import { status, writeReport } from "@screens/workspace";
import { toJUnit } from "../junit.ts";
import { nextStepOf } from "../next-step.ts";
import { type CommonOptions, columns, EXIT, noticeLine, type Outcome } from "../outcome.ts";
import { perform } from "../perform.ts";

function statusOutcome(now: Status): Outcome {
  const { total, pending, approved, rejected } = now.deviations;
  const proposed = now.proposedTarget ? `${now.proposedTarget} (proposed)` : "not stated";
  const facts = columns([
    ["Phase", now.phase],
    ["Origin", now.origin ?? "not scanned"],
    ["Target", now.target ?? proposed],
    [
      "Mode",
      now.mode
        ? now.mode + (now.confirmed || now.mode === "skipped" ? "" : " (not confirmed)")
        : "not chosen",
    ],
    ["Screens", String(now.screens ?? "not scanned")],
    ["Deviations", `${total}: ${pending} pending, ${approved} approved, ${rejected} rejected`],
    ["Goldens", `${now.goldens.present} of ${now.goldens.total}`],
  ]);
  const blockers = now.blockers.map((blocker) => `  ${noticeLine(blocker)}`);
  return {
    document: now,
    lines: [...facts, ...(now.ready ? [] : ["The handoff waits for:", ...blockers])],
    notices: now.notices,
    next: nextStepOf(now),
  };
}

export function statusCommand(options: CommonOptions): Promise<void> {
  return perform(options, (workspace) => statusOutcome(status(workspace)));
}

export function checkCommand(options: CommonOptions & { junit?: string }): Promise<void> {
  return perform(options, (workspace) => {
    const now = status(workspace);
    const cases = now.blockers.map(({ code, message }) => ({ name: code, failure: message }));
    if (options.junit)
      writeReport(
        options.junit,
        toJUnit("handoff", now.ready ? [{ name: "The Inspector may start" }] : cases),
      );
    return { ...statusOutcome(now), exit: now.ready ? EXIT.done : EXIT.gateShut };
  });
}
