import { describe, expect, it } from "vitest";
import { at, edit, FLUTTER, form, label, placed, translate } from "../../testing/screens.ts";

const printed = (children, rest = {}, context = {}) =>
  translate(form(children, rest), { ...FLUTTER, ...context }).spec;
const codeOf = (...args) => printed(...args)["spec.composable"];

describe("Dart", () => {
  it("prints a field with its label, and declares what the code uses", () => {
    const save = placed("button", "btnSave", [8, 60, 75, 25], { text: "Save", intent: "accept" });
    const events = [
      {
        control: "btnSave",
        trigger: "click",
        handler: "SaveClick",
        at: { file: "Order.pas", line: 9 },
      },
    ];
    const spec = printed([label("Name", 8, 8), edit("edtName", 8, 24, 600), save], { events });
    expect(spec["spec.name"]).toBe("OrderScreen");
    expect(spec["spec.composable"].replace(/\n */g, " ")).toContain(
      "TextFormField( initialValue: viewModel.name, decoration: InputDecoration( labelText: 'Name', ), onChanged: (value) => viewModel.name = value, ),",
    );
    expect(spec["spec.composable"]).toContain("onPressed: viewModel.saveClick,");
    expect(spec["spec.viewmodel"].fields).toContainEqual({
      name: "name",
      type: "String",
      legacy_origin: "Order.dfm:1",
    });
    expect(spec["spec.viewmodel"].methods).toEqual([
      { name: "saveClick", legacy_origin: "Order.pas:9" },
    ]);
  });

  it("keeps legacy text as text", () => {
    const text = "R$ d'água \\ ${x}\r\n«label» \u202e🧊 {{unknown}}";
    expect(codeOf([label(text, 8, 8)])).toContain(
      "Text('R\\$ d\\'água \\\\ \\${x}\\r\\n«label» \\u{202e}🧊 {{unknown}}')",
    );
  });

  it("prints tokens, catalog keys and interpolations, not literals", () => {
    const children = [
      label("{{i18n.order.title}}", 8, 8, { style: { color: "#800000" } }),
      label("Due: {{total}}", 8, 40),
    ];
    const code = codeOf(children, { interpolations: { total: { type: "number" } } });
    expect(code).toContain("context.l10n.orderTitle,");
    expect(code).toContain("style: TextStyle(color: Tokens.color800000),");
    expect(code).toContain("Text('Due: ${viewModel.total}')");
    expect(code).toContain("EdgeInsets.all(Tokens.spacing16)");
  });

  it("makes valid, distinct names of any control's", () => {
    const ids = ["edtClass", "edtState", "edtEndereço", "名前", "住所"];
    const { fields } = printed(ids.map((id, row) => edit(id, 8, row * 30)))["spec.viewmodel"];
    expect(fields.map(({ name }) => name)).toEqual([
      "state",
      "message",
      "class2",
      "state2",
      "endereco",
      "item",
      "item2",
    ]);
  });

  it("shows the four states, with the legacy's message", () => {
    const code = codeOf([], { messages: [{ text: "Done!", severity: "success", at }] });
    expect(code.match(/ScreenState\.\w+/g)).toEqual([
      "ScreenState.loading",
      "ScreenState.error",
      "ScreenState.success",
    ]);
    expect(code).toContain("viewModel.message ?? 'Done!'");
  });

  it("positions the controls of a literal screen", () => {
    expect(codeOf([label("Hi", 8, 16)], {}, { mode: "literal" }).replace(/\n */g, " ")).toContain(
      "Positioned( left: 8, top: 16, width: 12, height: 13, child: Text('Hi'), )",
    );
  });
});

describe.each([
  ["compose", 'Text("R\\$ \\"a\\" \\\\(x)\\n")', "stringResource(R.string.order_title)"],
  ["swiftui", 'Text("R$ \\"a\\" \\\\(x)\\n")', 'String(localized: "order.title")'],
])("%s", (target, escaped, reference) => {
  it("keeps legacy text as text, and cites the catalog in its own way", () => {
    const children = [label('R$ "a" \\(x)\n', 8, 8), label("{{i18n.order.title}}", 8, 80)];
    const code = codeOf(children, {}, { target });
    expect(code).toContain(escaped);
    expect(code).toContain(reference);
  });
});
