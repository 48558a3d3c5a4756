// Times each route of the API, on the invented project. The pages time POST /api/review and the events.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repeated, report } from "./sights.js";

/** @typedef {import("./api.js").Api} Api */

/** Two pictures of one pixel each. */
const [GOLDEN = new Blob([]), ACTUAL = new Blob([])] = [
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC",
].map((text) => new Blob([Buffer.from(text, "base64")], { type: "image/png" }));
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

/**
 * @param {Blob} picture
 * @returns {FormData}
 */
function upload(picture) {
  const form = new FormData();
  form.append("file", picture, "ledger5.png");
  return form;
}

/**
 * @param {Api} api
 * @returns {Promise<void>}
 */
export async function timeReads(api) {
  // The server scans when it starts, and again once it watches every file.
  await api.settled();
  const line = "PUT screens/ledger5/screenshot";
  report(line, undefined, [(await api.send(line, GOLDEN)).ms]);
  await api.settled();
  for (const route of READS) {
    const answers = await repeated(() => api.send(route));
    const size = Math.ceil(Buffer.byteLength(answers[0]?.text ?? "") / 1000);
    report(
      `GET ${route} (${size} kB)`,
      100,
      answers.map(({ ms }) => ms),
    );
  }
  await api.timeReadsDuring("GET modes, counting", api.send("modes"));
  report("GET modes, counted", 100, [(await api.send("modes")).ms]);
}

/**
 * Each write leaves the project as the next one needs it.
 * @param {Api} api
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function timeWrites(api, root) {
  /** @type {(line: string, body?: object) => Promise<void>} */
  const time = (line, body) => api.timeReadsDuring(line, api.send(line, body));

  await time("POST team", { name: "Rui" });
  const { ms } = await api.send(`DELETE team/${(await api.json("team")).links[0].id}`);
  report("DELETE team/ID", undefined, [ms]);
  await time("POST scan", {});
  await time("POST labels", { screen: "ledger6", field: "Edit1", label: "Label1" });
  await time("POST corrections", { screen: "ledger6", from: "Save", to: "Keep" });
  await time("POST decide", {
    mode: "hybrid",
    target: "web-spa",
    literal: ["ledger5"],
    modernized: ["*"],
    acceptApproximate: true,
  });
  await time("POST decide/confirm", {});
  await time("POST generate", {});

  await time("PUT goldens/ledger5/file", GOLDEN);
  await time("POST capture", upload(GOLDEN));
  await time("PUT goldens/ledger5/ignore", { regions: [] });
  await time("POST verify", upload(ACTUAL));
  const { version } = await api.json("goldens/ledger5");
  await time("POST goldens/ledger5/accept", { reason: "Intended", version });
  await time("GET report");

  const broken = join(root, "Broken.dfm");
  writeFileSync(broken, "object Broken: TBroken\n  Caption = <");
  await api.settled();
  await time("POST exclusions", { file: "Broken.dfm" });
  rmSync(broken);
  mkdirSync(join(root, "_reversa_sdd/ui"));
  writeFileSync(
    join(root, "_reversa_sdd/ui/inventory.md"),
    "| Screen | Purpose |\n|---|---|\n| Till | Sells |\n",
  );
  await api.settled();
  await time("POST links", { entry: "Till", screen: "ledger5" });
  await time("POST acknowledge", { reason: "The inventory is partial" });

  await api.send("POST decide", { mode: "modernized", target: "flutter", raw: true });
  await time("POST prose", { screen: "ledger5", edits: [] });
  await time("POST pairs", { target: "flutter" });
}
