import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";
import { formFiles } from "./testing/forms.ts";

const CONTROLS = `OnShow = Start
  object Name: TEdit end object Age: TEdit end object Kind: TComboBox end object List: TListView end
  object Label1: TLabel Caption = 'Label1' end object Note: TLabel Caption = 'Note' Visible = False end
  object Box: TPanel end object Go: TButton OnClick = GoClick end`;

function read(click: string, { before = "", start = "", others = {}, config = {} } = {}) {
  const code = `${before}
    procedure TMain.Start(Sender: TObject); begin ${start} end;
    procedure TMain.GoClick(Sender: TObject); var s: string; i: Integer; b: TButton; begin ${click} end;`;
  const { screens } = surveyFiles(
    { ...formFiles("Main", CONTROLS, code), ...formFiles("Other", ""), ...others },
    config,
  );
  return screens.find(({ name }) => name === "Main");
}

test.each([
  ["ShowMessage('It''s'#13#10 + 'late')", ["It's\nlate"]],
  ["ShowMessage(Format(_(Left), [Name.Text, i]))", ["{{Name}} has {{i}} left, 5%"]],
  ["if i = 1 then s := 'One' else s := 'Many'; ShowMessage(s)", ["One", "Many"]],
  ["s := 'Lost'; s := 'Row ' + IntToStr(i); s := s + '.'; ShowMessage(s)", ["Row {{i}}."]],
  ["raise EStock.CreateFmt('No %s', ['ice'])", ["No ice"]],
  ["{ ShowMessage('Old'); } // ShowMessage('Older');\n", []],
  ["TThread.Queue(nil, procedure begin TDialogService.ShowMessage('Done') end)", ["Done"]],
])("%s", (click, texts) => {
  const { messages } = read(click, { before: "resourcestring Left = '%s has %d left, 5%%';" });
  expect(messages.map(({ text }) => text)).toEqual(texts);
});

test("helpers are followed through each other, and can be named in the settings", () => {
  const { messages } = read("Missing('Age'); Beep2(1, 'Hello')", {
    before: `procedure Tell(Text: string; Icon: Integer); begin Application.MessageBox(PChar(Text), 'Shop', Icon) end;
      procedure Missing(const What: string); begin Tell(What + ' is missing', MB_ICONERROR) end;`,
    config: { helpers: { Beep2: { does: "message", argument: 2, severity: "success" } } },
  });
  expect(messages).toMatchObject([
    { text: "Age is missing", severity: "error", title: "Shop", handler: "GoClick" },
    { text: "Hello", severity: "success" },
  ]);
});

test("a message of another class in the form's unit is kept", () => {
  const before = "procedure TWatcher.Tick; begin ShowMessage('File changed') end;";
  expect(read("", { before }).messages).toMatchObject([{ text: "File changed", handler: "Tick" }]);
});

test("a title is kept when the text under it is known only at run time", () => {
  const { messages } = read("Application.MessageBox(PChar(Names), 'Drop these?', MB_YESNO)");
  expect(messages).toMatchObject([
    { title: "Drop these?", text: "{{Names}}", severity: "question" },
  ]);
});

test("validations keep their order, field and rule; a plain notice is not one", () => {
  const { validations } = read(`
    if Kind.ItemIndex < 0 then raise Exception.Create('Pick one')
    else if StrToInt(Age.Text) > 120 then begin ShowMessage('Too old'); Abort end;
    if Trim(Name.Text) <> '' then Save else begin ShowMessage('Who?'); Name.SetFocus end;
    if Saved then begin ShowMessage('Saved'); Exit end`);
  expect(validations.map(({ rule, field, message }) => [rule, field, message])).toEqual([
    ["required", "Kind", "Pick one"],
    ["range", "Age", "Too old"],
    ["required", "Name", "Who?"],
  ]);
});

test.each([
  [
    "with TOther.Create(nil) do try ShowModal finally Free end",
    { kind: "modal", to: "UOther.dfm" },
  ],
  ["if i > 0 then Other.Show", { kind: "open", to: "UOther.dfm", when: "i > 0" }],
  ["Open(TOther)", { kind: "modal", to: "UOther.dfm" }],
  ["Table.Close; ModalResult := mrNone; Close", { kind: "back" }],
])("%s", (click, transition) => {
  const before =
    "procedure Open(Kind: TFormClass); var f: TForm; begin f := Kind.Create(nil); f.ShowModal end;";
  expect(read(click, { before }).transitions).toMatchObject([{ ...transition, control: "Go" }]);
});

test("code completes captions, items, columns and visibility", () => {
  const start = `Label1.Caption := '&Total'; Kind.Items.Add('Sloop');
    with List.Columns.Add do Caption := 'Berth'`;
  const { Label1, Kind, List, Note, Main } = widgetsOf(
    read("if Late then begin Note.Caption := 'Late'; Note.Show end", { start }),
  );
  expect([Label1.text, Main.text]).toEqual(["Total", undefined]);
  expect(Kind.options).toEqual([{ label: "Sloop" }]);
  expect(List).toMatchObject({ role: "grid", columns: [{ title: "Berth" }] });
  expect(Note).toMatchObject({
    text: "Note",
    visibleWhen: "Late",
    textChanges: [{ text: "Late", when: "Late" }],
  });
});

test("a control made in a loop is a template", () => {
  const { Box } = widgetsOf(
    read(
      "for i := 1 to n do begin b := TButton.Create(Self); b.Parent := Box; b.Caption := 'Table ' + IntToStr(i) end",
    ),
  );
  expect(Box.children).toMatchObject([
    { role: "button", text: "Table {{i}}", repeat: "for i := 1 to n" },
  ]);
});

test("a control that code adds among designed ones does not cover them", () => {
  const widgets = widgetsOf(read("with TButton.Create(Self) do Parent := Self"));
  expect(widgets["GoClick.TButton"]).toMatchObject({ role: "button", hidden: true });
});

test("what only the running program knows is listed with its line", () => {
  const { unresolved, messages } = read("ShowMessage(Lookup(7));\nForms[i].ShowModal");
  expect(messages).toEqual([]);
  expect(unresolved.map(({ at }) => at.line)).toEqual([5, 6]);
});

test("a data module's checks belong to the form that edits its dataset", () => {
  const [screen] = surveyFiles({
    ...formFiles("Main", "object Name: TDBEdit DataSource = Data.Source DataField = 'NAME' end"),
    ...formFiles(
      "Data",
      "object Source: TDataSource DataSet = Boats end object Boats: TTable BeforePost = Check end",
      "procedure TData.Check(D: TDataSet); begin if D.FieldByName('Name').IsNull then DatabaseError('Name it') end;",
      "TDataModule",
    ),
  }).screens;
  expect(screen.validations).toMatchObject([
    { rule: "required", field: "Name", message: "Name it" },
  ]);
});
