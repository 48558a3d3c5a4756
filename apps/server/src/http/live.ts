import type { ServerResponse } from "node:http";
import type { LiveEvent, Progress, Work } from "@screens/model";

/** Shorter than the time for which proxies keep a silent connection. */
const HEARTBEAT_MS = 25_000;

/** Tells the open pages what is running, and when to fetch again. */
export class Live {
  /** Each page, and whether its link still holds. */
  readonly #pages = new Map<ServerResponse, () => boolean>();
  readonly #activities: string[] = [];
  readonly #progress = new Map<object, Progress>();

  get work(): Work {
    const [progress = null] = this.#progress.values();
    return { activity: this.#activities[0] ?? null, progress };
  }

  /** How far a task has come or, with undefined, that it is over. */
  report(task: object, progress: Progress | undefined): void {
    if (progress) this.#progress.set(task, progress);
    else if (!this.#progress.delete(task)) return;
    this.#send({ kind: "activity", work: this.work });
  }

  join(page: ServerResponse, isAdmitted: () => boolean): void {
    page.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store",
      "x-accel-buffering": "no",
    });
    this.#pages.set(page, isAdmitted);
    const heartbeat = setInterval(() => this.#write(page, ":"), HEARTBEAT_MS).unref();
    page.once("close", () => {
      clearInterval(heartbeat);
      this.#pages.delete(page);
    });
    this.#send({ kind: "activity", work: this.work }, [page]);
  }

  changed(): void {
    this.#send({ kind: "changed" });
  }

  /** Shows `activity` while `work` runs, and has the pages fetch again when it ends. */
  async during<Result>(activity: string, work: Promise<Result>): Promise<Result> {
    this.#activities.push(activity);
    this.#send({ kind: "activity", work: this.work });
    try {
      return await work;
    } finally {
      this.#activities.splice(this.#activities.indexOf(activity), 1);
      this.#send({ kind: "activity", work: this.work });
      this.changed();
    }
  }

  #send(event: LiveEvent, pages: Iterable<ServerResponse> = this.#pages.keys()): void {
    for (const page of pages) this.#write(page, `data: ${JSON.stringify(event)}`);
  }

  #write(page: ServerResponse, line: string): void {
    if (this.#pages.get(page)?.()) page.write(`${line}\n\n`);
    else if (this.#pages.delete(page)) page.end();
  }
}
