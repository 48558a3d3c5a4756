import { flatten, Role } from "@screens/model";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  edit,
  FLUTTER,
  form,
  label,
  nodeFor,
  nodesOf,
  placed,
  sketch,
  translate,
  widget,
} from "../testing/screens.ts";

const drawn = (children, window = {}) => sketch(translate(form(children, {}, window)));
const button = (id, x, y, rest = {}) => placed("button", id, [x, y, 75, 25], { text: id, ...rest });

describe("coordinates", () => {
  it("measures spans against the container, not the row", () => {
    const children = [
      edit("code", 8, 8, 142),
      edit("name", 158, 10, 450),
      edit("zip", 8, 40, 150),
      edit("notes", 8, 70, 600),
    ];
    expect(drawn(children)).toBe("Row(code:3 name:9) Row(zip:3) notes");
  });

  it("keeps a tall control as a column beside the rows", () => {
    const children = [
      edit("a", 8, 8, 390),
      edit("b", 8, 40, 390),
      placed("image", "photo", [408, 8, 200, 100]),
    ];
    expect(drawn(children)).toBe("Row(Column:8(a b) photo:4)");
  });

  it("keeps two lines of text beside a logo", () => {
    const children = [
      placed("image", "logo", [8, 8, 48, 48]),
      label("Orders", 64, 8),
      label("Today", 64, 36),
    ];
    expect(drawn(children)).toBe("Row(logo:1 Column:11(lblOrders lblToday))");
  });

  it("lets the Tab key choose columns over rows", () => {
    const fields = (orderOf) =>
      [0, 1, 2].flatMap((row) =>
        [0, 1].map((side) =>
          edit(`${"lr"[side]}${row}`, 8 + side * 304, 8 + row * 30, 296, {
            tabOrder: orderOf(row, side),
          }),
        ),
      );
    expect(drawn(fields((row, side) => side * 3 + row))).toBe(
      "Row(Column:6(l0 l1 l2) Column:6(r0 r1 r2))",
    );
    expect(drawn(fields((row, side) => row * 2 + side))).toBe(
      "Row(l0:6 r0:6) Row(l1:6 r1:6) Row(l2:6 r2:6)",
    );
  });

  it("gives the tab order only where it is not the reading order", () => {
    const orders = (first, second) =>
      nodesOf(
        translate(
          form([
            edit("a", 8, 8, 600, { tabOrder: first }),
            edit("b", 8, 40, 600, { tabOrder: second }),
          ]),
        ),
      ).flatMap(({ tab_order }) => tab_order ?? []);
    expect(orders(0, 1)).toEqual([]);
    expect(orders(7, 3)).toEqual([2, 1]);
  });

  it("moves buttons that are stacked at the side under the form", () => {
    const children = [
      edit("a", 8, 8, 500),
      edit("b", 8, 40, 500),
      button("OK", 530, 8, { intent: "accept" }),
      button("Cancel", 530, 40),
    ];
    expect(drawn(children)).toBe("Form(a b ButtonRow(OK Cancel))");
  });

  it("aligns a row of buttons as the legacy did", () => {
    const nodes = nodesOf(
      translate(form([edit("a", 8, 8, 600), button("Yes", 450, 40), button("No", 533, 40)])),
    );
    expect(nodes.at(-3)).toMatchObject({ component: "ButtonRow", align: "end" });
  });

  it("makes a section of what a bevel encloses, and merges bare panels", () => {
    const inside = [
      edit("a", 16, 16, 580),
      edit("b", 16, 48, 580),
      placed("bevel", "frame", [8, 8, 600, 80]),
    ];
    expect(drawn([placed("panel", "wrapper", [0, 0, 616, 400], { children: inside })])).toBe(
      "frame(a b)",
    );
  });

  it("keeps a hidden panel as a conditional region, after what it would cover", () => {
    const overlay = placed("panel", "wait", [0, 0, 616, 200], {
      hidden: true,
      children: [label("Wait", 8, 8)],
    });
    const translation = translate(form([overlay, edit("a", 8, 20, 600)]));
    expect(sketch(translation)).toBe("a wait(lblWait)");
    expect(nodeFor(translation, "wait")?.visible_when).toBe("shown by code");
  });

  it("keeps what lies over a tab control with it: above its pages' content, or below", () => {
    const page = (id) =>
      placed("tab", id, [0, 22, 600, 278], { children: [edit(`on_${id}`, 8, 100, 580)] });
    const children = [
      placed("tabs", "tabs", [8, 8, 600, 300], { children: [page("one"), page("two")] }),
      placed("grid", "rows", [8, 320, 600, 70]),
      edit("number", 16, 36, 580),
      edit("total", 16, 270, 580),
    ];
    expect(drawn(children)).toBe("number tabs(one(on_one) two(on_two)) total rows");
  });

  it("puts the fields that lie over a bare strip of tabs under it", () => {
    const strip = placed("tabs", "tabs", [8, 8, 600, 300], { children: [widget("tab", "one")] });
    expect(drawn([strip, edit("a", 16, 36, 580)])).toBe("tabs(one) a");
  });

  it("keeps columns of one width equal, however wide the gap between them", () => {
    const list = (id, x) => placed("grid", id, [x, 8, 240, 200]);
    expect(drawn([list("left", 8), list("right", 368)])).toBe("Row(left:6 right:6)");
  });

  it("gives a small dialog's row the room that a modern dialog has", () => {
    const children = [
      label("Air and gradient", 8, 12),
      edit("air", 130, 8, 40),
      label("K", 172, 12),
      edit("slope", 190, 8, 40),
      label("K/m", 232, 12),
    ];
    const narrow = { bounds: { x: 0, y: 0, width: 260, height: 60 } };
    expect(drawn(children, narrow)).toMatch(/^Row\(air:\d lblK:1 slope:2 lblK\/m:1\)$/);
  });

  it("puts the words beside a column of radio buttons above it", () => {
    const radio = (id, y) => placed("radio", id, [120, y, 100, 17], { text: id });
    expect(drawn([label("Ship by", 8, 10), radio("Air", 8), radio("Sea", 30)])).toBe(
      "lblShip by Air Sea",
    );
  });

  it("merges away a lone tab that repeats the window's title, and no other", () => {
    const under = (text) => {
      const page = placed("tab", "page", [0, 22, 600, 278], {
        text,
        children: [edit("a", 8, 8, 580), edit("b", 8, 40, 580)],
      });
      const tabs = placed("tabs", "tabs", [8, 8, 600, 300], { children: [page] });
      return sketch(translate(form([tabs], { title: "Order" })));
    };
    expect(under("Order")).toBe("a b");
    expect(under("Lines")).toBe("tabs(page(a b))");
  });

  it("keeps side by side the panes that each fill a cell", () => {
    const pane = (id, x, width) => placed("grid", id, [x, 0, width, 400], { dock: "fill" });
    expect(drawn([pane("view", 154, 462), pane("list", 0, 154)])).toBe("Row(list:3 view:9)");
  });

  it("keeps a pair of half-height buttons in their line", () => {
    const half = (id, y) => placed("button", id, [570, y, 24, 18]);
    expect(
      drawn([placed("textField", "a", [8, 8, 556, 38]), half("up", 8), half("down", 27)]),
    ).toMatch(/^Row\(a:\d+ ButtonRow:\d\(up down\)\)$/);
  });

  it("orders docked regions, with free buttons in the margin under them", () => {
    const children = [
      placed("statusBar", "status", [0, 380, 616, 20], { dock: "bottom" }),
      button("Close", 8, 350),
      placed("grid", "rows", [154, 30, 462, 310], { dock: "fill" }),
      placed("tree", "folders", [0, 30, 154, 310], { dock: "left" }),
      placed("toolbar", "tools", [0, 0, 616, 30], { dock: "top" }),
    ];
    expect(drawn(children)).toBe("tools Row(folders:3 rows:9) ButtonRow(Close) status");
  });
});

describe("stacks", () => {
  const stack = (direction) => ({ layout: { kind: "stack", direction } });

  it("suits a page: a heading, a sentence with a link, and a form", () => {
    const sentence = [
      widget("label", "ask", { text: "New here?" }),
      widget("link", "join", { text: "Join" }),
    ];
    const fields = [
      widget("textField", "mail"),
      widget("button", "send", { text: "Send", intent: "accept" }),
    ];
    const children = [
      widget("heading", "title", { text: "Sign in" }),
      widget("panel", "p", { ...stack("row"), children: sentence }),
      widget("form", "login", { ...stack("column"), children: fields }),
    ];
    const translation = translate(form(children, {}, stack("column")));
    expect(sketch(translation)).toBe("title Row(ask join) login(mail ButtonRow(send))");
    expect(nodeFor(translation, "login")?.submit_event).toBe("submit");
  });

  it("lets the cells of a banner follow on, though one has two lines", () => {
    const lines = ["up", "down"].map((id) => widget("label", id, { text: id }));
    const cells = [
      widget("image", "logo"),
      widget("panel", "notice", { ...stack("column"), children: lines }),
      widget("link", "home", { text: "Home" }),
    ];
    expect(drawn(cells, stack("row"))).toBe("Row(logo Column(up down) home)");
  });

  it("lets radio buttons follow their question", () => {
    const radios = ["Yes", "No"].map((id) => widget("radio", id, { text: id }));
    expect(drawn([widget("label", "ask", { text: "Paid?" }), ...radios], stack("row"))).toBe(
      "Row(ask Yes No)",
    );
  });

  it("gives one place to controls that show by turns", () => {
    const cells = [
      widget("choice", "known", { visibleWhen: "listed" }),
      widget("textField", "typed", { visibleWhen: "not listed", hidden: true }),
      widget("textField", "note"),
    ];
    expect(drawn(cells, stack("row"))).toBe("Row(Column:6(known typed) note:6)");
  });

  it("keeps a table's cells under their titles, which name the fields in them", () => {
    const cells = [
      widget("label", "name", { text: "{{name}}", grow: 1 }),
      widget("textField", "count", { grow: 1 }),
    ];
    const table = widget("grid", "lines", {
      ...stack("column"),
      columns: [{ title: "Item" }, { title: "Count" }],
      children: [widget("panel", "line", { ...stack("row"), children: cells })],
    });
    const translation = translate(form([table], {}, stack("column")));
    expect(sketch(translation)).toBe("lines(Row(name count))");
    expect(nodeFor(translation, "lines")?.children?.[0]?.variant).toBe("cells");
    expect(nodeFor(translation, "count")).toMatchObject({ label: "Count", label_hidden: true });
  });

  it("suits a phone: a list whose row shares its width by weight", () => {
    const cells = [
      widget("label", "name", { text: "{{name}}", grow: 3 }),
      widget("label", "price", { text: "{{price}}", grow: 1 }),
    ];
    expect(
      drawn([widget("list", "items", { ...stack("row"), children: cells })], stack("column")),
    ).toBe("items(Row(name:9 price:3))");
  });
});

describe("grids", () => {
  const grid = (...columns) => ({ layout: { kind: "grid", columns, rows: [] } });
  const at = (role, id, row, column, cell = {}) =>
    widget(role, id, { text: role === "button" ? id : undefined, cell: { row, column, ...cell } });

  it("keeps what spans several rows beside them", () => {
    const cells = [
      at("grid", "rows", 0, 0, { rowSpan: 2 }),
      at("button", "Add", 0, 1),
      at("button", "Drop", 1, 1),
    ];
    expect(drawn(cells, grid({ share: 1 }, "auto"))).toBe(
      "Row(rows:10 Column:2(ButtonRow(Add) ButtonRow(Drop)))",
    );
  });

  it("keeps buttons at the far edge, where an empty column pushes them", () => {
    const buttons = [at("button", "Yes", 0, 1), at("button", "No", 0, 2)];
    const nodes = nodesOf(translate(form(buttons, {}, grid({ share: 1 }, "auto", "auto"))));
    expect(nodes.at(-3)).toMatchObject({ component: "ButtonRow", align: "end" });
  });
});

describe("any tree of widgets", () => {
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const size = fc.integer({ min: 0, max: 300 });
  const layouts = [
    { kind: "stack", direction: "row" },
    { kind: "stack", direction: "column" },
    { kind: "dock" },
    { kind: "grid", columns: [80, "auto", { share: 1 }], rows: [] },
  ];
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      role: fc.constantFrom(
        ...Role.options,
        "label",
        "label",
        "textField",
        "textField",
        "panel",
        "bevel",
      ),
      texts: fc.subarray(["text", "label", "hint", "placeholder", "value"]),
      bounds: optional(fc.record({ x: size, y: size, width: size, height: size })),
      dock: fc.constantFrom(
        undefined,
        undefined,
        undefined,
        "top",
        "left",
        "right",
        "bottom",
        "fill",
      ),
      cell: optional(fc.record({ row: fc.nat(2), column: fc.nat(2) })),
      layout: fc.constantFrom(undefined, undefined, ...layouts),
      hidden: fc.constantFrom(undefined, undefined, true),
      children: fc.oneof({ maxDepth: 2 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 8 })),
    }),
  }));

  function build(shapes, path = "w") {
    return shapes.map(({ role, texts, children, ...rest }, index) => {
      const id = `${path}_${index}`;
      const shown = Object.fromEntries(texts.map((key) => [key, `the ${key} of ${id};`]));
      return widget(role, id, { ...rest, ...shown, children: build(children, id) });
    });
  }

  it.each([
    ["modernized", {}],
    ["literal", { mode: "literal" }],
    ["composable", FLUTTER],
  ])("loses no control and no text when %s, and no row overflows", async (_, context) => {
    await fc.assert(
      fc.property(fc.array(tree, { maxLength: 12 }), (shapes) => {
        const screen = form(build(shapes));
        const translation = translate(screen, context);
        const nodes = nodesOf(translation);
        const leftOut = translation.findings.filter(({ cause }) =>
          ["reflow", "dropped-control"].includes(cause.group),
        );
        const accounted = new Set([
          ...nodes.flatMap((node) => [node.control, node.label_control]),
          ...leftOut.map(({ control }) => control),
        ]);
        const widgets = flatten(screen.body.root);
        expect(widgets.map(({ id }) => id).filter((id) => !accounted.has(id))).toEqual([]);

        const written = JSON.stringify(nodes[0]);
        const texts = widgets.flatMap(({ text, label, hint, placeholder, value }) => [
          text,
          label,
          hint,
          placeholder,
          value,
        ]);
        expect(texts.filter((text) => text && !written.includes(text))).toEqual([]);

        const widths = nodes.map(({ children = [] }) =>
          children.reduce((sum, { span = 0 }) => sum + span, 0),
        );
        expect(Math.max(...widths)).toBeLessThanOrEqual(12);
      }),
      { seed: 2, numRuns: 100 },
    );
  });
});

it("keeps a list in the middle of a screen aligned at its left, whatever its lines' lengths", () => {
  const choices = [80, 140, 200].map((width, at) =>
    placed("button", `b${at}`, [200, 40 + 30 * at, width, 24], { text: "Go" }),
  );
  const rule = placed("label", "title", [0, 0, 540, 20], { text: "Menu" });
  expect(nodesOf(translate(form([rule, ...choices]))).flatMap(({ align }) => align ?? [])).toEqual(
    [],
  );
});
