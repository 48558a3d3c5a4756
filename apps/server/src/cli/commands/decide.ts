import type { DecideRequest } from "@screens/model";
import { badInput, confirmDecision, decide } from "@screens/workspace";
import { reviewerName } from "../../reviewer.ts";
import { nextStepOf } from "../next-step.ts";
import type { CommonOptions } from "../outcome.ts";
import { perform } from "../perform.ts";

type Options = CommonOptions & Partial<DecideRequest> & { confirm?: boolean; by?: string };

export function decideCommand(options: Options): Promise<void> {
  return perform(options, (workspace) => {
    const { mode, confirm } = options;
    if (!mode && !confirm)
      throw badInput(
        "Give --mode literal, modernized or hybrid, or --confirm for the decision on disk.",
      );
    const by = reviewerName(workspace, options.by);
    const status = mode
      ? decide(workspace, { ...options, mode }, by)
      : confirmDecision(workspace, by);
    return {
      document: status,
      lines: [
        `${by} approved the mode: ${status.mode}, from ${status.origin} to ${status.target}.`,
      ],
      notices: status.notices,
      next: nextStepOf(status),
    };
  });
}
