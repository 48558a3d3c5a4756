import { expect, test } from "vitest";
import { readBitmap, writeBitmap } from "../desktop/bitmap.ts";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";
import { formFiles } from "./testing/forms.ts";

function read(components: string, others = {}, config = {}) {
  const { screens } = surveyFiles({ ...formFiles("Main", components), ...others }, config);
  return widgetsOf(screens.find(({ name }) => name === "Main"));
}

test("aligned controls and tab pages get the bounds that the file leaves out", () => {
  const { Bar, Pages, Page, Notes } = read(`ClientWidth = 400 ClientHeight = 300
    object Pages: TPageControl Align = alClient
      object Page: TTabSheet Caption = '&One'
        object Notes: TMemo Align = alClient AlignWithMargins = True Width = 9 Height = 9 end
      end
    end
    object Bar: TStatusBar end`);
  expect(Bar.bounds).toEqual({ x: 0, y: 281, width: 400, height: 19 });
  expect(Pages.bounds).toEqual({ x: 0, y: 0, width: 400, height: 281 });
  expect(Page).toMatchObject({
    text: "One",
    accessKey: "O",
    checked: true,
    bounds: { x: 4, y: 24, width: 392, height: 253 },
  });
  expect(Notes.bounds).toEqual({ x: 3, y: 3, width: 386, height: 247 });
});

test("a form saved at 120 dpi is scaled, and colours are stored blue first", () => {
  const { Title } = read(
    "PixelsPerInch = 120 object Title: TLabel Left = 10 Top = 20 Width = 100 Height = 25 Font.Height = -20 Font.Color = 255 Color = clBtnFace end",
  );
  expect(Title.bounds).toEqual({ x: 8, y: 16, width: 80, height: 20 });
  expect(Title.style).toEqual({ color: "#ff0000", background: "ButtonFace", font: { size: 16 } });
});

test("a menu item takes its caption and shortcut from its action", () => {
  const { Item } = read(`object Menu: TMainMenu object Item: TMenuItem Action = Save end end
    object Actions: TActionList object Save: TAction Caption = '&Save' ShortCut = 16467 end end`);
  expect(Item).toMatchObject({ role: "menuItem", text: "Save", shortcut: "Ctrl+S" });
});

test("grids and fields take titles and limits from a data module's fields", () => {
  const data = formFiles(
    "Data",
    `object Source: TDataSource DataSet = Boats end
    object Boats: TQuery
      object BoatsName: TStringField FieldName = 'NAME' DisplayLabel = 'Boat' Size = 30 Required = True end
      object BoatsId: TIntegerField FieldName = 'ID' Visible = False end
    end`,
    "",
    "TDataModule",
  );
  const { Grid, Name } = read(
    "object Grid: TDBGrid DataSource = Data.Source end object Name: TDBEdit DataSource = Data.Source DataField = 'name' end",
    data,
  );
  expect(Grid.columns).toMatchObject([{ title: "Boat", binding: "NAME" }]);
  expect(Name).toMatchObject({
    binding: "Boats.name",
    constraints: { required: true, maxLength: 30 },
  });
});

test("a class is known by setting, ancestry, suffix or properties, or stays as custom", () => {
  const classes = ["TKnob", "TPlate", "TxyDateEdit", "TTick", "TOdd"];
  const widgets = read(
    classes
      .map(
        (name) =>
          `object a${name}: ${name} Width = 9 ${name === "TTick" ? "Checked = True" : ""} end`,
      )
      .join("\n"),
    { "Own.pas": "unit Own; interface type TPlate = class(TComboBox) end; implementation end." },
    { widgets: { TKnob: "slider" } },
  );
  expect(classes.map((name) => widgets[`a${name}`].role)).toEqual([
    "slider",
    "choice",
    "textField",
    "checkBox",
    "custom",
  ]);
});

test("base forms and embedded frames are parts; printouts and copies are left out", () => {
  const { screens, parts, detection } = surveyFiles({
    ...formFiles("Base", "object Ok: TButton Caption = 'OK' end"),
    ...formFiles("Box", "object City: TEdit end", "", "TFrame"),
    ...formFiles("Loose", "object Note: TLabel end", "", "TFrame"),
    ...formFiles("Sheet", "object Report: TQuickRep Width = 9 end"),
    ...formFiles(
      "Main",
      "inherited Ok: TButton Caption = 'Go' end inline A: TBox end inline B: TBox inherited City: TEdit ReadOnly = True end end",
      "",
      "TBase",
    ),
    "de/UMain.dfm": "inherited Main: TMain end",
  });
  expect(screens.map(({ name }) => name)).toEqual(["Loose", "Main"]);
  expect(parts.map(({ name }) => name)).toEqual(["Base", "Box"]);
  expect(detection.leftOut.map(({ path }) => path).sort()).toEqual(["USheet.dfm", "de/UMain.dfm"]);
  const widgets = widgetsOf(screens[1]);
  expect(widgets.Ok).toMatchObject({ text: "Go", inheritedFrom: "UBase.dfm" });
  expect([widgets.A.embeds, widgets.B.embeds]).toEqual(["UBox.dfm", undefined]);
  expect([widgets["A.City"].readOnly, widgets["B.City"].readOnly]).toEqual([undefined, true]);
});

test("FireMonkey: a clicked rectangle is a button, with its animation and device view", () => {
  const { screens } = surveyFiles({
    ...formFiles(
      "Main",
      `ClientWidth = 300 ClientHeight = 500 Padding.Left = 10
      object Go: TRectangle Align = Top Margins.Top = 5 Size.Height = 40 Fill.Color = xFF1E88E5 OnClick = GoClick
        object Words: TLabel Align = Client Text = 'Go' end
        object Fade: TFloatAnimation PropertyName = 'Opacity' Duration = 0.5 end
      end
      object Chart: TPaintBox end`,
      "",
      "TForm",
      "fmx",
    ),
    "UMain.iPad.fmx": "inherited Main_iPad: TMain_iPad ClientWidth = 800 end",
  });
  expect(screens).toMatchObject([
    {
      surface: "phone",
      animations: [{ control: "Go", property: "Opacity", durationMs: 500 }],
      variants: [{ name: "iPad", root: { bounds: { width: 800 } } }],
    },
  ]);
  const { Go, Chart } = widgetsOf(screens[0]);
  expect(Go).toMatchObject({
    role: "button",
    text: "Go",
    bounds: { x: 10, y: 5, width: 290, height: 40 },
    style: { background: "#1e88e5" },
  });
  expect(Chart.role).toBe("canvas");
  expect(screens[0].sources).toContain("UMain.iPad.fmx");
});

test("a glyph shows its first state, and its corner colour is clear", () => {
  const glyph = writeBitmap({ x: 0, y: 0, width: 4, height: 1 }, (x) =>
    x === 1 ? 0x123456 : 0xff00ff,
  );
  const [screen] = surveyFiles(
    formFiles(
      "Main",
      `object Go: TBitBtn NumGlyphs = 2 Glyph.Data = {8A000000${glyph.toString("hex")}} end`,
    ),
  ).screens;
  const shown = readBitmap(Buffer.from(screen.assets.Go.split(",")[1], "base64"));
  expect([shown.width, shown.pixel(0, 0), shown.pixel(1, 0)]).toEqual([2, 0, 0xff123456]);
});
