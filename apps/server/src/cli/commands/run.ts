import { type ModePause, run } from "@screens/workspace";
import { type CommonOptions, EXIT, type Outcome } from "../outcome.ts";
import { perform } from "../perform.ts";
import { generatedOutcome } from "./generate.ts";

type Options = CommonOptions & { auto?: boolean; origin?: string; target?: string };

function pausedOutcome({ status, target, recommendation }: ModePause): Outcome {
  const advice = recommendation
    ? `${recommendation.mode}. ${recommendation.justification}`
    : "none until the target is known";
  const choose = `decide --mode ${recommendation?.mode ?? "MODE"} --target ${target ?? "SLUG"}`;
  return {
    document: {
      ...status,
      phase: "mode",
      status: "awaiting_user_approval",
      target,
      recommended: recommendation?.mode ?? null,
    },
    lines: [
      "phase: mode, status: awaiting_user_approval",
      "Screen Translator completed Phase 1 (translation mode).",
      `- Detected source platform: ${status.origin} (${status.confidence?.toUpperCase()})`,
      `- Target platform: ${target ?? "not stated"}`,
      `- Screens inventoried: ${status.screens}`,
      "- Evaluated modes: literal, modernized, hybrid",
      `- Recommendation: ${advice}`,
      "Pending decision: which mode do you choose? Hybrid needs a list of screens for each mode.",
    ],
    notices: status.notices,
    next: status.mode
      ? status.next.message
      : `Compare the modes with \`serve\`, or run \`${choose}\`.`,
    exit: EXIT.waiting,
  };
}

export function runCommand(options: Options): Promise<void> {
  return perform(options, async (workspace) => {
    let result = run(workspace, options);
    const canAsk = process.stdin.isTTY && process.stdout.isTTY && !options.json;
    if (result.kind === "paused" && canAsk && !result.status.mode) {
      const { askForMode } = await import("../ask-for-mode.ts");
      if (await askForMode(workspace, result.target)) result = run(workspace, {});
    }
    return result.kind === "paused" ? pausedOutcome(result) : generatedOutcome(result);
  });
}
