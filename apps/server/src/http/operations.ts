import type { MessagePort } from "node:worker_threads";
import {
  acknowledge,
  confirmDecision,
  correct,
  decide,
  generate,
  link,
  modes,
  pairLabel,
  type Refusal,
  refreshSurvey,
  review,
  saveScreenshot,
  scan,
  settleLog,
} from "@screens/workspace";

/** What a worker thread can be asked to do. */
export const OPERATIONS = {
  acknowledge,
  confirmDecision,
  correct,
  decide,
  generate,
  link,
  modes,
  pairLabel,
  refreshSurvey,
  review,
  saveScreenshot,
  scan,
  settleLog,
};
export type Operations = typeof OPERATIONS;

export interface Task {
  name: keyof Operations;
  args: unknown[];
  /** Takes the Reply. */
  port: MessagePort;
}

export type Reply<Result = unknown> =
  { result: Result } | { refusal: Pick<Refusal, "kind" | "problem"> } | { error: unknown };
