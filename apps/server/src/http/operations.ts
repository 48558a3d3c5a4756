import type { MessagePort } from "node:worker_threads";
import {
  acceptDifference,
  acknowledge,
  confirmDecision,
  correct,
  decide,
  dropGolden,
  enablePair,
  generate,
  ignoreRegions,
  link,
  modes,
  pairLabel,
  type Refusal,
  refreshSurvey,
  reviewSeen,
  saveScreenshot,
  scan,
  settleGoldens,
  settleLog,
  warmUp,
  writeProse,
} from "@screens/workspace";

/** What a worker thread can be asked to do. */
export const OPERATIONS = {
  acceptDifference,
  acknowledge,
  confirmDecision,
  correct,
  decide,
  dropGolden,
  enablePair,
  generate,
  ignoreRegions,
  link,
  modes,
  pairLabel,
  refreshSurvey,
  reviewSeen,
  saveScreenshot,
  scan,
  settleGoldens,
  settleLog,
  warmUp,
  writeProse,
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
