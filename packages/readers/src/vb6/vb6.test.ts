import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

const form = (name, design, code = "") =>
  `VERSION 5.00\nBegin VB.Form ${name}\n${design}\nEnd\nAttribute VB_Name = "${name}"\n${code}`;
const control = (type, name, ...rows) => `Begin ${type} ${name}\n${rows.join("\n")}\nEnd`;

test("a control that is parked for another page is placed on that page, in pixels", () => {
  const field = control(
    "VB.TextBox",
    "txt",
    "Index = 1",
    "Left = -74850",
    "Top = 600",
    "Width = 1500",
    "Height = 300",
  );
  const tabs = control(
    "TabDlg.SSTab",
    "tab",
    "Width = 3000",
    "Tabs = 2",
    'Tab(1).Control(0)= "txt(1)"',
    field,
  );
  const [screen] = surveyFiles({ "A.frm": form("A", tabs) }).screens;
  expect(widgetsOf(screen)["tab.Tab(1)"].children).toMatchObject([
    { id: "txt(1)", bounds: { x: 10, y: 20, width: 100, height: 20 } },
  ]);
});

test("a panel that is flooded is a progress bar", () => {
  const panels = [
    control("Threed.SSPanel", "gauge", "FloodType = 1"),
    control("Threed.SSPanel", "plain", "FloodType = 0"),
  ];
  const { gauge, plain } = widgetsOf(
    surveyFiles({ "A.frm": form("A", panels.join("\n")) }).screens[0],
  );
  expect([gauge.role, plain.role]).toEqual(["progress", "panel"]);
});

test("helpers, default properties and control arrays are followed", () => {
  const design = [
    control("VB.TextBox", "txtName"),
    control("VB.Label", "lblRow", "Index = 0"),
    control("VB.Menu", "mnu", "Index = 0", 'Caption = "&Save"'),
    control("VB.Menu", "mnu", "Index = 1", 'Caption = "Find"', "Shortcut = +{F3}"),
  ].join("\n");
  const code = `Sub Form_Load()\nFor i = 1 To 9\nLoad lblRow(i)\nNext\nEnd Sub
    Sub mnu_Click(Index As Integer)\nSelect Case Index
    Case 0: If txtName = "" Then Tell "Give a name." : Exit Sub
    Case 1: Go B, vbModal\nEnd Select\nEnd Sub`;
  const helpers =
    "Sub Tell(s As String)\nMsgBox s\nEnd Sub\nSub Go(f As Form, mode)\nf.Show mode\nEnd Sub";
  const [screen] = surveyFiles({
    "A.frm": form("A", design, code),
    "B.frm": form("B", ""),
    "M.bas": helpers,
  }).screens;
  expect(screen.validations).toMatchObject([
    { rule: "required", field: "txtName", message: "Give a name." },
  ]);
  expect(screen.transitions).toMatchObject([{ kind: "modal", to: "B.frm", control: "mnu(1)" }]);
  expect(widgetsOf(screen)).toMatchObject({
    "mnu(1)": { shortcut: "Shift+F3" },
    "lblRow(0)": { repeat: "For i = 1 To 9" },
  });
});

test("a font's charset gives the code page, and a missing .frx is listed", () => {
  const design = `Caption = "\xc4\xe0"\nBeginProperty Font\nCharset = 204\nEndProperty\n${control("VB.Label", "lbl", 'Caption = $"A.frx":0000')}`;
  const [screen] = surveyFiles({ "A.frm": Buffer.from(form("A", design), "latin1") }).screens;
  expect(screen.title).toBe("Да");
  expect(screen.unresolved).toMatchObject([
    { what: "Its caption is stored in A.frx, which is missing" },
  ]);
});

test("a module turns a page and shows help, and a silent mark on a field is unresolved", () => {
  const design = [
    control("TabDlg.SSTab", "pages", "Width = 3000", "Tabs = 2"),
    control("VB.TextBox", "zip", "Width = 900"),
  ];
  const code = `Sub zip_GotFocus()\nTurn pages, 1\nEnd Sub
Sub zip_Click()\npages.Tab = 1\nEnd Sub
Sub zip_LostFocus()\nIf Len(zip) < 5 Then zip.BackColor = vbRed\nEnd Sub
Sub Form_KeyUp(key)\nIf key = vbKeyF1 Then ShowHelp 3\nEnd Sub`;
  const [screen] = surveyFiles({
    "A.frm": form("A", design.join("\n"), code),
    "Shared.bas":
      "Sub Turn(strip, page)\nWith strip\n.Tab = page\nEnd With\nEnd Sub\nSub ShowHelp(topic)\nviewer.Go topic\nEnd Sub",
  }).screens;
  expect(widgetsOf(screen).pages.children.map(({ selectedWhen }) => selectedWhen)).toEqual([
    undefined,
    "(after zip_Click) Or (after zip_GotFocus)",
  ]);
  expect(screen.transitions).toMatchObject([
    { kind: "external", to: "help", when: "key = vbKeyF1" },
  ]);
  expect(screen.unresolved).toMatchObject([{ what: expect.stringContaining("tests zip") }]);
});
