import { describe, expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

function winForm(code, others = {}) {
  const design = `name = new TextBox(); status = new Label(); go = new Button(); grid = new DataGridView();
    pages = new TabControl(); first = new TabPage(); second = new TabPage();
    pages.Controls.Add(first); pages.Controls.Add(second); go.Click += Go; name.KeyPress += Typed;
    Controls.Add(name); Controls.Add(status); Controls.Add(go); Controls.Add(grid); Controls.Add(pages);`;
  const { screens } = surveyFiles({
    "Main.cs": `using System.Windows.Forms; partial class Main : Form { void InitializeComponent() { ${design} } ${code} }`,
    ...others,
  });
  return screens.find(({ name }) => name === "Main");
}
const onClick = (body, others) =>
  winForm(`void Go(object sender, EventArgs e) { ${body} }`, others);

function basicForm(code, module = "") {
  const design = "Begin VB.TextBox txtAge\nWidth = 900\nEnd";
  return surveyFiles({
    "A.frm": `VERSION 5.00\nBegin VB.Form A\n${design}\nEnd\nAttribute VB_Name = "A"\n${code}`,
    "Shared.bas": `Attribute VB_Name = "Shared"\n${module}`,
  }).screens[0];
}
const checksOf = ({ validations }) => validations.map(({ rule, field }) => `${rule} ${field}`);
const textsOf = ({ messages }) => messages.map(({ text }) => text);

describe("a message that stops the user", () => {
  const say = (text) => `{ MessageBox.Show("${text}", "", MessageBoxIcon.Error); return; }`;

  test.each([
    `if (!store.Save(name.Text)) ${say("No luck")}`,
    `var rows = db.Execute(name.Text); if (rows == 0) ${say("No luck")}`,
    `if (!reader.HasRows) ${say("Nothing there")}`,
    `if (Attach(path) != STATUS_OK) ${say("No luck")}`,
    `if (port == null) ${say("Could not reach the scale")}`,
    "if (!reply.Granted) { MessageBox.Show(reply.Message); return; }",
  ])("is no validation after an operation: %s", (body) => {
    const screen = onClick(body);
    expect([screen.messages.length, screen.validations]).toEqual([1, []]);
  });

  test.each([
    [`var who = name.Text.Trim(); if (who == "") ${say("Who?")}`, "required name"],
    [`if (name.Text is null) ${say("Who?")}`, "required name"],
    [
      `var found = Find(name.Text); if (found == null) ${say("No such member")}`,
      "custom undefined",
    ],
    [
      'if (basket.Total > limit) { MessageBox.Show("Over the limit"); return; }',
      "custom undefined",
    ],
    [
      'if (!store.Open(name.Text)) { MessageBox.Show("Wrong name"); name.Focus(); return; }',
      "custom name",
    ],
    ['if (name.Text.Length == 0) { status.Text = "Give a name"; return; }', "required name"],
  ])("is one after a test of input or of a rule: %s", (body, check) => {
    expect(checksOf(onClick(body))).toEqual([check]);
  });

  test("is several when its test has alternatives", () => {
    const screen = onClick(`if (name.Text == "" || name.Text.Length > 9) ${say("Who?")}`);
    expect(checksOf(screen)).toEqual(["required name", "length name"]);
  });

  test("may be missing from a check, which is then listed once without it", () => {
    const screen = onClick(
      `if (IsValidName(name.Text)) Keep();\nif (!IsValidNick(name.Text)) ${say("Odd")}`,
    );
    expect(screen.validations.map(({ when }) => when)).toEqual([
      "!IsValidNick(name.Text)",
      "IsValidName(name.Text) fails",
    ]);
  });

  test("belongs to a helper's own test, and not to its caller's", () => {
    const screen = basicForm(
      'Sub Save()\nIf txtAge <> "x" Then\nArchive\nExit Sub\nEnd If\nCheckNumber txtAge\nEnd Sub',
      `Sub Archive()\nIf full Then MsgBox "Disk is full"\nEnd Sub
Sub CheckNumber(box)\nIf Not IsNumeric(box) Then MsgBox "Not a number"\nEnd Sub`,
    );
    expect(textsOf(screen)).toEqual(["Disk is full", "Not a number"]);
    expect(screen.validations).toMatchObject([{ field: "txtAge", message: "Not a number" }]);
  });
});

describe("the arguments of a call decide", () => {
  const ASK = `Function Ask(mode As String, what As String, Optional plain As Boolean)
If plain Then
MsgBox what, vbYesNo
ElseIf mode = "D" Then
MsgBox "Delete " & what & "?", vbYesNo
Else
If mode = "N" Then
text = "Add "
ElseIf mode = "C" Then
text = "Change "
Else
text = "Touch "
End If
MsgBox text & what & "?", vbYesNo
End If
End Function`;

  test.each([
    ['"D", "it"', ["Delete it?"]],
    ['IIf(isNew, "N", "C"), "it"', ["Add it?", "Change it?"]],
    ['"D", "Sure?", True', ["Sure?"]],
  ])("what a helper says: %s", (args, texts) => {
    expect(textsOf(basicForm(`Sub Save()\nAsk ${args}\nEnd Sub`, ASK))).toEqual(texts);
  });

  test("which part of the screen's own routine a handler runs", () => {
    const screen = basicForm(`Const FRESH = "new"
Sub Form_Load()\nAct FRESH\nEnd Sub
Public Sub Act(what As String)
Select Case UCase(what)
Case UCase(FRESH)\nMsgBox "Ready"
Case "CLOSE"\nMsgBox "Bye"\nUnload Me
End Select
End Sub`);
    expect(screen.messages.map(({ handler }) => handler)).toEqual(["Form_Load", "Act"]);
    expect(screen.transitions).toMatchObject([{ handler: "Act" }]);
  });

  test("which form a helper closes", () => {
    const closing = (form) =>
      basicForm(
        `Sub txtAge_Click()\nLeave ${form}\nEnd Sub`,
        "Sub Leave(f As Form)\nUnload f\nEnd Sub",
      );
    expect([closing("Me").transitions, closing("Other").transitions]).toMatchObject([
      [{ kind: "back", control: "txtAge" }],
      [],
    ]);
  });

  test("which fields refuse keys", () => {
    const filter = `Sub Only(key As Integer, kind As String)
If key = 13 Then key = 0
If kind = "digits" And key > 57 Then key = 0
End Sub`;
    const typing = (kind) =>
      basicForm(
        `Sub txtAge_KeyPress(KeyAscii As Integer)\nOnly KeyAscii, "${kind}"\nEnd Sub`,
        filter,
      );
    expect([checksOf(typing("digits")), checksOf(typing("any"))]).toEqual([["pattern txtAge"], []]);
  });
});

test.each(["e.Handled = true", "e.KeyChar = (char)0"])("%s under a test is a check", (refusal) => {
  const screen = winForm(
    `void Typed(object s, KeyPressEventArgs e) { if (!char.IsDigit(e.KeyChar)) ${refusal}; }`,
  );
  expect(screen.validations).toMatchObject([
    { rule: "pattern", field: "name", when: "a key is refused: !char.IsDigit(e.KeyChar)" },
  ]);
});

test.each([
  ['if (a) { } else if (b) { } else MessageBox.Show("Hi");', "!a && !b"],
  ['if (a) { } else if (b) MessageBox.Show("Hi");', "b"],
  ['if (!a) return; if (b) return; MessageBox.Show("Hi");', "a && !b"],
  ['if (sender is not Button button) MessageBox.Show("Hi");', "sender is not Button button"],
])("the condition of %s is whole", (body, when) => {
  expect(onClick(body).messages).toMatchObject([{ when }]);
});

test("a handler's text that comes from its own arguments is unresolved", () => {
  const screen = onClick("var row = (Row)sender; MessageBox.Show(row.Remark);");
  expect(screen.unresolved.map(({ what }) => what).join()).toContain("row.Remark");
});

test("a message window's two texts are one message, with its default icon", () => {
  const screen = onClick(
    'var d = new Picker { Title = "Pick" }; Dialog.Ok(Title, "Too big", "Try less");',
    {
      "Dialog.cs": `class Dialog : Form { static void Ok(string title, string lead, string more, Icons icon = Icons.Error) { new Dialog().ShowDialog(); } }`,
    },
  );
  expect(screen.messages).toMatchObject([
    { text: "Too big\nTry less", severity: "error", title: undefined },
  ]);
});

test("code turns pages, and hides columns and the tab strip", () => {
  const widgets = widgetsOf(
    onClick(
      'pages.SelectTab(1); pages.TabMenuVisible = false; grid.Columns[0].Visible = false; grid.Columns[1].HeaderText = "Who";',
    ),
  );
  expect([widgets.first.selectedWhen, widgets.second.selectedWhen]).toEqual([
    undefined,
    "after Go",
  ]);
  expect(widgets.pages.tabStrip).toBe("none");
  expect(widgets.grid.columns).toEqual([{ title: "", hidden: true }, { title: "Who" }]);
});

test("the first screen ends the application when it closes, and not when it hides", () => {
  const start = {
    "Program.cs": "class Program { static void Start() { Application.Run(new Main()); } }",
  };
  expect(
    onClick("if (a) Hide(); else Close();", start).transitions.map(({ kind }) => kind),
  ).toEqual(["back", "exit"]);
});

test("a helper that opens an address, and an extension that shows an error, are followed", () => {
  const screen = onClick(
    'try { Links.Visit("https://shop.example"); } catch (Exception ex) { ex.ShowError(false); }',
    {
      "Links.cs": "static class Links { static void Visit(string url) { Process.Start(url); } }",
    },
  );
  expect(screen.transitions).toMatchObject([{ kind: "external", to: "https://shop.example" }]);
  expect(screen.messages).toMatchObject([{ text: "{{Message}}", severity: "error" }]);
});

test("a member that is named like a way out is none", () => {
  expect(onClick("socket.Shutdown(both); range.End();").transitions).toEqual([]);
  expect(onClick("Application.Current.Shutdown();").transitions).toMatchObject([{ kind: "exit" }]);
});

test("a case that compares keeps its own operator", () => {
  const screen = basicForm(
    'Sub Tick()\nSelect Case n\nCase Is <= 0\nMsgBox "Time is up"\nEnd Select\nEnd Sub',
  );
  expect(screen.messages).toMatchObject([{ when: "n <= 0" }]);
});

test("code gives a control its tip, and starts a process through an import", () => {
  const { screens } = surveyFiles({
    "Main.vb": `Imports System.Diagnostics.Process
Class Main\nInherits System.Windows.Forms.Form
Sub InitializeComponent()\nMe.go = New Button()\nMe.Controls.Add(Me.go)\nEnd Sub
Sub Run() Handles go.Click\ntips.SetToolTip(go, "Our site")\nStart("https://shop.example")\nEnd Sub
End Class`,
  });
  expect(widgetsOf(screens[0]).go.hint).toBe("Our site");
  expect(screens[0].transitions).toMatchObject([{ kind: "external", to: "https://shop.example" }]);
});

describe("a message that is not the platform's own call", () => {
  const mangling = (name) =>
    `Public Function ${name}(ByVal s As String)\nMsgBox Wrapped(s, 60)\nEnd Function`;
  const calling = (line) => `Private Sub Form_Load()\n${line}\nEnd Sub`;

  test("has the caller's words where the helper reshapes them", () => {
    const screen = basicForm(calling('Ask "Delete " & who & "?"'), mangling("Ask"));
    expect([textsOf(screen), screen.unresolved]).toEqual([["Delete {{who}}?"], []]);
  });

  test.each([
    ["a key", 'ShowWarning "ERR_FULL"', "ShowWarning"],
    ["a query", 'RunReport "select name from stock"', "RunReport"],
  ])("is unresolved where the helper is given %s", (_, line, name) => {
    const screen = basicForm(calling(line), mangling(name));
    expect([textsOf(screen), screen.unresolved.length]).toEqual([[], 1]);
  });

  test("does not take a member of a loop's variable for a constant of that name", () => {
    const loop = 'For Each bin In bins\nMsgBox "Empty: " & bin.Code\nNext';
    expect(textsOf(basicForm(calling(loop), "Public Const Code = 7"))).toEqual(["Empty: {{Code}}"]);
  });

  test("relays an error's own text", () => {
    const screen = basicForm(calling("MsgBox Err.Description"));
    expect([textsOf(screen), screen.unresolved]).toEqual([["{{Description}}"], []]);
  });

  test.each([
    ['AcmeMessageBox.Show(this, "Too heavy", "Scale", MessageBoxIcon.Error);', "Scale", "error"],
    ['MsgBoxWarn(MessageBoxButtons.OK, "Too heavy", kilos);', undefined, "warning"],
    ['ShowMessageAsync(this, "Scale", "Too heavy");', "Scale", "info"],
  ])("is known by its name: %s", (body, title, severity) => {
    const [message] = onClick(body).messages;
    expect([message.text, message.title, message.severity]).toEqual(["Too heavy", title, severity]);
  });

  test("is not one that only prepares a box", () => {
    expect(onClick('SetMessageBox("Two words"); log.Show("Two words");').messages).toEqual([]);
  });

  test("reads a text that a read-only field wraps", () => {
    const screen =
      winForm(`readonly Phrase full = new("The bin is full."); Phrase last = new("Old");
      void Go(object sender, EventArgs e) { MessageBox.Show(full.Text); MessageBox.Show(last.Text); }`);
    expect(textsOf(screen)).toEqual(["The bin is full."]);
    expect(screen.unresolved.at(-1).what).toContain("last.Text");
  });
});

test("a project's own look-up of a string resource gives that string", () => {
  const [screen] = surveyFiles({
    "app.rc": `STRINGTABLE\nBEGIN\nIDS_FULL "The bin is full."\nEND\nIDD_BIN DIALOG 0, 0, 90, 40\nBEGIN\nPUSHBUTTON "Add", IDOK, 4, 4, 40, 14\nEND\n`,
    "app.c": `INT_PTR CALLBACK BinProc(HWND h, UINT m, WPARAM w, LPARAM l) {
        if (m == WM_COMMAND) MessageBoxW(h, OwnString(IDS_FULL), L"Bin", MB_OK); return 0; }
      int WINAPI WinMain(HINSTANCE i, HINSTANCE p, LPSTR c, int n) {
        return DialogBox(i, MAKEINTRESOURCE(IDD_BIN), NULL, BinProc); }`,
  }).screens;
  expect(textsOf(screen)).toEqual(["{{i18n.IDS_FULL}}"]);
});
