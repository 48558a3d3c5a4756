import { describe, expect, test } from "vitest";
import { DECISION, form, Legacy, LOG, TWO_FORMS } from "../testing/legacy.ts";

describe("when the legacy changes (EC-14)", () => {
  test("a run with nothing new changes no byte, with or without its cache", () => {
    const legacy = new Legacy().generated().approved();
    const before = legacy.snapshot();
    for (const words of [
      "scan",
      "decide --mode modernized --target web-spa --by Lead",
      "generate",
      "run",
      "check",
    ])
      legacy.ok(words);
    legacy.remove("_reversa_sdd/screens/.cache").ok("run --auto");
    expect(legacy.snapshot()).toEqual(before);
  });

  test("a checkout with CRLF line ends is no change", () => {
    const legacy = new Legacy().generated().approved();
    for (const file of Object.keys(legacy.snapshot()))
      legacy.edit(file, (text) => text.replaceAll("\n", "\r\n"));
    const before = legacy.snapshot();
    expect(legacy.json("generate").ready).toBe(true);
    expect(legacy.snapshot()).toEqual(before);
  });

  test("only new and changed screens are written, those whose base form changed included", () => {
    const legacy = new Legacy({
      ...TWO_FORMS,
      ...form("Refund", { base: "Till", colors: [] }),
      ...form("Old"),
    })
      .generated()
      .approved();
    const stock = legacy.spec("stock");
    legacy
      .write({ ...form("Till", { colors: ["aa0000", "00aa00"] }), ...form("Bill") })
      .remove("Old.dfm", "Old.pas");
    expect(legacy.blockers()).toEqual(["outdated"]);
    const { changes } = legacy.json("generate");
    expect(changes).toMatchObject({
      added: ["bill"],
      removed: ["old"],
      changed: expect.arrayContaining(["refund"]),
      unchanged: 1,
    });
    expect(legacy.spec("refund")).toContain("Note 00aa00");
    expect(legacy.spec("stock")).toBe(stock);
    expect(legacy.has("_reversa_sdd/screens/specs/old.yaml")).toBe(false);
  });

  test("ids, names and verdicts survive a move and a rename, and no id is given twice", () => {
    const legacy = new Legacy({ ...TWO_FORMS, ...form("Zed", { colors: [] }) })
      .generated()
      .approved();
    const renamed = Object.entries(form("Stock", { colors: ["0000aa"] })).map(([file, text]) => [
      file.replace("Stock", "Store"),
      text.replace(/Stock\b/g, "Store"),
    ]);
    legacy
      .remove(...Object.keys(TWO_FORMS), "Zed.dfm", "Zed.pas")
      .write({ ...form("Till", { folder: "sales/" }), ...Object.fromEntries(renamed) });
    expect(legacy.json("generate").ready).toBe(true);
    legacy.write(form("Bill")).ok("scan");
    expect(legacy.screens()).toEqual({
      stock: "SCR-0001 Store.dfm",
      till: "SCR-0002 sales/Till.dfm",
      bill: "SCR-0004 Bill.dfm",
    });
  });

  test("moved lines change nothing, a new occurrence reopens, and a vanished cause retires", () => {
    const legacy = new Legacy().generated().approved();
    expect(
      legacy.edit("Till.dfm", (text) => text.replace("\n", "\n  Tag = 1\n")).json("generate").ready,
    ).toBe(true);
    const { id } = legacy.deviation("#0000aa");
    legacy.write(form("Stock", { colors: ["aa0000"] })).ok("generate");
    expect(legacy.deviation("#aa0000")).toMatchObject({
      approval: "pending",
      reopened: "grown",
      screens: ["stock", "till"],
    });
    expect(legacy.deviation("#0000aa")).toMatchObject({ id, retired: true });
    expect(legacy.read(LOG)).toMatch(new RegExp(`## Retired entries.*### ${id}`, "s"));
    expect(legacy.write(TWO_FORMS).json("generate").ready).toBe(true);
  });
});

describe("verdicts", () => {
  test("a rejection needs a reason and changes the specs at once; undo brings the deviation back", () => {
    const legacy = new Legacy().generated();
    const { id } = legacy.deviation("#aa0000");
    const before = legacy.spec("till");
    expect(legacy.run(`review reject ${id}`).exit).toBe(2);
    legacy.ok(`review reject ${id} --by Bo --reason`, "Too | loud");
    expect(legacy.spec("till")).not.toContain("color.aa0000");
    expect(legacy.read(LOG)).toContain("Too \\| loud");
    legacy.ok(`review comment ${id} --by Ana --reason`, "It marks arrears.");
    legacy.ok(`review undo ${id}`);
    expect(legacy.spec("till")).toBe(before);
    expect(legacy.deviation("#aa0000")).toMatchObject({ approval: "pending", comments: 1 });
    expect(legacy.read(LOG)).toContain("It marks arrears.");
  });

  test("a rejection may name another token", () => {
    const legacy = new Legacy({
      ...TWO_FORMS,
      "_reversa_sdd/design-system/tokens.md":
        "| Token | Value |\n|---|---|\n| color.alert | #b00020 |\n",
    }).generated();
    const { id } = legacy.deviation("#aa0000");
    expect(legacy.run(`review reject ${id} --reason Brand --use color.none`).said).toContain(
      "It can use color.alert",
    );
    legacy.ok(`review reject ${id} --reason Brand --use color.alert`);
    expect(legacy.spec("till")).toContain("color: color.alert");
  });

  test("where nothing conforms, a rejection leaves a successor that keeps the gate shut", () => {
    const legacy = new Legacy(
      form("Till", {
        extra:
          "  object Level: TAcmeThing\n    Top = 200\n    Width = 90\n    Height = 20\n  end\n",
      }),
    )
      .generated()
      .approved();
    legacy.ok(`review reject ${legacy.deviation("TAcmeThing").id} --reason No`);
    expect(
      legacy.json("review list").filter(({ approval }) => approval === "pending"),
    ).toMatchObject([{ group: "unsettled" }]);
  });

  test("a verdict on a group leaves earlier verdicts alone", () => {
    const legacy = new Legacy().generated();
    legacy.ok(`review reject ${legacy.deviation("#aa0000").id} --reason No`);
    legacy.ok("review approve --group derived-color");
    expect([legacy.deviation("#aa0000").approval, legacy.deviation("#0000aa").approval]).toEqual([
      "rejected",
      "approved",
    ]);
  });

  test("a verdict needs neither the cache nor the legacy", () => {
    const legacy = new Legacy()
      .generated()
      .remove("_reversa_sdd/screens/.cache", ...Object.keys(TWO_FORMS));
    expect(legacy.approved().read(LOG)).toContain("- **Pending**: 0");
  });

  test("EC-11: a correction applies once it is approved, and the decision records it", () => {
    const legacy = new Legacy().generated().approved();
    expect(legacy.run("correct till Adres Address").exit).toBe(2);
    legacy.ok("correct till Adress Address");
    expect(legacy.spec("till")).toContain("label: Adress");
    const { id, type } = legacy.deviation("Address");
    expect(type).toBe("correction");
    legacy.ok(`review approve ${id} --by Ana`);
    expect(
      [legacy.spec("till"), legacy.spec("stock")].map((spec) => spec.includes("label: Address")),
    ).toEqual([true, false]);
    expect(legacy.read(DECISION)).toContain(`${id}, approved by Ana`);
    expect(legacy.blockers()).toEqual([]);
  });

  test("EC-11: a correction that could never apply is refused", () => {
    const extra = "  object Town: TEdit\n    Top = 200\n    Text = 'Lisbon'\n  end\n";
    const legacy = new Legacy(form("Till", { extra })).generated().approved();
    expect(legacy.run("correct till Lisbon Lisboa").said).toContain('no wording "Lisbon"');
    expect(legacy.run("correct till Adress {{town}}").said).toContain("has no {{town}}");
    expect(legacy.run("correct till Adress", " ").said).toContain("cannot be empty");
    expect(legacy.blockers()).toEqual([]);
  });

  test("listing an empty group is no fault, but listing an unknown one is", () => {
    const legacy = new Legacy().generated();
    expect(legacy.run("review list --group correction").exit).toBe(0);
    expect(legacy.run("review list --group colours").said).toContain(
      'No group is called "colours"',
    );
  });

  test("an event that cannot be read blocks the handoff", () => {
    const legacy = new Legacy().generated().approved();
    expect(legacy.write({ "_reversa_sdd/screens/reviews/verdict-0.json": "{" }).blockers()).toEqual(
      ["unreadable-event"],
    );
  });
});
