import { describe, expect, it } from "vitest";
import {
  edit,
  FLUTTER,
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

describe("pairing where no plain label stands by", () => {
  const inGrid = (children) =>
    labelsOf(children, {}, { layout: { kind: "grid", columns: ["auto", "auto"], rows: [] } });
  const at = (role, id, row, column, rest = {}) =>
    widget(role, id, { cell: { row, column }, ...rest });

  it("takes a floating label, and not a hidden complaint", () => {
    const children = [
      label("Name", 8, 8, { hidden: true }),
      edit("a", 8, 24, 120, { placeholder: "Your name" }),
      label("Too short", 8, 68, { hidden: true }),
      edit("b", 8, 84),
    ];
    expect(labelsOf(children)).toEqual({ a: "Name", b: undefined });
  });

  it("takes a far label that starts its line, and one that a field is indented under", () => {
    const spanning = placed("label", "wide", [8, 60, 200, 13], { text: "Folder" });
    expect(
      labelsOf([label("Gain", 8, 12), edit("a", 200, 8), spanning, edit("b", 24, 80)]),
    ).toEqual({ a: "Gain", b: "Folder" });
  });

  it("gives words that touch a field to it, and not to the field under them", () => {
    const children = [label("Zip", 8, 14), edit("a", 36, 8), edit("b", 9, 31)];
    expect(labelsOf(children)).toEqual({ a: "Zip", b: undefined });
  });

  it("takes the caption of the radio button that leads into it, or of the group around its parts", () => {
    const choice = placed("radio", "r", [8, 8, 70, 19], { text: "Branch" });
    const group = placed("group", "g", [8, 50, 200, 50], {
      text: "Case",
      children: [edit("b", 8, 16, 60), edit("c", 72, 16, 40)],
    });
    expect(labelsOf([choice, edit("a", 90, 8), group])).toEqual({
      r: "Branch",
      a: "Branch",
      b: "Case",
      c: undefined,
    });
  });

  it("passes over a check box that says nothing of its neighbour", () => {
    const all = placed("checkBox", "c", [8, 8, 50, 19], { text: "All" });
    expect(labelsOf([all, edit("a", 64, 8)])).toEqual({ c: "All", a: undefined });
  });

  it("takes words at the top of a tall field, and the caption of a page that holds only the field", () => {
    const page = placed("tab", "page", [0, 20, 200, 80], {
      text: "Notes",
      children: [placed("textArea", "b", [0, 0, 200, 80])],
    });
    const tabs = placed("tabs", "tabs", [8, 100, 200, 100], { children: [page] });
    const children = [label("Story", 8, 5), placed("textArea", "a", [50, 8, 200, 47]), tabs];
    expect(labelsOf(children)).toEqual({ a: "Story", b: "Notes" });
    expect(JSON.stringify(nodeFor(translate(form(children)), "page"))).toMatch(
      /"(title|label|text)":"Notes".*"label":"Notes"/,
    );
  });

  it("takes a heading that heads nothing else", () => {
    const children = [
      at("heading", "h1", 0, 0, { text: "Title" }),
      at("textField", "a", 1, 0),
      at("heading", "h2", 2, 0, { text: "Address" }),
      at("textField", "b", 3, 0),
      at("textField", "c", 4, 0),
    ];
    expect(inGrid(children)).toEqual({ a: "Title", b: undefined, c: undefined });
  });

  it("follows labels and fields that take turns in their cells", () => {
    const children = [
      at("label", "l1", 0, 0, { text: "Level:", visibleWhen: "a.Visibility" }),
      at("label", "l2", 0, 0, { text: "Rate:", visibleWhen: "b.Visibility" }),
      at("textField", "a", 0, 1, { visibleWhen: "varies" }),
      at("textField", "b", 0, 1, { visibleWhen: "!varies" }),
      at("label", "l3", 1, 0, { text: "Width:" }),
      at("textField", "c", 1, 1, { visibleWhen: "pixels" }),
      at("textField", "d", 1, 1, { visibleWhen: "percent" }),
    ];
    expect(inGrid(children)).toEqual({ a: "Level:", b: "Rate:", c: "Width:", d: "Width:" });
  });

  it("looks past a unit, and after a field that starts its row", () => {
    const row = at("panel", "row", 0, 1, {
      layout: { kind: "stack", direction: "row" },
      children: [widget("textField", "a"), widget("label", "unit", { text: "ms" })],
    });
    const children = [
      at("label", "l1", 0, 0, { text: "Start:" }),
      row,
      at("textField", "b", 2, 0),
      at("label", "l2", 2, 1, { text: "Repeat count" }),
    ];
    expect(inGrid(children)).toEqual({ a: "Start:", b: "Repeat count" });
  });
});

describe("one label spaced out over several fields", () => {
  const spread = (text, width) => placed("label", "both", [8, 12, width, 13], { text });

  it("gives each field its piece, beside it or under it", () => {
    const beside = [spread("Kiln            Cone", 130), edit("a", 36, 8, 60), edit("b", 142, 8)];
    expect(labelsOf(beside)).toEqual({ a: "Kiln", b: "Cone" });
    const under = [spread("From          to", 100), edit("a", 8, 28, 70), edit("b", 90, 28, 70)];
    expect(labelsOf(under)).toEqual({ a: "From", b: "to" });
    expect(nodeFor(translate(form(under)), "b")?.label_control).toBe("both");
  });

  it("stays whole where the pieces and the fields do not tally, and on a literal screen", () => {
    const one = [spread("Weight    (kg)", 80), edit("a", 8, 28)];
    expect(labelsOf(one)).toEqual({ a: "Weight    (kg)" });
    const two = [spread("From          to", 100), edit("a", 8, 28, 70), edit("b", 90, 28, 70)];
    const literal = translate(form(two), { mode: "literal" });
    expect(nodeFor(literal, "both")?.text).toBe("From          to");
  });
});

describe("words that their lender goes on showing", () => {
  const children = [
    placed("checkBox", "starts", [8, 10, 80, 17], { text: "Starts at:" }),
    edit("a", 96, 8),
    label("Ends at:", 8, 52),
    edit("b", 96, 48),
  ];

  it("name the field without being drawn again", () => {
    const translation = translate(form(children));
    expect(nodeFor(translation, "a")).toMatchObject({ label: "Starts at:", label_hidden: true });
    expect(nodeFor(translation, "b")).not.toHaveProperty("label_hidden");
  });

  it("are printed once", () => {
    const code = translate(form(children), FLUTTER).spec["spec.composable"];
    expect(code.match(/Starts at:|Ends at:/g)).toEqual(["Starts at:", "Ends at:"]);
  });
});

it("allows a larger gap over a field that is drawn large", () => {
  const words = placed("label", "ask", [8, 0, 300, 41], { text: "Your badge" });
  expect(labelsOf([words, placed("textField", "a", [8, 73, 280, 50])])).toEqual({
    a: "Your badge",
  });
  expect(labelsOf([words, edit("a", 8, 73)])).toEqual({ a: undefined });
});

describe("pairing in rows and columns", () => {
  const stack = (direction) => ({ layout: { kind: "stack", direction } });
  const box =
    (direction) =>
    (children, rest = {}) =>
      widget("panel", `${direction} of ${children[0].id}`, {
        ...stack(direction),
        children,
        ...rest,
      });
  const [row, column] = [box("row"), box("column")];
  const words = (text, rest = {}) => widget("label", `words ${text}`, { text, ...rest });
  const field = (id, rest = {}) => widget("textField", id, rest);
  const group = (text, children) => widget("group", text, { text, ...stack("column"), children });
  const onPage = (...children) => labelsOf(children, {}, stack("column"));

  it("names a row of fields by the row of words above it", () => {
    const fields = [field("a"), widget("checkBox", "b")];
    expect(onPage(row([words("Glaze"), words("Fired")]), row(fields))).toEqual({
      a: "Glaze",
      b: "Fired",
    });
    const three = row([words("Glaze"), words("Fired"), words("Sold")]);
    expect(onPage(three, row(fields))).toEqual({ a: undefined, b: undefined });
  });

  it("gives one label to the fields that take turns after it", () => {
    const listed = row([widget("choice", "a"), words("Pick one")], {
      visibleWhen: "known",
      hidden: true,
    });
    const typed = field("b", { visibleWhen: "!known" });
    expect(onPage(row([words("Region:"), listed, typed, field("c")]))).toEqual({
      a: "Region:",
      b: "Region:",
      c: undefined,
    });
    const both = [field("a", { visibleWhen: "x" }), field("b", { visibleWhen: "y" })];
    expect(onPage(row([words("Region:"), ...both]))).toEqual({ a: "Region:", b: undefined });
  });

  it("looks past a remark under the field, but takes no title or count for a label", () => {
    const remarked = column([field("a"), words("(200 letters at most)")]);
    expect(onPage(row([words("Query"), remarked]))).toEqual({ a: "Query" });
    expect(onPage(words("Delivery"), column([field("a"), field("b")]))).toEqual({
      a: undefined,
      b: undefined,
    });
    expect(onPage(row([words("Showing {{first}} of many"), remarked]))).toEqual({ a: undefined });
  });

  it("gives a check box the question or the sentence on its line", () => {
    const sentence = "Send a copy of each firing report to everyone who works at this kiln";
    expect(
      onPage(
        words("* required"),
        row([widget("checkBox", "a"), words("Delete the log too?")]),
        row([widget("checkBox", "b"), words(sentence)]),
      ),
    ).toEqual({ a: "Delete the log too?", b: sentence });
  });

  it("takes the caption of a group around one field or one range, and not around two values", () => {
    expect(
      onPage(
        group("Branch", [column([field("a")])]),
        group("Period", [row([field("b"), words("–"), field("c")])]),
        group("Sign in", [row([field("d"), field("e")])]),
      ),
    ).toEqual({ a: "Branch", b: "Period", c: undefined, d: undefined, e: undefined });
  });

  it("takes a heading over one field alone, and a number sign", () => {
    const headed = column([widget("heading", "h", { text: "Source" }), widget("choice", "a")]);
    expect(onPage(headed, row([words("№"), field("b")]))).toEqual({ a: "Source", b: "№" });
  });
});

describe("names that stay where they are", () => {
  const box = (id, text, x, y) => placed("checkBox", id, [x, y, 140, 17], { text });
  const group = (children) =>
    placed("group", "box", [8, 8, 400, 140], { text: "Notice", children });

  it("takes a placeholder that names the field, and not one that shows a sample", () => {
    const hints = ["Surname", "ana@example.org", "555 0100", "dd/mm/yyyy", "e.g. Lisbon"];
    const fields = hints.map((placeholder, at) => edit(`f${at}`, 8, 40 * at, 200, { placeholder }));
    expect(Object.values(labelsOf(fields))).toEqual(["Surname", ...Array(4).fill(undefined)]);
    expect(nodeFor(translate(form(fields)), "f0")).toMatchObject({
      placeholder: "Surname",
      label_hidden: true,
    });
    expect(labelsOf(fields, { labels: { f0: null } }).f0).toBeUndefined();
  });

  it("lends a group's caption to the field that starts it, and keeps the title", () => {
    const children = [group([edit("kind", 8, 20), box("loud", "Aloud", 8, 50)])];
    const translation = translate(form(children));
    expect(nodeFor(translation, "kind")).toMatchObject({ label: "Notice", label_hidden: true });
    expect(nodeFor(translation, "box")?.title).toBe("Notice");
  });

  it("lends it to a field that fills the group, unless a check box stands over that field", () => {
    const memo = placed("textArea", "memo", [8, 44, 380, 88]);
    expect(labelsOf([group([box("blank", "Blank", 200, 20), memo])]).memo).toBe("Notice");
    expect(labelsOf([group([box("own", "Own text", 8, 24), memo])]).memo).toBeUndefined();
  });

  it("lets a check box with a colon name the field under it", () => {
    expect(labelsOf([box("own", "Own folder:", 8, 8), edit("path", 8, 28)]).path).toBe(
      "Own folder:",
    );
  });
});

describe("words after a field", () => {
  it("never gives a unit to the field after it or under it", () => {
    const children = [
      edit("heat", 8, 8, 40),
      label("K", 52, 12),
      edit("slope", 68, 8, 40),
      label("W/m2", 200, 40),
      edit("flux", 200, 56),
    ];
    expect(Object.values(labelsOf(children))).toEqual(Array(3).fill(undefined));
  });

  it("takes neither the x between two sizes nor a designer's numbered text", () => {
    const children = [
      edit("w", 8, 8, 40),
      label("x", 54, 12),
      edit("h", 64, 8, 40),
      label("label1", 8, 52),
      edit("n", 50, 48),
    ];
    expect(Object.values(labelsOf(children))).toEqual(Array(3).fill(undefined));
  });

  it("takes no filler, on a label or on a group", () => {
    const group = placed("group", "box", [8, 40, 200, 50], {
      text: "Static",
      children: [edit("b", 8, 20)],
    });
    expect(labelsOf([label("foo foo foo", 8, 12), edit("a", 80, 8), group])).toEqual({
      a: undefined,
      b: undefined,
    });
  });

  it("gives a label to its namesake, of two fields in one place", () => {
    const children = [label("Rate", 8, 12), edit("txtSize", 60, 8), edit("txtRate", 60, 8)];
    expect(labelsOf(children)).toEqual({ txtSize: undefined, txtRate: "Rate" });
  });

  it("gives a list that starts its line the name that follows it", () => {
    const list = (id, y) => placed("choice", id, [8, y, 120, 21]);
    const children = [
      list("a", 8),
      label("start page", 134, 12),
      list("b", 60),
      label("px", 134, 64),
    ];
    expect(labelsOf(children)).toEqual({ a: "start page", b: undefined });
  });

  const column = { layout: { kind: "stack", direction: "column" } };
  const row = { layout: { kind: "stack", direction: "row" } };

  it("gives a check box the value after it, and not the title of its list", () => {
    const line = [widget("checkBox", "pick"), widget("label", "name", { text: "{{name}}" })];
    const children = [
      widget("label", "title", { text: "Used in:" }),
      widget("panel", "line", { ...row, children: line }),
    ];
    expect(labelsOf(children, {}, column)).toEqual({ pick: "{{name}}" });
  });

  it("takes no count of rows for a name", () => {
    const children = [
      widget("label", "count", { text: "Rows {{from}} to {{to}}" }),
      widget("choice", "page"),
    ];
    expect(labelsOf(children, {}, row)).toEqual({ page: undefined });
  });
});
