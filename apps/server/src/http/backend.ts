import { setImmediate as nextTurn } from "node:timers/promises";
import type { Notice, Status } from "@screens/model";
import {
  lastSurvey,
  type Project,
  Refusal,
  type Sketch,
  statusOf,
  type Workspace,
  warmingUp,
  watchedProject,
  withSketches,
} from "@screens/workspace";
import { Lane } from "./lane.ts";
import { Live } from "./live.ts";
import { type Change, watchProject } from "./watch.ts";

export const SCANNING = "Reading the legacy source";
export const WRITING = "Writing the specs";

const UNSETTLED: Notice = {
  code: "unsettled",
  message: "The source is being read or the specs are being written. The handoff waits for that.",
};

function wasRead(workspace: Workspace, files: string[]): boolean {
  const edited = new Set(files);
  return lastSurvey(workspace)?.stamps.some(([file]) => edited.has(file)) ?? true;
}

/** What the routes work with: one workspace, kept fresh, and the threads that change it. */
export class Backend {
  readonly live = new Live();
  /** For work that takes seconds. */
  readonly slow = new Lane(this.live);
  /** For verdicts, which must not wait behind a scan. */
  readonly quick = new Lane(this.live);
  /** For the Mode page's counts and the report, which nothing else must wait for. */
  readonly counting = new Lane(this.live);
  readonly #sketching = new Lane();
  readonly #stopWatching: () => Promise<void>;
  #scanFailure: Notice | undefined;
  #closed = false;
  /** The verdicts that `followVerdicts` has heard of since it last came to rest. */
  #rulings = 0;
  #specChanges: number | undefined;

  /** How often the legacy has changed, and how many of those times a finished scan has seen. */
  #changes = 0;
  #scanned = 0;
  /** By key, each with the count of the change that it shows. */
  readonly #sketches = new Map<string, Sketch & { change: number }>();
  #sketched: Promise<void> = Promise.resolve();
  /** While a scan runs, reads keep to the survey from before it. */
  #heldSurvey: Project["survey"];
  /** While files are written, reads keep to all that was there before. */
  #held: { project: Project; status: Status; writers: number } | undefined;

  constructor(readonly workspace: Workspace) {
    this.#rescan("scan");
    this.#stopWatching = watchProject(workspace, (change) => this.#onChange(change));
  }

  get #isScanning(): boolean {
    return this.#scanned < this.#changes;
  }

  project(): Project {
    const project =
      this.#held?.project ?? watchedProject(this.workspace, this.#specChanges, this.#heldSurvey);
    // The cache may be deleted at any time.
    if (!project.survey && !this.#isScanning && !this.#scanFailure) this.#rescan("scan");
    return withSketches(project, this.#sketches);
  }

  status(): Status {
    const status = this.#held?.status ?? statusOf(this.project());
    const isWriting = this.#held !== undefined || this.#rulings > 0;
    const isUnsettled = status.ready
      ? isWriting || this.#isScanning
      : this.#rulings > 0 && status.next.step === "generate";
    const blocker = this.#scanFailure ?? (isUnsettled ? UNSETTLED : undefined);
    if (!blocker) return status;
    const next = { step: this.#scanFailure ? "scan" : "wait", message: blocker.message } as const;
    return { ...status, ready: false, blockers: [blocker, ...status.blockers], next };
  }

  /** Marks the end of a scan that the page asked for. */
  scanned(): void {
    this.#scanFailure = undefined;
  }

  /** Runs work that rewrites many files. No read meets them half written, or waits to parse them. */
  writing<Result>(activity: string, work: () => Promise<Result>): Promise<Result> {
    const held = (this.#held ??= this.#snapshot());
    if (held) held.writers++;
    const done = work().finally(async () => {
      await this.#warmUp();
      if (held && --held.writers === 0) this.#held = undefined;
    });
    return this.live.during(activity, done);
  }

  /** Writes the specs anew after a verdict that changes them. If that fails, the status says so. */
  async followVerdicts(): Promise<void> {
    if (++this.#rulings > 1) return;
    const follow = async (): Promise<void> => {
      for (let seen = 0; seen < this.#rulings;) {
        seen = this.#rulings;
        const isBehind = await this.slow.run("prepareSpecs", this.workspace);
        if (isBehind && seen === this.#rulings)
          await this.writing(WRITING, () => this.slow.run("settleSpecs", this.workspace));
      }
    };
    await this.live.during(
      WRITING,
      follow()
        .catch(() => {})
        .finally(() => (this.#rulings = 0)),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    const lanes = [this.slow, this.quick, this.counting, this.#sketching];
    await Promise.all([this.#stopWatching(), ...lanes.map((lane) => lane.close())]);
  }

  /** None of a workspace that cannot be read: the work may be what mends it. */
  #snapshot(): { project: Project; status: Status; writers: number } | undefined {
    try {
      const project = watchedProject(this.workspace, this.#specChanges, this.#heldSurvey);
      return { project, status: statusOf(project), writers: 0 };
    } catch {
      return undefined;
    }
  }

  #onChange({ legacy, edited, reviewOnly, specChanges }: Change): void {
    this.#specChanges = specChanges;
    // A log that a program keeps in the tree, and that no reader opens, sets nothing off.
    const matters =
      edited.length > 0 &&
      (this.#isScanning || this.#scanFailure || wasRead(this.workspace, edited));
    if (legacy || matters) this.#rescan("refreshSurvey", edited);
    else if (!reviewOnly) this.slow.start("settleGoldens", this.workspace);
    this.live.changed();
    this.quick.start("settleLog", this.workspace);
  }

  #rescan(operation: "scan" | "refreshSurvey", edited: string[] = []): void {
    const wasScanning = this.#isScanning;
    const change = ++this.#changes;
    if (edited.length > 0) this.#sketched = this.#sketch(edited, change);
    if (!wasScanning) void this.live.during(SCANNING, this.#scanUntilSettled(operation));
  }

  async #sketch(edited: string[], change: number): Promise<void> {
    // The scan reports whatever makes a sketch fail.
    const made = await this.#sketching.run("sketchScreens", this.workspace, edited).catch(() => []);
    if (change <= this.#scanned || made.length === 0) return;
    for (const sketch of made) this.#sketches.set(sketch.screen.key, { change, ...sketch });
    this.live.changed();
  }

  async #scanUntilSettled(first: "scan" | "refreshSurvey"): Promise<void> {
    for (let operation = first; this.#isScanning && !this.#closed; operation = "refreshSurvey") {
      this.#heldSurvey = lastSurvey(this.workspace);
      await this.#sketched;
      const changes = this.#changes;
      await this.#scan(this.#scanFailure ? "scan" : operation);
      await this.#warmUp();
      this.#heldSurvey = undefined;
      this.#scanned = changes;
      for (const [key, { change }] of this.#sketches)
        if (change <= changes) this.#sketches.delete(key);
      if (this.#isScanning) this.live.changed();
    }
    // Behind the scan: a golden is stale against the source as it is now.
    this.slow.start("settleGoldens", this.workspace);
    this.quick.start("warmUp", this.workspace);
    this.#sketching.start("prepareSketches", this.workspace);
  }

  async #scan(operation: "scan" | "refreshSurvey"): Promise<void> {
    try {
      if (operation === "scan") await this.slow.run(operation, this.workspace, {});
      else await this.slow.run(operation, this.workspace);
      this.scanned();
    } catch (error) {
      this.#scanFailure =
        error instanceof Refusal
          ? error.problem
          : { code: "scan-failed", message: `The scan failed: ${error}` };
    }
  }

  /** Takes in the new files a step at a time, and answers requests in between. */
  async #warmUp(): Promise<void> {
    try {
      await this.slow.run("checkSpecs", this.workspace);
      for (const _ of warmingUp(this.workspace)) {
        // Two turns, so that a connection which has just opened gets its answer too.
        await nextTurn();
        await nextTurn();
        if (this.#closed) return;
      }
    } catch {
      // A failure is left for the request that meets it to report.
    }
  }
}
