// The small commands by which a person settles one point.
import type { AcknowledgeRequest, CorrectionRequest, LinkRequest, Status } from "@screens/model";
import { acknowledge, correct, link } from "@screens/workspace";
import { reviewerName } from "../../reviewer.ts";
import { nextStepOf } from "../next-step.ts";
import type { CommonOptions, Outcome } from "../outcome.ts";
import { perform } from "../perform.ts";

type Signed = CommonOptions & { by?: string; reason?: string };

function settled(line: string, status: Status): Outcome {
  return { document: status, lines: [line], next: nextStepOf(status) };
}

export function correctCommand(request: CorrectionRequest, options: Signed): Promise<void> {
  return perform(options, (workspace) => {
    const status = correct(
      workspace,
      { ...request, reason: options.reason },
      reviewerName(workspace, options.by),
    );
    return settled(
      request.to === request.from
        ? "The text stays as the legacy has it."
        : "The correction is proposed. It applies once its deviation is approved.",
      status,
    );
  });
}

export function linkCommand(request: LinkRequest, options: CommonOptions): Promise<void> {
  return perform(options, (workspace) =>
    settled(`"${request.entry}" is linked to ${request.screen}.`, link(workspace, request)),
  );
}

export function acknowledgeCommand(options: Signed & AcknowledgeRequest): Promise<void> {
  return perform(options, (workspace) =>
    settled(
      "The gap is acknowledged.",
      acknowledge(workspace, options, reviewerName(workspace, options.by)),
    ),
  );
}
