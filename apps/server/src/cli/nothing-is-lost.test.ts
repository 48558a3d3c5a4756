import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, symlinkSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  BIN,
  DECISION,
  form,
  Legacy,
  LOG,
  PNG,
  TARGET_SCREENS,
  TWO_FORMS,
} from "../testing/legacy.ts";

const GOLDEN = "_reversa_sdd/screens/golden/till.png";
const COLORS = Array.from({ length: 16 }, (_, at) => `${(16 + at * 8).toString(16)}2040`);
const markers = (legacy: Legacy) =>
  Object.entries(legacy.snapshot()).flatMap(([file, text]) =>
    !file.includes(".backup-") && /^<{7}/m.test(text) ? file : [],
  );

describe("hand edits", () => {
  test.each([
    TARGET_SCREENS,
    "_reversa_sdd/screens/specs/till.yaml",
    "_reversa_sdd/screens/golden/manifest.yaml",
  ])("to %s stop a generation, and are backed up by --force", (file) => {
    const legacy = new Legacy()
      .generated()
      .edit(file, (text) => `${text}# My note\n`)
      .write(form("Bill"));
    const before = legacy.snapshot();
    expect(legacy.run("generate")).toMatchObject({
      exit: 3,
      said: expect.stringContaining("-# My note"),
    });
    expect(legacy.snapshot()).toEqual(before);
    legacy.ok("generate --force");
    expect(legacy.backups()).toEqual([before[file]]);
  });

  const approveByHand = (by: string) => (text: string) =>
    text.replace(
      "| Approval | `pending` |\n| Approved by | — |",
      `| Approval | Approved |\n| Approved by | ${by} |`,
    );

  test("an Approval with an approver is taken in as that person's verdict", () => {
    const legacy = new Legacy().generated().edit(LOG, approveByHand("Cida"));
    expect(legacy.run("check").said).toContain("DEV-001 approved by Cida");
    legacy.ok("generate --regenerate-phase=generation");
    expect(legacy.json("review list")[0]).toMatchObject({ approval: "approved", by: "Cida" });
  });

  test("an Approval with no approver is only an edit", () => {
    const legacy = new Legacy().generated().edit(LOG, approveByHand("—"));
    expect(legacy.json("status")).toMatchObject({
      deviations: { approved: 0 },
      blockers: [{ code: "edited" }, {}],
    });
    expect(legacy.run("review approve DEV-002").exit).toBe(3);
  });

  test("entries and verdicts that were added to our log are kept by --force", () => {
    const legacy = new Legacy()
      .generated()
      .edit(
        LOG,
        (text) =>
          `${approveByHand("Cida")(text)}\n### DEV-040\n\n| Field | Value |\n|---|---|\n| Description | No beep. |\n| Approval | pending |\n`,
      );
    legacy.write(form("Bill", { colors: ["00aa00"] })).ok("generate --force");
    expect(legacy.deviation("No beep.")).toMatchObject({ id: "DEV-040", approval: "pending" });
    expect(legacy.deviation("#00aa00").id).toBe("DEV-041");
    expect(legacy.read(LOG)).toContain("approve by Cida");
  });

  test("rows of others in tokens-derived.md stay as they are", () => {
    const file = "_reversa_sdd/design-system/tokens-derived.md";
    const theirs = "# Tokens derivados\n\n| Token | Valor |\n|---|---|\n| `cor.x` | #123456 |\n";
    const text = new Legacy({ ...TWO_FORMS, [file]: theirs }).generated().read(file);
    expect(text.startsWith(theirs) && text.includes("color.aa0000")).toBe(true);
  });
});

test.each(["generation", "mode"])(
  "--regenerate-phase=%s moves files to a backup, and the verdicts come back",
  (phase) => {
    const legacy = new Legacy({ ...TWO_FORMS, [GOLDEN]: PNG })
      .generated()
      .approved()
      .edit(TARGET_SCREENS, (text) => `${text}My note\n`);
    const [ids, queue] = [legacy.screens(), legacy.json("review list")];
    expect(legacy.run(`generate --regenerate-phase=${phase}`).exit).toBe(phase === "mode" ? 3 : 0);
    expect(legacy.has(DECISION)).toBe(phase === "generation");
    expect(legacy.backups()).toEqual(
      expect.arrayContaining([PNG.toString("latin1"), expect.stringContaining("My note")]),
    );
    expect(legacy.generated().json("review list")).toEqual(queue);
    expect([legacy.screens(), legacy.blockers()]).toEqual([ids, []]);
  },
);

describe("two branches", () => {
  test("keep both sides' verdicts, and colliding numbers are resolved", () => {
    const legacy = new Legacy().generated();
    const addScreen = (name: string, color: string) => () => {
      legacy.write(form(name, { colors: [color] })).ok("generate");
      legacy.ok(`review approve ${legacy.deviation(color).id} --by ${name}`);
    };
    legacy.merged(addScreen("Bill", "00aa00"), addScreen("Quote", "00aaaa"));
    expect(markers(legacy)).toContain(LOG);
    expect(legacy.run("check").exit).toBe(1);
    expect(legacy.ok("generate").said).toContain("rebuilt from the history");
    expect(markers(legacy)).toEqual([]);

    const [keeper, other] = [legacy.deviation("#00aa00"), legacy.deviation("#00aaaa")];
    expect([keeper, other]).toMatchObject([
      { approval: "approved", by: "Bill" },
      { approval: "approved", by: "Quote", formerId: keeper.id },
    ]);
    expect(other.id).not.toBe(keeper.id);
    expect(legacy.read("_reversa_sdd/design-system/tokens-derived.md")).toContain(
      `\`#00aaaa\` | ${other.id} |`,
    );
    expect(legacy.screens()).toMatchObject({
      bill: "SCR-0003 Bill.dfm",
      quote: "SCR-0004 Quote.dfm",
    });
    expect(legacy.approved().blockers()).toEqual([]);
  });

  test("with opposite verdicts block until one more settles it", () => {
    const legacy = new Legacy().generated();
    const { id } = legacy.deviation("#aa0000");
    legacy
      .merged(
        () => legacy.approved(),
        () => legacy.ok(`review reject ${id} --by Bo --reason No`),
      )
      .ok("generate");
    expect(legacy.blockers()).toEqual(["disputed"]);
    expect(legacy.read(LOG)).toMatch(/These disagree.*reject by Bo/);
    legacy.ok(`review approve ${id}`);
    expect(legacy.blockers()).toEqual([]);
  });

  test("that decided alike are rebuilt, and those that did not are asked again", () => {
    const decide = (legacy: Legacy, target: string, by: string) => () =>
      legacy.ok(`decide --mode modernized --target ${target} --by ${by}`);
    const alike = new Legacy();
    alike.merged(decide(alike, "web-spa", "Ana"), decide(alike, "web-spa", "Bo")).ok("generate");
    expect(markers(alike)).toEqual([]);
    const apart = new Legacy();
    apart.merged(decide(apart, "web-spa", "Ana"), decide(apart, "tauri", "Bo"));
    expect(apart.run("generate")).toMatchObject({
      exit: 3,
      said: expect.stringContaining("decided differently"),
    });
    expect(markers(apart.generated())).toEqual([]);
  });
});

test("eight processes and the server give verdicts at once", async () => {
  const legacy = new Legacy(form("Till", { colors: COLORS })).generated();
  const seen = legacy.json("review list --group derived-color");
  const { api } = await legacy.serve();
  const results = await Promise.all([
    ...seen.slice(0, 8).map(({ id }) => legacy.start(`review approve ${id} --by ${id}`).exited),
    ...seen.slice(8).map(async (deviation) => {
      return (await api("review", { action: "approve", deviations: [deviation] })).status;
    }),
  ]);
  expect(results).toEqual([...Array(8).fill(0), ...Array(8).fill(200)]);
  expect(legacy.read(LOG)).toContain("- **Approved**: 16");
});

test("after SIGKILL at any moment of a write, the next command works and every verdict stands", async () => {
  const legacy = new Legacy(form("Till", { colors: COLORS })).generated();
  const ids = legacy.json("review list --group derived-color").map(({ id }) => id);
  let killed = 0;
  for (let round = 0; round < 8; round++) {
    const { child, exited } = legacy.start(
      round % 2
        ? `review reject ${ids[8 + round]} --reason No`
        : "generate --regenerate-phase=generation",
    );
    // Each round lets a few more file events pass once the lock is taken.
    let events = 0;
    const watchers = ["screens/.cache/locks", "screens/reviews", "screens", "migration"].map(
      (folder) =>
        watch(
          legacy.path(`_reversa_sdd/${folder}`),
          () => ++events > round * 2 && child.kill("SIGKILL"),
        ),
    );
    if ((await exited) === null) killed++;
    for (const watcher of watchers) watcher.close();
    legacy.ok("generate");
    legacy.ok(`review approve ${ids[round]}`);
  }
  expect(killed).toBeGreaterThan(0);
  expect(legacy.json("status").deviations.approved).toBe(8);
});

describe("a write that cannot succeed", () => {
  test.skipIf(process.platform === "win32")(
    "because the file cannot grow, as on a full disk, leaves every file whole",
    () => {
      const legacy = new Legacy().generated().approved().write(form("Bill"));
      const { status, stderr } = spawnSync(
        "sh",
        ["-c", 'trap "" XFSZ; ulimit -f 4; exec "$0" "$1" generate', process.execPath, BIN],
        { cwd: legacy.root, encoding: "utf8" },
      );
      expect([status, stderr]).toEqual([2, expect.stringContaining("cannot be written")]);
      expect(legacy.json("generate").changes.added).toEqual(["bill"]);
      expect(legacy.deviation("#0000aa").approval).toBe("approved");
    },
  );

  test.skipIf(process.platform === "win32")(
    "in a read-only folder says so, and `check` still answers there",
    () => {
      const legacy = new Legacy().generated().approved();
      // Root may write anywhere, so it runs a copy of the build as another user.
      const copy = new Legacy({ "package.json": '{"type":"module"}' });
      cpSync(dirname(BIN), copy.path("dist"), { recursive: true });
      for (const root of [legacy.root, copy.root]) chmodSync(root, 0o755);
      spawnSync("chmod", ["-R", "a-w", legacy.root]);
      onTestFinished(() => void spawnSync("chmod", ["-R", "u+w", legacy.root]));
      const run = (...words: string[]) =>
        spawnSync(process.execPath, [copy.path("dist/reversa-screens.js"), ...words], {
          cwd: legacy.root,
          encoding: "utf8",
          ...(process.getuid() === 0 ? { uid: 65_534 } : {}),
        });
      expect(run("review", "undo", "DEV-001", "--by", "Ana")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("Make the folder writable"),
      });
      expect(run("check").status).toBe(0);
    },
  );

  test.each([
    "_reversa_sdd",
    "_reversa_sdd/migration",
    "_reversa_sdd/screens/specs",
    "_reversa_sdd/design-system",
  ])("through %s, a link that leads out, is refused", (link) => {
    const [legacy, outside] = [new Legacy(), new Legacy({})];
    mkdirSync(dirname(legacy.path(link)), { recursive: true });
    symlinkSync(outside.root, legacy.path(link));
    expect(legacy.run("run --auto --target web-spa")).toMatchObject({
      exit: 2,
      said: expect.stringContaining("symbolic link"),
    });
    expect(readdirSync(outside.root)).toEqual([]);
  });
});

describe("a workspace that Reversa's agent produced", () => {
  const SAMPLES = join(import.meta.dirname, "../../../../packages/workspace/src/reversa/fixtures");
  const agentWorkspace = (
    files: Record<string, string>,
    log = "11-deviations-stale-summary.md",
  ) => {
    const legacy = new Legacy({
      ...files,
      "_reversa_sdd/migration/.state.json": '{"currentAgent":{"screenModeApproved":true}}',
    });
    const samples = {
      [DECISION]: "07-decision-nested-frontmatter.md",
      [TARGET_SCREENS]: "09-target-screens-mixed.md",
      [LOG]: log,
      "_reversa_sdd/screens/inventory.json": "15-inventory-offschema.json",
    };
    for (const [file, sample] of Object.entries(samples))
      cpSync(join(SAMPLES, sample), legacy.path(file));
    return legacy;
  };

  test("is shown and left alone, with no reader for its platform", async () => {
    const legacy = agentWorkspace({});
    const before = legacy.snapshot();
    legacy.ok("scan");
    const { get } = await legacy.serve();
    expect(legacy.json("status")).toMatchObject({
      phase: "generated",
      mode: "modernized",
      origin: "html-legacy",
      screens: 5,
      deviations: { total: 3, pending: 1 },
    });
    expect((await get("inventory")).agentScreens[0]).toMatchObject({
      id: "SCR-01",
      name: "Caixa",
      file: "src/Caixa.jsx",
    });
    expect(legacy.snapshot()).toEqual(before);
  });

  test("takes verdicts in its own log and language, and keeps every other word", () => {
    const legacy = agentWorkspace({});
    const before = legacy.read(LOG).split("\n");
    legacy.ok("review approve DEV-002 --by Ana");
    const after = legacy.read(LOG).split("\n");
    expect(before.filter((line) => !after.includes(line))).toEqual([
      'hash: "sha256:0000"',
      "| **Aprovação** | `pendente` |",
    ]);
    expect(after).toContain("| Aprovado por | Ana |");
    expect(legacy.blockers()).toEqual([]);
    legacy.ok("review undo DEV-001");
    expect(legacy.json("review list").map(({ approval }) => approval)).toEqual([
      "pending",
      "approved",
      "approved",
    ]);
  });

  test("with a flat table takes them too, and merges two branches' verdicts", () => {
    const legacy = agentWorkspace({}, "13-deviations-flat-table.md");
    legacy.merged(
      () => legacy.ok("review approve DEV-002 DEV-003 --by Ana"),
      () => legacy.ok("review approve DEV-002 --by Bo"),
    );
    expect(legacy.run("check").exit).toBe(0);
    expect(markers(legacy)).toEqual([]);
  });

  test("is replaced only with --force, and its entries keep their numbers, verdicts and wording", () => {
    const legacy = agentWorkspace(TWO_FORMS);
    const theirs = legacy.read(TARGET_SCREENS);
    expect(legacy.run("generate")).toMatchObject({
      exit: 3,
      said: expect.stringContaining("not written by us"),
    });
    legacy.ok("generate --force");
    expect(legacy.backups()).toContain(Buffer.from(theirs).toString("latin1"));
    expect(legacy.json("review list").slice(0, 4)).toMatchObject([
      { id: "DEV-001", approval: "approved", group: "adopted" },
      { id: "DEV-002", approval: "pending", type: "correction" },
      { id: "DEV-003", approval: "approved" },
      { id: "DEV-004", group: "reflow" },
    ]);
    expect(legacy.read(LOG)).toContain("o total `{{soma \\| moeda}}` ficava no rodapé.");
    expect(legacy.approved().blockers()).toEqual([]);
  });
});
