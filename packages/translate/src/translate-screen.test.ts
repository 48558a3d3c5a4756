import { describe, expect, it } from "vitest";
import { DEVIATION_GROUPS, findPair, literalRefusal } from "./index.ts";
import {
  at,
  edit,
  fingerprintsOf,
  form,
  label,
  nodeFor,
  nodesOf,
  placed,
  ruled,
  sketch,
  translate,
  widget,
} from "./testing/screens.ts";

const LITERAL = { mode: "literal" };
const button = (id, y, rest = {}) => placed("button", id, [8, y, 75, 25], { text: id, ...rest });
const click = (control) => ({ control, trigger: "click", handler: `${control}Click`, at });

describe("behaviour", () => {
  const screen = form(
    [
      label("Name", 8, 8),
      edit("edtName", 8, 24, 600, { constraints: { maxLength: 40 } }),
      edit("edtTax", 8, 56),
      button("Save", 90),
      button("Find", 120),
      button("Close", 150, { intent: "cancel" }),
    ],
    {
      events: [click("Save"), click("Find")],
      transitions: [{ kind: "modal", to: "Search.dfm", handler: "FindClick", at }],
      validations: [
        {
          rule: "required",
          field: "edtName",
          when: "edtName.Text = ''",
          message: "Name?",
          handler: "SaveClick",
          at,
        },
        {
          rule: "required",
          field: "edtTax",
          when: "IsFirm and (edtTax.Text = '')",
          handler: "SaveClick",
          at,
        },
      ],
      messages: [
        { text: "Saved.", severity: "success", handler: "SaveClick", at },
        { text: "Found.", severity: "success", handler: "FindClick", at },
      ],
    },
  );
  const translation = translate(screen);

  it("merges the checks that always apply into their fields", () => {
    expect(nodeFor(translation, "edtName")).toEqual({
      component: "FormField",
      name: "name",
      label: "Name",
      input: "text",
      validation: { required: true, max_length: 40 },
      control: "edtName",
      label_control: "lblName",
      legacy_origin: "Order.dfm:1",
    });
    expect(nodeFor(translation, "edtTax")?.validation).toBeUndefined();
    expect(translation.spec["spec.validations"].map(({ field }) => field)).toEqual(["name", "tax"]);
  });

  it("names each action, and the handler that submits", () => {
    expect(["Save", "Find", "Close"].map((id) => nodeFor(translation, id)?.action)).toEqual([
      "SaveClick",
      "navigate.search",
      "navigate.back",
    ]);
    expect(nodesOf(translation)[2]).toMatchObject({ component: "Form", submit_event: "SaveClick" });
    expect(translation.spec["spec.transitions"]).toMatchObject([{ to: "search" }]);
  });

  it("declares four states, and invents no message", () => {
    expect(translation.spec["spec.states"]).toEqual(["idle", "loading", "error", "success"]);
    expect(translation.spec["spec.state_messages"]).toEqual({
      loading: null,
      error: null,
      success: "Saved.",
    });
  });

  it("declares only the legacy's states when literal, or when the four are rejected", () => {
    expect(translate(screen, LITERAL).spec["spec.states"]).toEqual(["idle", "error", "success"]);
    expect(translate(form([]), ruled("added-states")).spec["spec.states"]).toEqual(["idle"]);
  });

  it("refers to a shared part, and does not repeat it", () => {
    const frame = placed("panel", "billing", [8, 8, 600, 80], {
      embeds: "Address.dfm",
      children: [edit("street", 0, 0)],
    });
    const result = translate(form([frame], { uses: ["Base.dfm"] }));
    expect(sketch(result)).toBe("billing");
    expect(nodeFor(result, "billing")).toMatchObject({ component: "Shared", part: "address" });
    expect(result.spec["spec.uses"]).toEqual(["base", "address"]);
  });
});

describe("edge cases", () => {
  it("EC-04: refuses literal mode for a painted surface, and records it", () => {
    const screen = form([placed("canvas", "map", [8, 8, 300, 200])]);
    expect(literalRefusal(screen)).toContain("map (Order.dfm:1)");
    expect(literalRefusal(form([]))).toBeUndefined();
    const translation = translate(screen, LITERAL);
    expect(nodeFor(translation, "map")).toMatchObject({
      component: "Canvas",
      legacy_class: "Tcanvas",
    });
    expect(nodeFor(translation, "map")?.geometry).toBeUndefined();
    expect(translation.spec["spec.deviations"]).toContain("custom-drawing:Tcanvas");
  });

  it("EC-05: keeps catalog keys in the tree, and their text beside it", () => {
    const catalog = { name: { text: "Name", file: "en.po" } };
    const translation = translate(
      form([label("{{i18n.name}}", 8, 8), edit("a", 8, 24)], { catalog }),
    );
    expect(nodeFor(translation, "a")?.label).toBe("{{i18n.name}}");
    expect(translation.spec["spec.i18n"]).toEqual({ name: "Name" });
  });

  it("EC-06: writes one template for controls that are made at run time", () => {
    const template = placed("panel", "line", [8, 8, 600, 30], {
      repeat: "Order.Items",
      children: [edit("amount", 0, 0, 600)],
    });
    const translation = translate(form([template]));
    expect(sketch(translation)).toBe("line(amount)");
    expect(nodeFor(translation, "line")?.repeat).toBe("Order.Items");
  });

  it("EC-07: keeps accessibility as it is, even on a wrapper, and adds none", () => {
    const accessibility = { "aria-live": "polite" };
    const translation = translate(
      form([
        placed("panel", "news", [8, 8, 600, 30], { accessibility, children: [edit("a", 0, 0)] }),
      ]),
    );
    expect(nodesOf(translation).flatMap((node) => node.accessibility ?? [])).toEqual([
      accessibility,
    ]);
  });

  it("EC-08: makes a variant of each breakpoint", () => {
    const variants = [
      { name: "tablet", when: "width >= 600", at, root: form([label("Wide", 8, 8)]).body.root },
      { name: "print", when: "@media print", at, changes: ["menu is hidden"] },
    ];
    expect(translate(form([], { variants })).spec["spec.variants"]).toMatchObject([
      { name: "tablet", root: { children: [{ title: "Order" }, { text: "Wide" }] } },
      { name: "print", changes: ["menu is hidden"] },
    ]);
  });

  it("EC-09: binds the timing of an animation unless it may be redesigned", () => {
    const screen = form([], { animations: [{ property: "opacity", durationMs: 300, at }] });
    const animationsIn = (context) => translate(screen, context).spec["spec.animations"];
    const timed = { property: "opacity", duration_ms: 300, legacy_origin: "Order.dfm:1" };
    expect(animationsIn(LITERAL)).toEqual([timed]);
    expect(animationsIn({})).toEqual([{ ...timed, may_redesign: true }]);
    expect(animationsIn(ruled("animation"))).toEqual([timed]);
  });

  it("EC-11: corrects a text only once approved, and never in literal mode", () => {
    const screen = form([label("Adress", 8, 8)]);
    const corrections = [{ from: "Adress", to: "Address" }];
    const approved = ruled("correction", { approval: "approved" });
    const textIn = (context) =>
      nodeFor(translate(screen, { corrections, ...context }), "lblAdress")?.text;
    expect([{}, ruled("correction"), approved, { ...approved, ...LITERAL }].map(textIn)).toEqual([
      "Adress",
      "Adress",
      "Address",
      "Adress",
    ]);
    expect(translate(screen, { corrections }).findings[0]).toMatchObject({
      cause: { group: "correction", before: "Adress", after: "Address" },
      control: "lblAdress",
    });
  });

  it("EC-15: opens one deviation per code page", () => {
    const codePages = {
      "Order.dfm": "windows-1252",
      "Order.pas": "windows-1252",
      "Text.pas": "gbk",
    };
    expect(translate(form([], { codePages })).spec["spec.deviations"]).toEqual(
      expect.arrayContaining(["code-page:gbk", "code-page:windows-1252"]),
    );
  });
});

describe("rejections", () => {
  const labelled = form([label("Name", 8, 8), edit("a", 8, 24)]);
  const chart = form([placed("custom", "chart", [8, 8, 300, 200])]);

  it("keeps the legacy's geometry when the reflow is rejected", () => {
    const translation = translate(labelled, ruled("reflow"));
    expect(nodeFor(translation, "a")?.geometry).toEqual({ x: 8, y: 24, width: 120, height: 21 });
    expect(nodeFor(translation, "lblName")?.text).toBe("Name");
    expect(translation.spec["spec.states"]).toHaveLength(4);
  });

  it("brings back a dropped control or a merged panel", () => {
    const screen = form([
      placed("splitter", "bar", [0, 0, 4, 400]),
      placed("panel", "box", [8, 8, 600, 30], { children: [label("Hi", 0, 0)] }),
    ]);
    expect(sketch(translate(screen))).toBe("lblHi");
    expect(nodeFor(translate(screen, ruled("dropped-control")), "bar")?.component).toBe("Divider");
    expect(sketch(translate(screen, ruled("reflow:panels")))).toBe("box(lblHi)");
  });

  it("takes the component that is named for an unknown control", () => {
    const translation = translate(
      chart,
      ruled("unknown-control", { approval: "rejected", alternative: "Image" }),
    );
    expect(nodeFor(translation, "chart")?.component).toBe("Image");
    expect(fingerprintsOf(translation).filter((each) => each.startsWith("unsettled"))).toEqual([]);
  });

  it("always leaves a pending successor where nothing conforms", () => {
    const rejected = new Set(["unknown-control:Tcustom", "unsettled:1:unknown-control:Tcustom"]);
    const { spec } = translate(chart, {
      rulingOn: (each) => (rejected.has(each) ? { approval: "rejected" } : undefined),
    });
    expect(spec["spec.deviations"].filter((each) => each.includes("Tcustom"))).toEqual([
      "unsettled:2:unknown-control:Tcustom",
    ]);
  });

  it("translates an excluded screen after all", () => {
    const excluded = translate(labelled, { mode: "excluded" });
    expect(excluded.spec).toBeUndefined();
    expect(fingerprintsOf(excluded)).toEqual(["excluded-screen:SCR-0001"]);
    expect(
      nodeFor(translate(labelled, { mode: "excluded", ...ruled("excluded-screen") }), "a")?.label,
    ).toBe("Name");
  });

  it("modernizes a literal screen that the target cannot draw", () => {
    const context = { ...LITERAL, pair: findPair("win32-mfc", "web-spa", []) };
    const [{ cause }] = translate(labelled, context).findings;
    expect(DEVIATION_GROUPS.find(({ id }) => id === cause.group)).toMatchObject({
      id: "literal-not-viable",
      type: "platform",
    });
    expect(
      nodeFor(translate(labelled, { ...context, ...ruled(cause.group) }), "a")?.geometry,
    ).toBeUndefined();
  });

  it("finds the same causes after a rename and a move of lines", () => {
    const causesOf = (line, name) => {
      const screen = form(
        [label("Adress", 8, 8, { at: { ...at, line }, style: { color: "#800000" } })],
        { at: { ...at, line } },
      );
      return translate(screen, {
        name,
        corrections: [{ from: "Adress", to: "Address" }],
      }).findings.map(({ cause }) => cause);
    };
    expect(causesOf(40, "purchase")).toEqual(causesOf(1, "order"));
  });
});

describe("raw prose", () => {
  const RAW = { pair: undefined, target: "go-cli" };

  it("holds all that the reader found, as text", () => {
    const screen = form([label("*Net* `sum`", 8, 8), edit("a", 8, 24)], {
      messages: [{ text: "Saved.", severity: "success", at }],
    });
    const { spec } = translate(screen, RAW);
    expect(spec["spec.prose"]).toMatchObject({
      fields: "- textField `a`; label `` *Net* `sum` `` (`Order.dfm:1`)",
      messages: "- success `Saved.` (`Order.dfm:1`)",
      events: "None was found in the source.",
    });
    expect(spec["spec.deviations"]).toEqual(["raw-prose:delphi-vcl>go-cli"]);
  });

  it("leaves the sections of an unread screen to a person", () => {
    const screen = form([], { body: { kind: "unread" } });
    expect(
      translate(screen, { prose: { layout: "Two panes.\n" } }).spec["spec.prose"],
    ).toMatchObject({ layout: "Two panes.", fields: "" });
  });

  it("describes a terminal screen without its escapes", () => {
    const steps = [
      { kind: "output", bytes: "\x1b[1mMENU\x1b[0m\n", at },
      { kind: "prompt", waitsFor: "key", valid: ["1"], at },
    ];
    const { spec } = translate(
      form([], { body: { kind: "terminal", parity: "bytes", columns: 80, rows: 24, steps } }),
      RAW,
    );
    expect(spec["spec.prose"]).toMatchObject({
      layout: "- `MENU` (`Order.dfm:1`)",
      fields: "- waits for a key; accepts `1` (`Order.dfm:1`)",
    });
  });

  it("describes the variants too", () => {
    const variants = [
      { name: "tablet", when: "wide", at, root: widget("label", "wide", { text: "Wide" }) },
    ];
    expect(translate(form([], { variants }), RAW).spec["spec.prose"].layout).toContain("`Wide`");
  });
});
