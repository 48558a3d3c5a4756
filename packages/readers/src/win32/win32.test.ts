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

const mfc = (
  members,
  body,
) => `class CMain : public CDialog { enum { IDD = IDD_MAIN }; ${members} };
BEGIN_MESSAGE_MAP(CMain, CDialog)\n ON_COMMAND(ID_NEW, &CMain::OnNew)\nEND_MESSAGE_MAP()
void CMain::OnNew() { EndDialog(0); }
BOOL CMain::OnInitDialog() { ${body} }`;

test("a toolbar's buttons are commands, named by the string table, above the design", () => {
  const bar = `IDR_BAR TOOLBAR 16, 15\nBEGIN\n BUTTON ID_NEW\n SEPARATOR\n BUTTON ID_CUT\nEND
STRINGTABLE { ID_NEW "Start an order\\nNew" }`;
  const [screen] = surveyFiles({
    "a.rc": `${SCRIPT}\n${bar}`,
    "a.cpp": mfc("", "m_bar.LoadToolBar(IDR_BAR);"),
  }).screens;
  const widgets = widgetsOf(screen);
  expect(widgets["IDR_BAR.Toolbar"].children).toMatchObject([
    { id: "ID_NEW", text: "New", hint: "Start an order", bounds: { x: 0, width: 23, height: 22 } },
    { role: "separator" },
    { id: "ID_CUT", bounds: { x: 31 } },
  ]);
  expect(widgets.IDC_PICK.bounds.y).toBe(13 + 22);
  expect(screen.transitions).toMatchObject([{ control: "ID_NEW" }]);
});

test("a control that MFC creates has its rectangle, or else is flagged and lies below the design", () => {
  const body = `m_more.Create(_T("&More"), WS_CHILD | WS_VISIBLE | BS_AUTOCHECKBOX, CRect(10, 90, 110, 110), this, IDC_MORE);
    CRect all(0, 0, 5, 5); GetClientRect(&all);
    m_rows.Create(WS_CHILD | WS_VISIBLE | LVS_REPORT, all, this, 7); m_rows.InsertColumn(0, _T("Item"));
    m_tip.Create(this);`;
  const [screen] = surveyFiles({
    "a.rc": SCRIPT,
    "a.cpp": mfc("CButton m_more; CListCtrl m_rows; CToolTipCtrl m_tip;", body),
  }).screens;
  expect(screen.body.root.children.slice(2)).toMatchObject([
    {
      id: "IDC_MORE",
      role: "checkBox",
      text: "More",
      bounds: { x: 10, y: 90, width: 100, height: 20 },
    },
    { id: "m_rows", role: "grid", columns: [{ title: "Item" }], bounds: { y: 134 } },
  ]);
  expect(screen.unresolved).toMatchObject([{ what: expect.stringContaining("place of m_rows") }]);
});

test("columns are read from an LVCOLUMN, however it is sent", () => {
  const script =
    'IDD_A DIALOG 0,0,99,99\n{ CONTROL "", IDC_ROWS, "SysListView32", LVS_REPORT, 0,0,90,90 }';
  const code = `HWND rows; const wchar_t* TITLES[] = { L"Net", L"Tax" };
    void fill() { LVCOLUMN c; c.pszText = (LPWSTR)L"Item"; ListView_InsertColumn(rows, 0, &c);
      c.pszText = L"Count"; SendMessage(rows, LVM_INSERTCOLUMN, 1, LPARAM(&c));
      for (int i = 0; i < 2; i++) { c.pszText = TITLES[i]; ListView_InsertColumn(rows, i + 2, &c); } }
    INT_PTR Proc(HWND h, UINT m) { if (m == WM_INITDIALOG) { rows = GetDlgItem(h, IDC_ROWS); fill(); } }
    int WinMain() { DialogBox(0, MAKEINTRESOURCE(IDD_A), 0, Proc); }`;
  const [screen] = surveyFiles({ "a.rc": script, "a.c": code }).screens;
  expect(widgetsOf(screen).IDC_ROWS.columns.map(({ title }) => title)).toEqual([
    "Item",
    "Count",
    "Net",
    "Tax",
  ]);
  expect(screen.unresolved).toEqual([]);
});

test("a dialog with two bases hides itself, picks a file, and shows a keyed message's own text", () => {
  const code = `class Pane { void display(bool on) { ::ShowWindow(_hSelf, on ? SW_SHOW : SW_HIDE); } };
    class Sheet : public Pane { }; void Sheet::display(bool on) const { Pane::display(on); }
    class Job { }; class Words { int messageBox(const char* tag, HWND h, const wchar_t* defaultMessage, const wchar_t* title); };
    int Words::messageBox(const char* tag, HWND h, const wchar_t* defaultMessage, const wchar_t* title) { return show(tag); }
    class RunDlg : public Job, public Sheet { };
    void RunDlg::open() { create(IDD_MAIN, proc); }
    INT_PTR RunDlg::proc(UINT m, WPARAM wParam) { switch (m) { case WM_COMMAND: switch (wParam) {
      case IDC_SUM: display(true); words()->messageBox("NoSum", _hSelf, L"Give a sum.", L"Run"); return 1;
      case IDC_PICK: GetOpenFileName(&file); display(false); return 1; } } }`;
  const [screen] = surveyFiles({ "a.rc": SCRIPT, "a.cpp": code, "0.h": "class Pane;" }).screens;
  expect(screen.messages).toMatchObject([{ text: "Give a sum.", title: "Run" }]);
  expect(screen.transitions).toMatchObject([
    { kind: "external", to: "OpenFileDialog", control: "IDC_PICK" },
    { kind: "back", control: "IDC_PICK" },
  ]);
});

test("a child window whose style is in a variable is no screen", () => {
  const code = `void bar(HWND h) { RegisterClass(&c); DWORD style = WS_CHILD; CreateWindow("bar", "", style, 0, 0, 9, 9, h, 0, 0, 0);
    AppendMenu(menu, 0, 1, "Cut"); }`;
  expect(surveyFiles({ "a.rc": SCRIPT, "a.c": code }).screens).toHaveLength(2);
});

test("a label's handle is not its text, and another window's submenu is not a context menu", () => {
  const script = 'IDD_A DIALOG 0,0,99,99\n{ LTEXT "", IDC_NOTE, 0,0,90,9 }';
  const code = `HWND note; INT_PTR Proc(HWND h, UINT m) { if (m == WM_INITDIALOG) { note = GetDlgItem(h, IDC_NOTE);
    SetWindowText(note, "Ready"); HMENU run = GetSubMenu(bar, 2); AppendMenu(run, 0, 1, "Again"); } }
    int WinMain() { DialogBox(0, MAKEINTRESOURCE(IDD_A), 0, Proc); }`;
  const [screen] = surveyFiles({ "a.rc": script, "a.c": code }).screens;
  expect(screen.body.root.children).toMatchObject([{ id: "IDC_NOTE", text: "Ready" }]);
});

test("a frame has its menu's toolbar only if code loads it", () => {
  const script = `IDR_MAINFRAME MENU { POPUP "File" { MENUITEM "New", ID_NEW } }\nIDR_MAINFRAME TOOLBAR 16, 15 { BUTTON ID_NEW }`;
  const rolesWith = (body) =>
    surveyFiles({
      "a.rc": script,
      "a.cpp": `int CFrame::OnCreate() { ${body} }`,
    }).screens[0].body.root.children.map(({ role }) => role);
  expect(rolesWith("")).toEqual(["menuBar", "canvas"]);
  expect(rolesWith("m_bar.LoadToolBar(IDR_MAINFRAME);")).toEqual(["menuBar", "toolbar", "canvas"]);
});

test("a balloon has its icon, and a wrapped picker is a system dialog", () => {
  const body = `if (bad) ShowEditBalloon(IDC_SUM, L"No sum", L"Order", TTI_ERROR);
    CComPtr<IFileOpenDialog> files; files->Show(0); CBrowseFolder folders; folders.Show(0);`;
  const [screen] = surveyFiles({ "a.rc": SCRIPT, "a.cpp": mfc("", body) }).screens;
  expect(screen.messages).toMatchObject([{ text: "No sum", title: "Order", severity: "error" }]);
  expect(screen.transitions.flatMap(({ to }) => to ?? [])).toEqual([
    "IFileOpenDialog",
    "FolderDialog",
  ]);
});

test("a helper is followed when the call leaves out what its header gives defaults for", () => {
  const [screen] = surveyFiles({
    "a.rc": SCRIPT,
    "a.cpp": mfc("", 'Tell(L"Full"); Tell(L"Quiet", false);'),
    "tell.h": "void Tell(LPCWSTR text, bool loud = true);",
    "tell.cpp": "void Tell(LPCWSTR text, bool loud) { if (loud) AfxMessageBox(text); }",
  }).screens;
  expect(screen.messages).toMatchObject([{ text: "Full" }]);
});
