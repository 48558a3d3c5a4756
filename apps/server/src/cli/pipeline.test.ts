import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  CONFIG,
  DECISION,
  form,
  Legacy,
  LOG,
  PNG,
  TARGET_SCREENS,
  TWO_FORMS,
} from "../testing/legacy.ts";

const STATE = "_reversa_sdd/migration/.state.json";
const brief = (frontend: string) => ({
  "_reversa_sdd/migration/migration_brief.md": `# Brief\n\n## Stack alvo\n\n- **Frontend**: ${frontend}\n`,
});
const uiInventory = (...names: string[]) => ({
  "_reversa_sdd/ui/inventory.md": `| Tela | Estado |\n|---|---|\n${names.map((name) => `| ${name} | ok |\n`).join("")}`,
});
const refusal = (exit: number, text: string) => ({ exit, said: expect.stringContaining(text) });

test("the gate opens only after a person has chosen the mode and ruled on every deviation", () => {
  const legacy = new Legacy();
  expect(legacy.json("status")).toMatchObject({
    phase: "new",
    ready: false,
    origin: null,
    screens: null,
  });
  expect(legacy.run("run")).toMatchObject(
    refusal(3, "phase: mode, status: awaiting_user_approval"),
  );
  expect(legacy.has(TARGET_SCREENS)).toBe(false);
  expect(legacy.run("generate").exit).toBe(3);
  legacy.generated();
  expect(legacy.run("check --junit out/gate.xml")).toMatchObject(refusal(1, "await a verdict"));
  expect(legacy.read("out/gate.xml")).toContain('failures="1"');
  expect(legacy.approved().run("check")).toMatchObject(refusal(0, "The Inspector may start"));
  expect(legacy.snapshot()).toMatchObject(TWO_FORMS);
});

test("each Markdown file carries the front matter and the hash that Reversa expects", () => {
  const legacy = new Legacy().generated();
  for (const file of [DECISION, TARGET_SCREENS, LOG]) {
    const [, head, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(legacy.read(file));
    const hash = `sha256:${createHash("sha256").update(body).digest("hex")}`;
    expect(parse(head, { version: "1.1" })).toMatchObject({
      schemaVersion: 1,
      generatedAt: expect.any(String),
      producedBy: "screen-translator",
      generator: "reversa-screens",
      hash,
    });
    expect(body).toMatch(/^#.*[^\n]\n$/s);
  }
  expect(parse(legacy.read("_reversa_sdd/screens/golden/manifest.yaml")).screens).toMatchObject([
    { name: "stock", file: "stock.png", present: false, sha256: null },
    { name: "till" },
  ]);
});

test("--auto generates, approves nothing, and waits for the mode to be confirmed", () => {
  const legacy = new Legacy({ ...TWO_FORMS, ...brief("Vue 3") });
  expect(legacy.json("run --auto")).toMatchObject({
    target: "web-spa",
    framework: "vue",
    deviations: { approved: 0 },
  });
  expect(legacy.approved().blockers()).toEqual(["unconfirmed"]);
  expect(legacy.run("generate").exit).toBe(3);
  legacy.ok("decide --confirm --by Lead");
  expect(legacy.read(DECISION)).toContain("decidedBy: Lead");
  expect(legacy.blockers()).toEqual([]);
});

test("the orchestrator's flag approves a decision, but not one that was edited afterwards", () => {
  const legacy = new Legacy({
    ...TWO_FORMS,
    [STATE]: '{"engine":"x","currentAgent":{"agent":"screen_translator"}}',
  });
  legacy.ok("run --auto --target web-spa");
  legacy
    .edit(STATE, (text) =>
      text.replace('"screenModeApproved": false', '"screenModeApproved": true'),
    )
    .ok("generate");
  expect(JSON.parse(legacy.read(STATE))).toMatchObject({
    engine: "x",
    currentAgent: { agent: "screen_translator" },
  });
  legacy.edit(DECISION, (text) => `${text}\nKeep the till's shortcuts.\n`);
  expect(legacy.run("generate")).toMatchObject(refusal(3, "changed since it was approved"));
  legacy.ok("decide --confirm");
  legacy.ok("generate");
  expect(legacy.read(DECISION)).toContain("Keep the till's shortcuts.");
});

test("silence about the target asks", () => {
  expect(new Legacy().run("run --auto")).toMatchObject(refusal(3, "--target"));
});

test("an unknown option, mode or screen is bad usage", () => {
  const legacy = new Legacy();
  for (const words of [
    "scan --nope",
    "decide --mode fancy",
    "decide",
    "scan --origin vb6",
    "scan --encoding klingon",
    "decide --mode hybrid --target web-spa --literal ghost --modernized till",
    "-C nowhere status",
  ]) {
    expect([words, legacy.run(words).exit]).toEqual([words, 2]);
  }
});

test("legacy text cannot forge a section, or reach the terminal as an escape", () => {
  const legacy = new Legacy(
    form("Till", { caption: "a'#27'[2J'#10'## Screen: forged'#10'```" }),
  ).generated();
  expect(legacy.read(TARGET_SCREENS).match(/^## Screen: /gm)).toHaveLength(1);
  expect(legacy.ok("scan").said).not.toContain("\x1b");
});

describe("edge cases", () => {
  test("AMBIGUOUS waits for --origin, and the other platform's screens are still accounted for", () => {
    const legacy = new Legacy({ ...TWO_FORMS, "Old.vue": "<template><p>Old</p></template>" });
    expect(legacy.run("run --auto --target web-spa")).toMatchObject(refusal(3, "AMBIGUOUS"));
    legacy.ok("run --auto --target web-spa --origin delphi-vcl");
    expect(legacy.spec("old")).toContain("spec.kind: raw-prose");
  });

  test("EC-01: a pair outside the table gives raw prose, or a row that enables it", () => {
    const legacy = new Legacy(form("Till"));
    const refused = legacy.run("decide --mode modernized --target flutter");
    expect(refused).toMatchObject(refusal(3, "EC-01"));
    legacy.ok("decide --mode modernized --target flutter --raw");
    legacy.ok("generate");
    expect(legacy.spec("till")).toContain("Adress");
    legacy
      .write({ [CONFIG]: refused.said.slice(refused.said.indexOf("pairs:")) })
      .ok("decide --mode modernized --target flutter");
    legacy.ok("generate");
    expect(legacy.spec("till")).toContain("spec.kind: composable");
  });

  test("EC-01: a platform with no reader waits until a person has written its prose", () => {
    const legacy = new Legacy({ "Till.vue": "<template><p>Till</p></template>" });
    expect(legacy.run("run --auto")).toMatchObject(refusal(3, "EC-01"));
    legacy.ok("decide --mode modernized --target web-spa --raw");
    legacy.ok("generate");
    expect(legacy.approved().blockers()).toEqual(["empty-prose"]);
    legacy
      .edit("_reversa_sdd/screens/prose/till.md", (text) =>
        text.replace(/^## .*$/gm, "$&\n\nSee the manual."),
      )
      .ok("generate");
    expect(legacy.spec("till")).toContain("See the manual.");
    expect(legacy.blockers()).toEqual([]);
  });

  test("EC-02: files that disagree on the target stop the run, until a person names one", () => {
    const legacy = new Legacy({
      ...TWO_FORMS,
      ...brief("React"),
      "_reversa_sdd/migration/target_architecture.md": "## Overview\n\nA Flutter app.\n",
    });
    expect(legacy.run("run --auto")).toMatchObject(
      refusal(3, "web-spa (_reversa_sdd/migration/migration_brief.md:5)"),
    );
    expect(legacy.generated().approved().blockers()).toEqual([]);
    expect(legacy.write(brief("SwiftUI")).blockers()).toEqual(["EC-02"]);
  });

  test("EC-03: a gap to the UI inventory stops, until it is linked or acknowledged", () => {
    const legacy = new Legacy({ ...TWO_FORMS, ...uiInventory("TILL", "Estoque") });
    expect(legacy.run("run --auto --target web-spa")).toMatchObject(refusal(3, "by 66.7%"));
    legacy.ok("link estoque stock");
    expect(legacy.generated().approved().blockers()).toEqual([]);

    legacy.write(uiInventory("TILL", "Estoque", "Relatório"));
    expect(legacy.blockers()).toEqual(["EC-03"]);
    expect(
      legacy.run("decide --mode modernized --target web-spa --accept-divergence"),
    ).toMatchObject(refusal(2, "needs a reason"));
    legacy.ok("acknowledge --reason", "It is a printout.");
    expect(legacy.blockers()).toEqual([]);
    expect(legacy.write(uiInventory("TILL", "Estoque", "Relatório", "Caixa")).blockers()).toEqual([
      "EC-03",
    ]);
  });

  test("EC-04: a screen that code paints cannot be literal", () => {
    const legacy = new Legacy(
      form("Map", {
        extra:
          "  object Chart: TPaintBox\n    Top = 200\n    Width = 90\n    Height = 90\n    OnPaint = ChartPaint\n  end\n",
      }),
    );
    expect(legacy.run("decide --mode literal --target web-spa --accept-approximate")).toMatchObject(
      refusal(2, "EC-04"),
    );
  });

  test("RF-13: literal needs a real screenshot of each screen, and an explicit acceptance", () => {
    const legacy = new Legacy();
    const literal = "decide --mode literal --target web-spa";
    expect(legacy.run(`${literal} --accept-approximate`)).toMatchObject(
      refusal(2, "none of stock, till"),
    );
    legacy.write({
      "_reversa_sdd/sales/screenshots/Till.PNG": PNG,
      "_reversa_sdd/ui/screens/stock.png": PNG,
    });
    expect(legacy.run(literal)).toMatchObject(refusal(2, "--accept-approximate"));
    legacy.ok(`${literal} --accept-approximate`);
    legacy.ok("generate");
    expect(legacy.spec("till")).toContain("geometry:");
    expect(legacy.approved().remove("_reversa_sdd/ui").blockers()).toEqual(["RF-13"]);
  });

  test("EC-12: hybrid needs both lists, and a new screen blocks until it is assigned", () => {
    const legacy = new Legacy({ ...TWO_FORMS, "_reversa_sdd/screens/golden/till.png": PNG });
    const hybrid = "decide --mode hybrid --target web-spa --accept-approximate";
    expect(legacy.run(`${hybrid} --modernized till,stock`)).toMatchObject(refusal(2, "EC-12"));
    legacy.ok(`${hybrid} --literal SCR-0002 --modernized stock`);
    legacy.ok("generate");
    expect(
      [legacy.spec("till"), legacy.spec("stock")].map((spec) => spec.includes("geometry:")),
    ).toEqual([true, false]);
    expect(legacy.write(form("Bill")).run("generate")).toMatchObject(
      refusal(3, "these take: bill"),
    );
    legacy.ok(`${hybrid} --literal till --modernized *`);
    expect(legacy.json("generate").changes.added).toEqual(["bill"]);
  });

  test("EC-13: a missing decision is asked again", () => {
    const legacy = new Legacy().generated().remove(DECISION);
    expect(legacy.run("generate")).toMatchObject(refusal(3, "EC-13"));
    expect(legacy.run("run")).toMatchObject(refusal(3, "awaiting_user_approval"));
  });

  test("EC-16: a legacy with no interface is skipped, and releases the pipeline", () => {
    const legacy = new Legacy({ "job.pas": "program Job; begin end." });
    expect(legacy.json("run")).toMatchObject({ phase: "skipped", ready: true, screens: 0 });
    expect(legacy.read(DECISION)).toContain("mode: skipped");
    expect(legacy.read(TARGET_SCREENS)).toContain("No screens detected");
    expect(legacy.write(form("Till")).run("check").exit).toBe(1);
  });

  test("a form that cannot be read is never skipped, and blocks until it is excluded", () => {
    const broken = {
      "Bad.dfm": Buffer.from("TPF0\x04TBad\x03Bad\x07Caption\x63"),
      "Bad.pas": form("Bad")["Bad.pas"],
    };
    expect(new Legacy(broken).run("run")).toMatchObject(refusal(3, "Bad.dfm"));
    const legacy = new Legacy({ ...TWO_FORMS, ...broken }).generated().approved();
    expect(legacy.blockers()).toEqual(["unreadable"]);
    expect(legacy.write({ [CONFIG]: "exclude: [Bad.dfm]\n" }).blockers()).toEqual([]);
  });

  test("EC-17 and EC-18 are one notice each; a design system's token is used, and its file is not written", () => {
    const legacy = new Legacy().generated();
    expect(legacy.json("status").notices.map(({ code }) => code)).toEqual(["EC-17", "EC-18"]);
    const inputs = {
      ...uiInventory("Till", "Stock"),
      "_reversa_sdd/design-system/tokens.md":
        "| Token | Value |\n|---|---|\n| color.alert | #A00 |\n",
      "_reversa_sdd/ui/flow.md": "graph TD\n  A[Till] -->|F2| B[Stock]\n",
    };
    expect(legacy.write(inputs).json("generate")).toMatchObject({
      notices: [],
      inputs: { tokens: 1, uiInventoryEntries: 2 },
    });
    expect(legacy.spec("till")).toContain("color.alert");
    expect(legacy.read(TARGET_SCREENS)).toContain("stock (F2)");
    expect(legacy.snapshot()).toMatchObject(inputs);
  });

  test("Other: an excluded screen is a deviation, and comes back if that is rejected", () => {
    const legacy = new Legacy();
    const exclude = "decide --mode modernized --target web-spa --exclude stock";
    expect(legacy.run(exclude)).toMatchObject(refusal(2, "needs a reason"));
    legacy.ok(`${exclude} --reason Retired`);
    legacy.ok("generate");
    expect(Object.keys(legacy.screens())).toEqual(["till"]);
    const [{ id, screens }] = legacy.json("review list --group excluded-screen");
    expect(screens).toEqual(["stock"]);
    expect(legacy.run("review approve --group excluded-screen")).toMatchObject(
      refusal(2, "one by one"),
    );
    legacy.ok(`review reject ${id} --reason Needed`);
    expect(Object.keys(legacy.screens())).toEqual(["stock", "till"]);
    expect(legacy.read(TARGET_SCREENS)).toContain("## Screen: stock");
  });
});

describe("config.yaml", () => {
  test.each([
    ["codePage: klingon\n", "config.yaml:1: codePage"],
    ["critical: []\nexclde: [a]\n", "config.yaml:2: exclde: no such key"],
    ["widgets:\n  TFoo: button\n  TBar: gizmo\n", "config.yaml:3: widgets.TBar"],
    [
      "pairs:\n  - origin: vb6\n    target: mars\n    kind: composable\n",
      "config.yaml:3: pairs.0.target",
    ],
    [
      "exclude:\n  - *.bak\n",
      'config.yaml:2: YAML takes * for a reference. Put it in quotes: "*.bak"',
    ],
    ["exclude: [a\ncritical: b\n", "config.yaml:2:"],
  ])("%j is refused with its line and key", (text, said) => {
    expect(new Legacy({ ...TWO_FORMS, [CONFIG]: text }).run("scan")).toMatchObject(
      refusal(2, said),
    );
  });

  test("a person's fixes apply, and one whose control is gone is reported", () => {
    const gauge =
      "  object Level: TAcmeThing\n    Top = 200\n    Width = 90\n    Height = 20\n  end\n";
    const config =
      "\ufeff# Ours\r\ncritical: [till]\r\nexclude:\r\nwidgets: {TAcmeThing: progress}\r\nlabels:\r\n  till: {TillEdit: Noteaa0000}\r\n";
    const legacy = new Legacy({ ...form("Till", { extra: gauge }), [CONFIG]: config }).generated();
    expect(legacy.spec("till")).toMatch(/label: Note aa0000.*component: Progress/s);
    expect(legacy.read(TARGET_SCREENS)).toContain("**Critical screen?**: yes");
    legacy.write(form("Till", { colors: [] })).ok("scan --encoding cp850");
    expect(legacy.read(CONFIG)).toMatch(/# Ours.*codePage: cp850/s);
    expect(legacy.ok("status").said).toContain('labels.till: the control "Noteaa0000" is gone');
  });
});
