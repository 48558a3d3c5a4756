import type { Generated, GenerateRequest } from "@screens/model";
import { generate, some } from "@screens/workspace";
import { nextStepOf } from "../next-step.ts";
import type { CommonOptions, Outcome } from "../outcome.ts";
import { perform } from "../perform.ts";

const NAMES_SHOWN = 20;

export function generatedOutcome({ changes, notices, status }: Generated): Outcome {
  const { total, pending, approved } = status.deviations;
  const changed = (["added", "changed", "removed"] as const)
    .filter((kind) => changes[kind].length > 0)
    .map(
      (kind) => `- Screens ${kind} (${changes[kind].length}): ${some(changes[kind], NAMES_SHOWN)}`,
    );
  const summary = [
    "Screen Translator completed.",
    `- Applied mode: ${status.mode}`,
    ...changed,
    `- Screens unchanged: ${changes.unchanged}`,
    `- Golden files present: ${status.goldens.present} of ${status.goldens.total}`,
    `- Deviations recorded: ${total} (pending: ${pending}, approved: ${approved})`,
  ];
  const skipped = status.phase === "skipped";
  return {
    document: {
      ...status,
      status: skipped ? "skipped" : "complete",
      changes,
      notices: [...notices, ...status.notices],
    },
    lines: skipped ? ["No screens detected, so the translation is skipped (EC-16)."] : summary,
    notices: [...notices, ...status.notices],
    next: nextStepOf(status),
  };
}

export function generateCommand(options: CommonOptions & GenerateRequest): Promise<void> {
  return perform(options, (workspace) => generatedOutcome(generate(workspace, options)));
}
