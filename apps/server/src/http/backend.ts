import type { Notice, Status } from "@screens/model";
import { Refusal, statusOf, type Workspace, watchedProject } from "@screens/workspace";
import { Lane } from "./lane.ts";
import { Live } from "./live.ts";
import { type Change, watchProject } from "./watch.ts";

const SCANNING = "Reading the legacy source";

/** What the routes work with: one workspace, kept fresh, and the threads that change it. */
export class Backend {
  readonly live = new Live();
  /** For work that takes seconds. */
  readonly slow = new Lane();
  /** For verdicts, which must not wait behind a scan. */
  readonly quick = new Lane();
  readonly #stopWatching: () => Promise<void>;
  #scanFailure: Notice | undefined;
  #scans = 0;
  #closed = false;
  #specChanges: number | undefined;

  constructor(readonly workspace: Workspace) {
    this.#scan("scan");
    this.#stopWatching = watchProject(workspace, (change) => this.#onChange(change));
  }

  project(): ReturnType<typeof watchedProject> {
    const project = watchedProject(this.workspace, this.#specChanges);
    // The cache may be deleted at any time.
    if (!project.survey && this.#scans === 0 && !this.#scanFailure) this.#scan("scan");
    return project;
  }

  status(): Status {
    const status = statusOf(this.project());
    if (!this.#scanFailure) return status;
    const next = { step: "scan", message: this.#scanFailure.message } as const;
    return { ...status, ready: false, blockers: [this.#scanFailure, ...status.blockers], next };
  }

  /** Marks the end of a scan that the page asked for. */
  scanned(): void {
    this.#scanFailure = undefined;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#stopWatching(), this.slow.close(), this.quick.close()]);
  }

  #onChange({ legacy, reviewOnly, specChanges }: Change): void {
    this.#specChanges = specChanges;
    // One scan may run and one may wait: the waiting one will see this change too.
    if (legacy && this.#scans < 2) this.#scan(this.#scanFailure ? "scan" : "refreshSurvey");
    this.live.changed();
    this.quick.run("settleLog", this.workspace).catch(() => {});
    if (reviewOnly) return;
    // Behind the scan, if there is one: a golden is stale against the source as it is now.
    this.slow.run("settleGoldens", this.workspace).catch(() => {});
  }

  #scan(operation: "scan" | "refreshSurvey"): void {
    this.#scans++;
    const work =
      operation === "scan"
        ? this.slow.run(operation, this.workspace, {})
        : this.slow.run(operation, this.workspace);
    const settled = work
      .then(
        () => this.scanned(),
        (error: unknown) => {
          this.#scanFailure =
            error instanceof Refusal
              ? error.problem
              : { code: "scan-failed", message: `The scan failed: ${error}` };
        },
      )
      .finally(() => this.#scans--);
    void this.live.during(SCANNING, settled).then(() => this.#warmUp());
  }

  /** A failure is left for the request that meets it to report. */
  async #warmUp(): Promise<void> {
    if (this.#scans > 0 || this.#closed) return;
    const here = async (): Promise<Status> => statusOf(watchedProject(this.workspace));
    await Promise.allSettled([this.quick.run("warmUp", this.workspace), here()]);
  }
}
