import { describe, expect, it } from "vitest";
import {
  edit,
  form,
  label,
  nodeFor,
  nodesOf,
  placed,
  translate,
  widget,
} from "../testing/screens.ts";

function labelsOf(children, context = {}, window = {}) {
  const fields = nodesOf(translate(form(children, {}, window), context)).filter(
    ({ component }) => component === "FormField",
  );
  return Object.fromEntries(fields.map((field) => [field.control, field.label]));
}

describe("pairing by geometry", () => {
  it("takes the label above or at the left", () => {
    const children = [
      label("Name", 8, 8),
      edit("a", 8, 24),
      label("City:", 8, 60),
      edit("b", 200, 56),
    ];
    expect(labelsOf(children)).toEqual({ a: "Name", b: "City:" });
  });

  it("takes a label that lines up with the right edge of an amount", () => {
    expect(labelsOf([label("Total", 98, 8), edit("a", 8, 24)])).toEqual({ a: "Total" });
  });

  it("gives a label to one field, and never reaches across another", () => {
    const children = [label("Phone", 8, 12), edit("a", 60, 8, 40), edit("b", 110, 8, 40)];
    expect(labelsOf(children)).toEqual({ a: "Phone", b: undefined });
  });

  it("leaves units, values, stand-ins and distant words alone", () => {
    const children = [
      edit("a", 8, 8, 40),
      label("days", 52, 12),
      edit("b", 150, 8),
      label("Label1", 8, 52, { id: "Label1" }),
      edit("c", 60, 48),
      label("0,00", 8, 92),
      edit("d", 60, 88),
      label("Far", 8, 132),
      edit("e", 300, 128),
    ];
    expect(Object.values(labelsOf(children))).toEqual(Array(5).fill(undefined));
  });

  it("looks through the frame that is drawn around a field", () => {
    const frame = placed("panel", "frame", [8, 24, 200, 36], { children: [edit("a", 12, 8)] });
    expect(labelsOf([label("Name", 8, 8), frame])).toEqual({ a: "Name" });
  });

  it("finds a label that is the field's child", () => {
    expect(labelsOf([edit("a", 8, 24, 120, { children: [label("Name", 0, -16)] })])).toEqual({
      a: "Name",
    });
  });

  it("uses the caption of a group with one field, and of a check box that leads in", () => {
    const group = placed("group", "g", [8, 8, 200, 50], {
      text: "Format",
      children: [edit("a", 8, 20)],
    });
    const box = placed("checkBox", "starts", [8, 82, 80, 17], { text: "Starts at:" });
    expect(labelsOf([group, box, edit("b", 96, 80)])).toEqual({
      a: "Format",
      starts: "Starts at:",
      b: "Starts at:",
    });
  });

  it("marks a read-only field that touches another as its lookup", () => {
    const children = [
      edit("edtCode", 8, 8, 40),
      placed("button", "find", [48, 8, 20, 21]),
      edit("shown", 70, 8, 200, { readOnly: true }),
    ];
    expect(nodeFor(translate(form(children)), "shown")?.describes).toBe("code");
  });
});

describe("links and fixes", () => {
  const children = [
    label("Name", 8, 8),
    edit("a", 8, 24),
    label("City", 8, 56, { labelFor: "a" }),
    edit("b", 8, 72),
  ];

  it("follows the layout where a link disagrees, and says so", () => {
    expect(labelsOf(children)).toEqual({ a: "Name", b: "City" });
    expect(translate(form(children)).spec["spec.unresolved"]).toMatchObject([
      { control: "lblCity" },
    ]);
  });

  it("follows a link where the layout says nothing", () => {
    expect(labelsOf([label("Name", 8, 8, { labelFor: "a" }), edit("a", 300, 200)])).toEqual({
      a: "Name",
    });
  });

  it("lets a person pair or unpair a field", () => {
    expect(labelsOf(children, { labels: { a: "lblCity", b: null } })).toEqual({
      a: "City",
      b: undefined,
    });
  });

  it("reports a fix whose control is gone", () => {
    const { spec } = translate(form([edit("a", 8, 8)]), { labels: { gone: null, a: "lost" } });
    expect(spec["spec.unresolved"].map(({ what }) => what)).toEqual([
      expect.stringContaining("gone"),
      expect.stringContaining("lost"),
    ]);
  });
});

describe("pairing without coordinates", () => {
  const words = (text, rest = {}) => widget("label", text, { text, ...rest });
  const column = { layout: { kind: "stack", direction: "column" } };

  it("obeys markup links first, then the order of a stack", () => {
    const children = [
      words("Mail", { labelFor: "b" }),
      widget("textField", "a"),
      widget("textField", "b"),
      words("Town"),
      widget("textField", "c"),
    ];
    expect(labelsOf(children, {}, column)).toEqual({ a: undefined, b: "Mail", c: "Town" });
  });

  it("reads the words after a check box, and never takes a heading", () => {
    const children = [
      widget("heading", "h", { text: "Account" }),
      widget("textField", "a"),
      widget("checkBox", "b"),
      words("Remember me"),
    ];
    expect(labelsOf(children, {}, column)).toEqual({ a: undefined, b: "Remember me" });
  });

  it("takes the cell at the left in a grid", () => {
    const cell = (row, column) => ({ cell: { row, column } });
    const children = [
      words("Name", cell(0, 0)),
      widget("textField", "a", cell(0, 1)),
      words("Town", cell(1, 0)),
      widget("textField", "b", cell(1, 1)),
    ];
    const layout = { kind: "grid", columns: ["auto", { share: 1 }], rows: ["auto", "auto"] };
    expect(labelsOf(children, {}, { layout })).toEqual({ a: "Name", b: "Town" });
  });
});
