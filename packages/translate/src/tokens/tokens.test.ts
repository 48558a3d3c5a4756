import { describe, expect, it } from "vitest";
import {
  edit,
  fingerprintsOf,
  form,
  label,
  nodeFor,
  nodesOf,
  placed,
  ruled,
  translate,
} from "../testing/screens.ts";

const token = (name, category, value) => ({ name, category, value, derived: false });
const noted = (style, window = {}) => form([label("Note", 8, 8, { style })], {}, window);
const styleOf = (translation) => nodeFor(translation, "lblNote")?.style;

describe("colours", () => {
  const navy = noted({ color: "#000080" });
  const brand = token("color.brand", "color", "#000080");

  it("uses the design system's token of the same value, with no deviation", () => {
    const translation = translate(navy, { tokens: [brand] });
    expect(nodeFor(translation, "lblNote")).toMatchObject({
      tokens: ["color.brand"],
      style: { color: "color.brand" },
    });
    expect(fingerprintsOf(translation)).not.toContain("derived-color:#000080");
  });

  it("derives a token named by the value, which cites its cause", () => {
    expect(translate(navy).tokens).toContainEqual({
      name: "color.000080",
      category: "color",
      value: "#000080",
      derived: true,
      fingerprint: "derived-color:#000080",
    });
  });

  it("takes the token that a rejection names, or else the theme's colour", () => {
    const tokens = [{ ...brand, value: "#0000a0" }];
    const renamed = translate(navy, {
      tokens,
      ...ruled("derived-color", { approval: "rejected", alternative: "color.brand" }),
    });
    expect(styleOf(renamed)).toEqual({ color: "color.brand" });
    expect(fingerprintsOf(renamed)).toContain("derived-color:#000080");
    expect(renamed.spec["spec.deviations"]).not.toContain("derived-color:#000080");
    expect(styleOf(translate(navy, ruled("derived-color")))).toBeUndefined();
  });

  it("makes no token of a system colour", () => {
    expect(
      styleOf(
        translate(noted({ color: "GrayText", background: "ButtonFace" }), { mode: "literal" }),
      ),
    ).toBeUndefined();
  });

  it("keeps white words on a dark panel, but neither without the other", () => {
    const panel = (background, color) =>
      form([
        placed("panel", "band", [0, 0, 616, 40], {
          style: { background },
          children: [label("Note", 8, 8, { style: { color } })],
        }),
      ]);
    const colors = (screen, context) =>
      translate(screen, context)
        .tokens.flatMap(({ category, value }) => (category === "color" ? value : []))
        .sort();
    expect(colors(panel("#102030", "#ffffff"))).toEqual(["#102030", "#ffffff"]);
    expect(colors(panel("#102030", undefined))).toEqual([]);
    expect(colors(panel("Highlight", "#ffffff"))).toEqual([]);
    expect(colors(panel("Highlight", "#ffffff"), ruled("theme-color"))).toEqual(["#ffffff"]);
  });
});

describe("fonts", () => {
  const title = noted(
    { font: { size: 19, bold: true } },
    { style: { font: { family: "Tahoma", size: 11 } } },
  );

  it("puts a modernized font on the type scale, and leaves body text plain", () => {
    expect(styleOf(translate(title))).toEqual({ font: "typography.20-bold" });
    expect(
      styleOf(
        translate(
          noted({ font: { family: "Tahoma", size: 11 } }, { style: { font: { size: 11 } } }),
        ),
      ),
    ).toBeUndefined();
  });

  it("keeps the exact font in literal mode, and when the scale is rejected", () => {
    for (const context of [{ mode: "literal" }, ruled("type-scale")]) {
      expect(translate(title, context).tokens).toContainEqual(
        expect.objectContaining({ name: "typography.tahoma-19-bold", value: "bold 19px Tahoma" }),
      );
    }
  });

  it("prefers the design system's token", () => {
    const tokens = [token("font.title", "typography", "bold 19px 'Tahoma'")];
    expect(styleOf(translate(title, { tokens }))).toEqual({ font: "font.title" });
  });
});

describe("spacing", () => {
  const screen = form([edit("a", 8, 8), edit("b", 8, 44)]);
  const gapOf = (context) => nodesOf(translate(screen, context))[0]?.style?.gap;

  it("snaps a gap of 15 to the scale, or keeps it when that is rejected", () => {
    expect(gapOf({})).toBe("spacing.16");
    expect(gapOf(ruled("spacing"))).toBe("spacing.15");
  });

  it("snaps to the design system's own scale", () => {
    expect(
      gapOf({ tokens: [7, 14, 28].map((size) => token(`space.${size}`, "spacing", `${size}px`)) }),
    ).toBe("space.14");
  });

  it("gives even an empty modernized screen a token", () => {
    expect(nodesOf(translate(form([])))[0]?.tokens).toEqual(["spacing.12", "spacing.16"]);
  });
});

it("gives the main button no text colour without the paint that goes with it", () => {
  const buttons = [
    placed("button", "ok", [8, 8, 75, 25], { text: "OK", intent: "accept" }),
    placed("button", "no", [90, 8, 75, 25], { text: "No" }),
  ];
  const translation = translate(form(buttons, {}, { style: { color: "#333333" } }));
  expect(nodeFor(translation, "ok")?.style?.color).toBeUndefined();
  expect(nodeFor(translation, "no")?.style?.color).toBe("color.333333");
});
