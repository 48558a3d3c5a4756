import type { MessagePort } from "node:worker_threads";
import type { Progress } from "@screens/model";
import {
  acceptDifference,
  acknowledge,
  checkSpecs,
  confirmDecision,
  correct,
  decide,
  dropGolden,
  enablePair,
  excludeFile,
  generate,
  ignoreRegions,
  link,
  modes,
  pairLabel,
  prepareSketches,
  prepareSpecs,
  type Refusal,
  refreshSurvey,
  reviewSeen,
  saveScreenshot,
  scan,
  settleGoldens,
  settleLog,
  settleSpecs,
  sketchScreens,
  warmUp,
  writeProse,
} from "@screens/workspace";
import { reportOf } from "../report/page.ts";
import { captureUpload, verifyUpload } from "./uploads.ts";

/** What a worker thread can be asked to do. */
export const OPERATIONS = {
  acceptDifference,
  acknowledge,
  captureUpload,
  checkSpecs,
  confirmDecision,
  correct,
  decide,
  dropGolden,
  enablePair,
  excludeFile,
  generate,
  ignoreRegions,
  link,
  modes,
  pairLabel,
  prepareSketches,
  prepareSpecs,
  refreshSurvey,
  reportOf,
  reviewSeen,
  saveScreenshot,
  scan,
  settleGoldens,
  settleLog,
  settleSpecs,
  sketchScreens,
  verifyUpload,
  warmUp,
  writeProse,
};
export type Operations = typeof OPERATIONS;

export interface Task {
  name: keyof Operations;
  args: unknown[];
  /** Takes news of its progress, and then the Reply. */
  port: MessagePort;
}

export type Reply<Result = unknown> =
  | { progress: Progress }
  | { result: Result }
  | { refusal: Pick<Refusal, "kind" | "problem"> }
  | { error: unknown };
