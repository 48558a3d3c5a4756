export { confirmDecision, decide } from "./operations/decide.ts";
export { enablePair } from "./operations/enable-pair.ts";
export { excludeFile } from "./operations/exclude-file.ts";
export { correct, pairLabel, writeProse } from "./operations/fix.ts";
export { exitsOf } from "./operations/flow.ts";
export { generate } from "./operations/generate.ts";
export { type Captured, capture } from "./operations/capture.ts";
export {
  acceptDifference,
  dropGolden,
  ignoreRegions,
  saveScreenshot,
  settleGoldens,
} from "./operations/golden-changes.ts";
export { goldenDetail, goldenPicture, type Goldens, goldensIn } from "./operations/goldens.ts";
export type { Confirm, DriveRequest } from "./golden/drive.ts";
export { type Verified, verify } from "./operations/verify.ts";
export { inventoryOf } from "./operations/inventory.ts";
export { listsOf } from "./operations/lists.ts";
export { modes, modesOf } from "./operations/modes.ts";
export { acknowledge, link } from "./operations/reconcile.ts";
export { prepareSpecs, settleSpecs } from "./operations/settle-specs.ts";
export { type Reviewed, review, reviewSeen, spelledOut } from "./operations/review.ts";
export { requireGroup, reviewQueue } from "./operations/review-queue.ts";
export { type ModePause, type RunResult, run } from "./operations/run.ts";
export { refreshSurvey, scan } from "./operations/scan.ts";
export { legacyScreenOf, screenDetail, screenDetailFinder, sourceOf } from "./operations/screen.ts";
export { screenshotOf } from "./operations/screenshot.ts";
export {
  lastSurvey,
  settleLog,
  status,
  statusOf,
  warmingUp,
  warmUp,
  watchedProject,
} from "./operations/status.ts";
export { checkSpecs } from "./project/freshness.ts";
export type { Project } from "./project/project.ts";
export { screenshotFinder } from "./project/screenshots.ts";
export { prepareSketches, type Sketch, sketchScreens, withSketches } from "./project/sketch.ts";
export { badInput, Refusal, type RefusalKind, some } from "./refusal.ts";
export { writeReport } from "./store/store.ts";
export { FILES, openWorkspace, type Workspace } from "./workspace.ts";
