// A client of the API that times its requests.
import { setTimeout as sleep } from "node:timers/promises";
import { report } from "./sights.js";

/** What a page keeps asking for while long work runs. */
const MEANWHILE = ["status", "screens/ledger7", "review"];

export class Api {
  /** @param {URL} link */
  constructor(link) {
    this.link = link;
  }

  /**
   * @param {string} line A route, after its method unless that is GET.
   * @param {object} [body]
   * @returns {Promise<{ ms: number, text: string }>}
   */
  async send(line, body) {
    const [route, method] = line.split(" ").toReversed();
    const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
    const start = performance.now();
    const response = await fetch(new URL(`/api/${route}`, this.link), {
      method,
      headers: {
        authorization: `Bearer ${this.link.searchParams.get("token")}`,
        ...(isJson && { "content-type": "application/json" }),
      },
      ...(body && { body: isJson ? JSON.stringify(body) : body }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${line}: ${text}`);
    return { ms: performance.now() - start, text };
  }

  /**
   * @param {string} route
   * @returns {Promise<ReturnType<typeof JSON.parse>>}
   */
  async json(route) {
    return JSON.parse((await this.send(route)).text);
  }

  /** @returns {Promise<void>} Once the server has been idle for three seconds. */
  async settled() {
    for (let quiet = 0; quiet < 10; await sleep(300)) {
      const { ms, text } = await this.send("session");
      const { activity, progress } = JSON.parse(text);
      quiet = activity || progress || ms > 50 ? 0 : quiet + 1;
    }
  }

  /**
   * Times some work to its end, and the reads that are made meanwhile.
   * @param {string} what
   * @param {Promise<unknown>} [work] Without it, whatever the server is busy with.
   * @returns {Promise<void>}
   */
  async timeReadsDuring(what, work) {
    const start = performance.now();
    /** @type {number | undefined} */
    let end;
    const ending = work?.finally(() => (end = performance.now()));
    ending?.catch(() => {});
    const times = [];
    for (let isOver = false; !isOver; await sleep(30)) {
      for (const route of MEANWHILE) times.push((await this.send(route)).ms);
      const session = await this.send("session");
      times.push(session.ms);
      isOver = work ? end !== undefined : !JSON.parse(session.text).activity;
    }
    await ending;
    report(what, undefined, [(end ?? performance.now()) - start]);
    const slow = times.filter((ms) => ms > 100).length;
    report(`  slowest read meanwhile (${slow} of ${times.length} over 100 ms)`, 100, [
      Math.max(...times),
    ]);
  }
}
