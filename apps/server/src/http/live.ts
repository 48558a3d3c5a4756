import type { ServerResponse } from "node:http";
import type { LiveEvent } from "@screens/model";

/** Tells the open pages what is running, and when to fetch again. */
export class Live {
  readonly #pages = new Set<ServerResponse>();
  readonly #activities: string[] = [];

  get activity(): string | null {
    return this.#activities[0] ?? null;
  }

  join(page: ServerResponse): void {
    page.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    page.write("retry: 1000\n\n");
    this.#pages.add(page);
    page.once("close", () => this.#pages.delete(page));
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

  #send(event: LiveEvent, pages: Iterable<ServerResponse> = this.#pages): void {
    for (const page of pages) page.write(`data: ${JSON.stringify(event)}\n\n`);
  }
}
