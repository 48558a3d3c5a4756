import { describe, expect, it } from "vitest";
import {
  alternativesFor,
  citeDeviations,
  DEVIATION_GROUPS,
  findPair,
  modeOptions,
  PAIRS,
  pairForScreen,
  suggestPair,
  TARGETS,
} from "./index.ts";
import { form, translate } from "./testing/screens.ts";

describe("pairs", () => {
  it("lists 28 different pairs, each to a known target", () => {
    expect(new Set(PAIRS.map(({ origin, target }) => `${origin} ${target}`)).size).toBe(28);
    expect(new Set(PAIRS.map(({ target }) => target))).toEqual(
      new Set(TARGETS.map(({ slug }) => slug)),
    );
  });

  it.each([
    ["cobol-ansi-tui", "go-cli", "yes", "literal"],
    ["cobol-ansi-tui", "web-spa", "no", "modernized"],
    ["delphi-vcl", "web-spa", "partial", "modernized"],
    ["win32-mfc", "web-spa", "no", "modernized"],
    ["win32-raw", "web-spa", "no", "modernized"],
    ["ios-xib-swift", "swiftui", "partial", "modernized"],
  ])("%s to %s: literal is %s, and %s is recommended", (origin, target, viability, mode) => {
    const options = modeOptions(findPair(origin, target, []));
    expect(options[0]).toMatchObject({ mode: "literal", viability });
    expect(options.filter(({ recommended }) => recommended)).toMatchObject([{ mode }]);
    expect(options[2]?.viability).not.toBe("no");
    expect(options.map(({ tradeOffs }) => tradeOffs.length)).toEqual([5, 5, 5]);
  });

  it("offers only modernized prose outside the table", () => {
    expect(findPair("vb6", "flutter", [])).toBeUndefined();
    expect(modeOptions(undefined).map(({ viability }) => viability)).toEqual(["no", "yes", "no"]);
  });

  it("suggests the row that enables a pair, where a reader and a kind exist", () => {
    const row = suggestPair("vb6", "flutter");
    expect(row).toMatchObject({ kind: "composable", recommended: "modernized" });
    expect(findPair("vb6", "flutter", [row])).toMatchObject({
      adapter: "vb6__flutter",
      literal: "partial",
    });
    expect(suggestPair("cobol-screen-section", "rust-cli")?.recommended).toBe("literal");
    expect(suggestPair("vb6", "go-cli")).toBeUndefined();
    expect(suggestPair("react-hooks", "web-spa")).toBeUndefined();
  });

  it("lends the leading pair only to screens of the same reader", () => {
    expect(pairForScreen("delphi-firemonkey", "delphi-vcl", "tauri", [])?.origin).toBe(
      "delphi-vcl",
    );
    expect(pairForScreen("vb6", "delphi-vcl", "tauri", [])?.origin).toBe("vb6");
    expect(pairForScreen("jsp", "delphi-vcl", "tauri", [])).toBeUndefined();
  });
});

describe("the review queue", () => {
  it("puts the riskiest groups first", () => {
    const risks = DEVIATION_GROUPS.map(({ risk }) => ["high", "medium", "low"].indexOf(risk));
    expect(risks).toEqual(risks.toSorted());
    expect(risks.length).toBeLessThan(30);
  });

  it("offers the nearest colour first", () => {
    const token = (name, value, category = "color") => ({ name, value, category, derived: false });
    const cause = { group: "derived-color", sample: "color", before: "#000080" };
    const tokens = [
      token("danger", "#ff0000"),
      token("gap", "8px", "spacing"),
      token("brand", "#0000a0"),
    ];
    expect(alternativesFor(cause, tokens)).toEqual(["brand", "danger"]);
    expect(alternativesFor({ group: "unknown-control" }, tokens)).toContain("DataTable");
    expect(alternativesFor({ group: "reflow" }, tokens)).toEqual([]);
  });

  it("cites ids in numeric order, and drops those that it does not know", () => {
    const spec = { ...translate(form([])).spec, "spec.deviations": ["a", "b", "c"] };
    const ids = { a: "DEV-1000", c: "DEV-999" };
    expect(citeDeviations(spec, (key) => ids[key])["spec.deviations"]).toEqual([
      "DEV-999",
      "DEV-1000",
    ]);
    expect(citeDeviations(spec, () => undefined)).not.toHaveProperty(["spec.deviations"]);
  });
});
