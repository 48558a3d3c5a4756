// Times each route of the API, on the invented project. The pages time POST /api/review.
import { setTimeout as sleep } from "node:timers/promises";
import { repeated, report } from "./sights.js";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const READS = [
  "session",
  "status",
  "inventory",
  "screens",
  "screens?q=item+3+of+77",
  "screens?show=pending&sort=-Title&offset=500",
  "briefs",
  "modes?counts=no",
  "review",
  "review?q=ledger77&standing=pending",
  "card?group=derived-color&offset=500",
  "deviation?id=DEV-001",
  "screens/ledger5",
  "screens/ledger5/legacy",
  "screens/ledger5/sources/0",
  "screens/ledger5/screenshot",
  "flow",
  "flow/ledger5",
  "place?name=ledger5",
  "tokens",
  "uses?token=none",
  "goldens",
  "goldens/ledger5",
  "goldens/ledger5/pictures/golden",
  "team",
];
/** What a page keeps asking for while long work runs. */
const MEANWHILE = ["status", "screens/ledger7", "review"];
/**
 * Prose, pairs, links, acknowledgements and accepted differences need a project of another kind.
 * @type {[string, object][]}
 */
const WRITES = [
  ["POST scan", {}],
  ["POST decide", { mode: "modernized", target: "web-spa" }],
  ["POST decide/confirm", {}],
  ["POST generate", {}],
  ["POST labels", { screen: "ledger5", field: "Edit1", label: "Label1" }],
  ["POST corrections", { screen: "ledger5", from: "Save", to: "Save" }],
  ["PUT goldens/ledger5/file", PNG],
  ["PUT goldens/ledger5/ignore", { regions: [] }],
];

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
    const isPicture = body instanceof Buffer;
    const start = performance.now();
    const response = await fetch(new URL(`/api/${route}`, this.link), {
      method,
      headers: {
        authorization: `Bearer ${this.link.searchParams.get("token")}`,
        "content-type": isPicture ? "image/png" : "application/json",
      },
      ...(body && { body: isPicture ? PNG : JSON.stringify(body) }),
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

  /** @returns {Promise<void>} */
  async timeReads() {
    // The server scans when it starts, and again once it watches every file.
    await this.settled();
    report("PUT screens/ledger5/screenshot", undefined, [
      (await this.send("PUT screens/ledger5/screenshot", PNG)).ms,
    ]);
    await this.settled();
    for (const route of READS) {
      const answers = await repeated(() => this.send(route));
      const size = Math.ceil(Buffer.byteLength(answers[0]?.text ?? "") / 1000);
      report(
        `GET ${route} (${size} kB)`,
        100,
        answers.map(({ ms }) => ms),
      );
    }
    await this.timeReadsDuring("GET modes, counting", this.send("modes"));
    report("GET modes, counted", 100, [(await this.send("modes")).ms]);
  }

  /** @returns {Promise<void>} */
  async timeWrites() {
    for (const [line, body] of WRITES) await this.timeReadsDuring(line, this.send(line, body));
  }
}
