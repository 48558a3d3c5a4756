import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

const SCRIPT = `IDD_MAIN DIALOGEX 0, 0, 200, 80\nFONT 8, "MS Shell Dlg"\n{
  GROUPBOX "Order", -1, 4, 4, 100, 40\n EDITTEXT IDC_SUM, 8, 12, 40, 16\n PUSHBUTTON "Pick", IDC_PICK, 120, 8, 40, 16\n}
IDD_PICK DIALOG 0, 0, 9, 9\nBEGIN\nEND\nSTRINGTABLE { IDS_BIG "Over %d." }`;

test("dialog units become pixels, and a group box holds what lies inside it", () => {
  const [screen] = surveyFiles({ "a.rc": SCRIPT }).screens;
  expect(widgetsOf(screen)["Group#1"].children).toMatchObject([
    { id: "IDC_SUM", bounds: { x: 6, y: 13, width: 60, height: 26 } },
  ]);
});

test("MFC's message map, DDX and DDV are read", () => {
  const code = `class CMain : public CDialog { enum { IDD = IDD_MAIN }; }; class CPick : public CDialog { enum { IDD = IDD_PICK }; };
BEGIN_MESSAGE_MAP(CMain, CDialog)\n ON_BN_CLICKED(IDC_PICK, &CMain::OnPick)\nEND_MESSAGE_MAP()
void CMain::DoDataExchange(CDataExchange* p) { DDX_Text(p, IDC_SUM, m_sum); DDV_MinMaxInt(p, m_sum, 1, 45); }
void CMain::OnPick() { CPick pick; pick.DoModal(); }`;
  const { detection, screens } = surveyFiles({ "a.rc": SCRIPT, "a.cpp": code });
  expect(detection.origin).toBe("win32-mfc");
  expect(widgetsOf(screens[0]).IDC_SUM).toMatchObject({
    binding: "m_sum",
    constraints: { min: 1, max: 45 },
  });
  expect(screens[0].transitions).toMatchObject([
    { kind: "modal", to: "a.rc#IDD_PICK", control: "IDC_PICK" },
  ]);
});

test("each case of a dialog procedure is the handler of its control", () => {
  const code = `INT_PTR Proc(HWND h, UINT m, WPARAM w, LPARAM l) { switch (m) { case WM_COMMAND: switch (LOWORD(w)) {
    case IDC_PICK: MessageBox(h, _T("All ") _T("done."), 0, 0); EndDialog(h, 0); break; } } }
    int WinMain() { DialogBox(0, MAKEINTRESOURCE(IDD_MAIN), 0, Proc); }`;
  const [screen] = surveyFiles({ "a.rc": SCRIPT, "a.c": code }).screens;
  expect(screen.messages).toMatchObject([{ text: "All done.", handler: "Proc(IDC_PICK)" }]);
  expect(screen.transitions).toMatchObject([{ kind: "exit", control: "IDC_PICK" }]);
});

test("a Shift-JIS character that ends in a backslash keeps its closing quote", () => {
  const script = '#pragma code_page(932)\nA DIALOG 0,0,9,9\nCAPTION "\x95\x5c"\nBEGIN\nEND';
  expect(surveyFiles({ "a.rc": Buffer.from(script, "latin1") }).screens[0].title).toBe("表");
});

test("a message in a function of the procedure's own file is listed once", () => {
  const code = `void save(HWND h) { MessageBox(h, "Saved.", 0, 0); }
    INT_PTR Proc(HWND h, UINT m, WPARAM w) { if (m == WM_COMMAND) save(h); }
    int WinMain() { DialogBox(0, MAKEINTRESOURCE(IDD_MAIN), 0, Proc); }`;
  const [screen] = surveyFiles({ "a.rc": SCRIPT, "a.c": code }).screens;
  expect(screen.messages).toMatchObject([{ text: "Saved.", at: { line: 1 } }]);
});
