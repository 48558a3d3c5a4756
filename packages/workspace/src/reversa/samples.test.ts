import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fold } from "@screens/model";
import { describe, expect, onTestFinished, test } from "vitest";
import { reviewQueue } from "../operations/review-queue.ts";
import { status } from "../operations/status.ts";
import { splitFrontMatter } from "../store/stamp.ts";
import { withStore } from "../store/store.ts";
import { FILES, openWorkspace } from "../workspace.ts";
import { readAgentWork } from "./agent-screens.ts";
import { readDecision } from "./decision-file.ts";
import { readDesignSystem } from "./design-tokens.ts";
import { readLog } from "./log-file.ts";
import { keepingHashes, readState, setApproval } from "./state.ts";
import { proposeTarget } from "./target.ts";
import { readUiFlow } from "./ui-flow.ts";
import { readUiInventory } from "./ui-inventory.ts";

const fixture = (name: string) => readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");
const ANSWERS = JSON.parse(fixture("expected.json"));

function workspaceWith(files: Record<string, string | Buffer>) {
  const root = mkdtempSync(join(tmpdir(), "samples-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    const path = join(
      root,
      file.startsWith("_") || file.startsWith(".") ? "" : "_reversa_sdd",
      file,
    );
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return openWorkspace(root);
}

const headingsOf = (change: (line: string) => string) => (text: string) =>
  text.replace(/^#+ .*$|^\|.*\|\n(?=\| ?:?-)/gm, change);
const SAVED_AS: [string, (text: string) => string][] = [
  ["as written", (text) => text],
  ["with CRLF and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["with no-break spaces in its headings", (text) => text.replace(/^(#+) /gm, "$1\u00a0")],
  [
    "with table headers in capitals",
    (text) => text.replace(/^\|.*\|\n(?=\| ?:?-)/gm, (line) => line.toUpperCase()),
  ],
  [
    "with no accents in its headings",
    headingsOf((line) => line.normalize("NFD").replace(/\p{M}/gu, "")),
  ],
];

describe.each(SAVED_AS)("a sample saved %s", (_, save) => {
  const open = (number: string) => {
    const name = Object.keys(ANSWERS).find((file) => file.startsWith(number));
    return {
      workspace: workspaceWith({ [ANSWERS[name].stands_for]: save(fixture(name)) }),
      want: ANSWERS[name].expected,
    };
  };

  test.each(["01", "02"])("%s gives its UI inventory", (number) => {
    const { workspace, want } = open(number);
    const { entries, uncaptured } = readUiInventory(workspace).value;
    expect(entries).toMatchObject(
      want.entries.map(({ name, screenshots = [] }) => ({ name, screenshots })),
    );
    expect(uncaptured.map(({ name }) => name)).toEqual(want.uncaptured ?? []);
  });

  test("03 gives its arrows", () => {
    const { workspace, want } = open("03");
    expect(readUiFlow(workspace).value).toEqual(
      want.edges.map(({ from, to, label }) => ({
        from: want.nodes[from],
        to: want.nodes[to],
        label,
      })),
    );
  });

  test("04 gives its tokens", () => {
    const { workspace, want } = open("04");
    const { tokens, count } = readDesignSystem(workspace);
    expect(count).toBe(want.token_count);
    expect(tokens.map(({ name, category, value }) => [name, category, fold(value)])).toEqual(
      want.tokens.map(({ name, category, value, hex, unit }) => [
        name,
        category,
        fold(hex ?? value) + (unit ? "px" : ""),
      ]),
    );
  });

  test.each(["05", "06"])("%s gives its target, and none of its decoys", (number) => {
    const { workspace, want } = open(number);
    const { claim, conflict } = proposeTarget(workspace);
    expect([claim?.target ?? null, claim?.framework, conflict]).toEqual([
      want.target_platform,
      want.framework,
      null,
    ]);
  });

  test.each(["07", "08"])("%s gives its decision", (number) => {
    const { workspace, want } = open(number);
    expect(readDecision(workspace).value).toMatchObject({
      ownership: "foreign",
      decision: {
        mode: want.mode,
        origin: want.source_platform,
        target: want.target_platform,
        literal: want.literal ?? [],
        modernized: want.modernized ?? [],
      },
    });
  });

  test.each(["09", "10"])("%s gives its screens, and says whose YAML is broken", (number) => {
    const { workspace, want } = open(number);
    const found = readAgentWork(workspace).screens.map(({ name, id, yaml, yamlError }) => [
      name,
      id,
      yaml === null ? "absent" : yamlError ? "broken" : "ok",
    ]);
    expect(found).toEqual((want.screens ?? []).map(({ name, id, yaml }) => [name, id, yaml]));
    expect(status(workspace).screens).toBe(want.screen_count);
  });

  test.each(["11", "12", "13"])("%s gives its entries, whatever its summary says", (number) => {
    const { workspace, want } = open(number);
    expect(readLog(workspace).value).toMatchObject(
      want.entries.map(({ id, type = null, approval }) => ({ id, type, approval })),
    );
    // An entry whose approval cannot be told waits for a verdict like any other.
    const { unknown = 0, ...counts } = want.deviations;
    const now = status(workspace);
    expect(now.deviations).toEqual({ ...counts, pending: counts.pending + unknown });
    expect(now.blockers.some(({ code }) => code === "pending-deviations")).toBe(
      want.blocks_handoff,
    );
    expect(reviewQueue(workspace).deviations.map(({ id }) => id)).toEqual(
      want.entries.map(({ id }) => id ?? want.next_id),
    );
  });

  test("14 keeps its other keys, and the shape of each hash", () => {
    const { workspace, want } = open("14");
    expect(readState(workspace).approved).toBe(want.screen_mode_approved);
    withStore(workspace, (store) =>
      keepingHashes(store, () => {
        store.write(FILES.targetScreens, "new\n");
        setApproval(store, true, "digest");
      }),
    );
    const before = JSON.parse(fixture("14-state-null-agent.json"));
    const target_screens = {
      ...before.artifacts.target_screens,
      sha256: createHash("sha256").update("new\n").digest("hex"),
    };
    expect(
      JSON.parse(readFileSync(join(workspace.root, workspace.folder, FILES.state), "utf8")),
    ).toEqual({
      ...before,
      currentAgent: { screenModeApproved: true },
      artifacts: { ...before.artifacts, target_screens },
      screenModeDecision: "digest",
    });
  });

  test("15 and 16 give the screens' files and goldens", () => {
    const workspace = workspaceWith({
      [FILES.inventory]: save(fixture("15-inventory-offschema.json")),
      [FILES.manifest]: save(fixture("16-manifest-offtemplate.yaml")),
    });
    const { screens, problems } = readAgentWork(workspace);
    expect(problems).toEqual([]);
    expect(screens).toMatchObject(ANSWERS["15-inventory-offschema.json"].expected.screens);
    expect(
      screens.filter(({ golden }) => golden?.present === false).map(({ name }) => name),
    ).toEqual(ANSWERS["16-manifest-offtemplate.yaml"].expected.entries);
  });
});

test("a state that hashes a file's body goes on doing so", () => {
  const hash = (text: string) =>
    createHash("sha256").update(splitFrontMatter(text).body).digest("hex");
  const [before, after] = ["---\na: 1\n---\nold\n", "---\na: 1\n---\nnew\n"];
  const workspace = workspaceWith({
    [FILES.log]: before,
    [FILES.state]: JSON.stringify({
      artifacts: { "screen_deviation_log.md": `sha256:${hash(before)}` },
    }),
  });
  withStore(workspace, (store) => keepingHashes(store, () => store.write(FILES.log, after)));
  expect(readFileSync(join(workspace.root, workspace.folder, FILES.state), "utf8")).toContain(
    `sha256:${hash(after)}`,
  );
});

test.each([
  ["ui/inventory.md", "# Telas\n\nVer anexo.\n", "no table"],
  ["design-system/tokens.md", "# Tokens\n\nA definir.\n", "no table"],
  ["ui/flow.md", "# Fluxo\n\nA definir.\n", "no Mermaid"],
  ["ui/inventory.md", Buffer.from("| Tela |\n|---|\n| Relat\xf3rio |\n", "latin1"), "not UTF-8"],
  [FILES.inventory, "{ broken", "cannot be understood"],
])("a %s that cannot be understood is named, with the cause", (file, content, cause) => {
  const now = status(workspaceWith({ [file]: content }));
  expect(now.notices.map(({ message }) => message)).toContainEqual(
    expect.stringMatching(new RegExp(`${file}.*${cause}`)),
  );
  expect(now.inputs).toEqual({ uiInventoryEntries: null, tokens: null });
});

test("a log that cannot be understood blocks, and is never an empty queue", () => {
  const workspace = workspaceWith({ [FILES.log]: "# Log\n\nDEV-001 is still open.\n" });
  expect(status(workspace).blockers).toContainEqual(
    expect.objectContaining({ code: "not-understood" }),
  );
  expect(() => reviewQueue(workspace)).toThrow(/line 3 names a deviation/);
});

test("files are found in any letter case, under the output folder that Reversa's state names", () => {
  const workspace = workspaceWith({
    ".reversa/state.json": '\ufeff{"output_folder":"_docs\\\\sdd"}',
    "_docs/sdd/UI/Inventory.MD": fixture("01-ui-inventory-table.md"),
  });
  expect(status(workspace).inputs.uiInventoryEntries).toBe(3);
});

test.each(["../out", "/tmp/out", "C:\\\\out", "."])(
  "an output folder of %s is refused",
  (folder) => {
    expect(() => workspaceWith({ ".reversa/state.json": `{"output_folder":"${folder}"}` })).toThrow(
      /inside the project/,
    );
  },
);

const brief = (stack: string) => `# Brief\n\n## Target stack\n\n${stack}\n`;
const components = (rows: string) =>
  `## Components\n\n| Component | Type | Responsibility |\n|---|---|---|\n${rows}\n`;

test.each([
  [
    "React islands inside Astro",
    brief("- **Frontend**: Astro with React islands"),
    "web-spa",
    "astro",
  ],
  [
    "a web frontend inside Tauri",
    brief("- **Language**: Rust\n- **Framework**: Tauri, with a Vue frontend web"),
    "tauri",
    "vue",
  ],
  ["Electron around React", brief("- **Framework**: Electron + React"), "electron", "react"],
  [
    "an Electron shell beside a Vue SPA",
    components("| app | SPA | Vue screens |\n| shell | Desktop | Electron wrapper |"),
    "web-spa",
    "vue",
  ],
  [
    "a Go terminal program",
    brief("- **Language**: Go 1.22\n- **Framework**: none, a CLI\n- **Infra**: Docker Compose"),
    "go-cli",
    null,
  ],
  [
    "a choice made instead of another",
    brief("- **Framework**: Flutter, instead of React"),
    "flutter",
    null,
  ],
  [
    "Compose, in a table",
    brief("| Layer | Choice |\n|---|---|\n| UI | Jetpack Compose |"),
    "compose",
    null,
  ],
])("the target is read from %s", (_, text, target, framework) => {
  expect(
    proposeTarget(workspaceWith({ "migration/migration_brief.md": text })).claim,
  ).toMatchObject({ target, framework });
});
