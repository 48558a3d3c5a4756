import type { ServerResponse } from "node:http";
import type { LiveEvent } from "@screens/model";

/** Shorter than the time for which proxies keep a silent connection. */
const HEARTBEAT_MS = 25_000;

/** Tells the open pages what is running, and when to fetch again. */
export class Live {
  /** Each page, and whether its link still holds. */
  readonly #pages = new Map<ServerResponse, () => boolean>();
  readonly #activities: string[] = [];

  get activity(): string | null {
    return this.#activities[0] ?? null;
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
    this.#send({ kind: "activity", activity: this.activity }, [page]);
  }

  changed(): void {
    this.#send({ kind: "changed" });
  }

  /** Shows `activity` while `work` runs, and has the pages fetch again when it ends. */
  async during<Result>(activity: string, work: Promise<Result>): Promise<Result> {
    this.#activities.push(activity);
    this.#send({ kind: "activity", activity: this.activity });
    try {
      return await work;
    } finally {
      this.#activities.splice(this.#activities.indexOf(activity), 1);
      this.#send({ kind: "activity", activity: this.activity });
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
