import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Config } from "@screens/model";
import { expect, onTestFinished, test } from "vitest";
import { ORIGINS } from "../origins.ts";
import { surveyProject } from "../survey.ts";

function tree(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "detect-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

function detect(files: Record<string, string>, config = {}, inventory?: string) {
  const hint = inventory === undefined ? undefined : { file: "inventory.md", text: inventory };
  return surveyProject(tree(files), Config.parse(config), { inventory: hint }).detection;
}

const cobol = (data: string, procedure: string) =>
  [
    "IDENTIFICATION DIVISION.",
    "PROGRAM-ID. TILL.",
    "DATA DIVISION.",
    "WORKING-STORAGE SECTION.",
    "01 PICK PIC X.",
    ...data.split("\n"),
    "PROCEDURE DIVISION.",
    ...procedure.split("\n").map((line) => `    ${line}`),
    "    STOP RUN.",
  ]
    .map((line) => `       ${line}\n`)
    .join("");
const unit = (name: string) =>
  `unit ${name};\ninterface\ntype T${name} = class(TForm) end;\nimplementation\nend.`;
const form = (name: string) =>
  `object ${name}: T${name}\n  Caption = 'Till'\n  ClientWidth = 200\n  object Pay: TButton\n  end\nend\n`;
const vb6 = (name: string) =>
  `VERSION 5.00\nBegin VB.Form ${name}\n   Caption = "Till"\nEnd\nAttribute VB_Name = "${name}"\n`;
const DIALOG =
  'IDD_TILL DIALOGEX 0, 0, 100, 50\nCAPTION "Till"\nBEGIN\n  PUSHBUTTON "Pay",1,5,5,40,14\nEND\n';
const LAYOUT =
  '<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"><Button android:text="Pay"/></LinearLayout>';
const STORYBOARD =
  '<document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB"><scenes><scene><objects><viewController id="a" customClass="Till"><view key="view" id="b"><subviews><label text="Pay" id="c"/></subviews></view></viewController></objects></scene></scenes></document>';
const PAGE = '<html><body><h1>Till</h1><form><input name="sum"></form></body></html>';
const JQUERY_PAGE = PAGE.replace(
  "<body>",
  '<head><script src="jquery.min.js"></script></head><body>',
);

const SAMPLES: Record<string, Record<string, string>> = {
  "cobol-ansi-tui": { "till.cob": cobol("", 'DISPLAY X"1B" "[2J" "Till"\nACCEPT PICK') },
  "cobol-screen-section": {
    "till.cbl": cobol(
      'SCREEN SECTION.\n01 MENU.\n   05 LINE 1 COLUMN 2 VALUE "Till".\n   05 LINE 2 COLUMN 2 PIC X TO PICK.',
      "DISPLAY MENU\nACCEPT MENU",
    ),
  },
  "ncurses-c": {
    "till.c": '#include <ncurses.h>\nint main() { initscr(); mvprintw(1, 1, "Till"); getch(); }',
  },
  "delphi-vcl": { "Till.dfm": form("Till"), "Till.pas": unit("Till") },
  "delphi-firemonkey": { "Till.fmx": form("Till"), "Till.pas": unit("Till") },
  vb6: { "Till.frm": vb6("Till") },
  "vbnet-winforms": {
    "Till.Designer.vb":
      'Partial Class Till\n  Inherits System.Windows.Forms.Form\n  Private Sub InitializeComponent()\n    Me.ClientSize = New System.Drawing.Size(9, 9)\n    Me.Text = "Till"\n  End Sub\nEnd Class',
  },
  "csharp-winforms": {
    "Till.cs":
      'using System.Windows.Forms;\npartial class Till : Form { void InitializeComponent() { this.ClientSize = new Size(9, 9); this.Text = "Till"; } }',
  },
  "csharp-wpf": {
    "Till.xaml":
      '<Window x:Class="Shop.Till" xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml"><Grid/></Window>',
  },
  "win32-mfc": {
    "Till.rc": DIALOG,
    "Till.cpp": "#include <afxwin.h>\nBEGIN_MESSAGE_MAP(CTill, CDialog)\nEND_MESSAGE_MAP()",
  },
  "win32-raw": {
    "Till.rc": DIALOG,
    "Till.cpp": "int WINAPI WinMain() { DialogBox(0, MAKEINTRESOURCE(IDD_TILL), 0, 0); }",
  },
  "asp-classic": { "till.asp": `<%@ Language=VBScript %>${PAGE}` },
  "aspnet-webforms": {
    "Till.aspx":
      '<%@ Page Language="C#" %><form runat="server"><asp:Button runat="server" Text="Pay"/></form>',
  },
  jsp: { "till.jsp": `<%@ page language="java" %>${PAGE}` },
  "php-server-rendered": { "till.php": `<?php $sum = 1; ?>${PAGE}` },
  "html-legacy-jquery": { "till.html": JQUERY_PAGE },
  "android-xml-java": {
    "res/layout/till.xml": LAYOUT,
    "Till.java":
      "class Till extends Activity { void onCreate() { setContentView(R.layout.till); } }",
  },
  "android-xml-kotlin": {
    "res/layout/till.xml": LAYOUT,
    "Till.kt":
      "class Till : AppCompatActivity() { override fun onCreate() { setContentView(R.layout.till) } }",
  },
  "android-compose": { "Till.kt": '@Composable\nfun TillScreen() { Text("Till") }' },
  "ios-xib-objc": {
    "Main.storyboard": STORYBOARD,
    "Till.h": "@interface Till : UIViewController\n@end",
    "Till.m": "@implementation Till\n@end",
  },
  "ios-xib-swift": {
    "Main.storyboard": STORYBOARD,
    "Till.swift": "class Till: UIViewController {}",
  },
  "ios-swiftui": {
    "Till.swift": 'import UIKit\nstruct Till: View { var body: some View { Text("Till") } }',
  },
  flutter: {
    "lib/till.dart":
      "import 'package:flutter/material.dart';\nclass Till extends StatelessWidget {}",
  },
  "react-class": { "till.js": "class Till extends React.Component { render() { return <p/>; } }" },
  "react-hooks": { "till.jsx": "function Till() { const [sum] = useState(0); return <p/>; }" },
};

test.each([...ORIGINS.keys()])("%s is confirmed, with a file and line as evidence", (origin) => {
  const files = SAMPLES[origin];
  const { candidates, ...verdict } = detect(files);
  expect(verdict).toMatchObject({ origin, confidence: "confirmed", screens: 1 });
  const [{ file, line }] = candidates[0].evidence;
  expect(files[file].split("\n")[line - 1]).toBeDefined();
});

test("interactive COBOL without escapes is inferred, and batch COBOL has no interface", () => {
  expect(detect({ "a.cob": cobol("", 'DISPLAY "Till"\nACCEPT PICK') })).toMatchObject({
    origin: "cobol-ansi-tui",
    confidence: "inferred",
  });
  expect(detect({ "a.cob": cobol("", 'DISPLAY "Done"\nACCEPT PICK FROM DATE') })).toMatchObject({
    origin: "none",
    confidence: null,
    screens: 0,
  });
});

test("two platforms with a real share each are ambiguous, until a person chooses", () => {
  const files = { ...SAMPLES["asp-classic"], ...SAMPLES["aspnet-webforms"] };
  expect(detect(files).confidence).toBe("ambiguous");
  expect(detect(files, { origin: "aspnet-webforms" })).toMatchObject({
    origin: "aspnet-webforms",
    confidence: "confirmed",
  });
});

test("one stray screen does not make the verdict ambiguous", () => {
  const forms = Object.fromEntries(["A", "B", "C", "D"].map((name) => [`${name}.frm`, vb6(name)]));
  expect(detect({ ...forms, ...SAMPLES["delphi-vcl"] })).toMatchObject({
    origin: "vb6",
    confidence: "confirmed",
    screens: 5,
  });
});

test("a build file breaks a tie, and is shown as evidence", () => {
  const { origin, candidates } = detect({
    ...SAMPLES.vb6,
    ...SAMPLES["delphi-vcl"],
    "Till.vbp": "Form=Till.frm",
  });
  expect(origin).toBe("vb6");
  expect(candidates[0].evidence).toContainEqual({
    file: "Till.vbp",
    line: 1,
    signature: "build file",
  });
});

test("Java beside Kotlin is one Android project", () => {
  const kotlin = { "Pay.kt": SAMPLES["android-xml-kotlin"]["Till.kt"].replace("Till", "Pay") };
  expect(detect({ ...SAMPLES["android-xml-java"], ...kotlin })).toMatchObject({
    confidence: "confirmed",
    screens: 2,
  });
});

test("a server origin wins over the static pages beside it", () => {
  const files = { ...SAMPLES.jsp, "a.html": JQUERY_PAGE, "b.html": JQUERY_PAGE };
  expect(detect(files)).toMatchObject({ origin: "jsp", confidence: "confirmed" });
});

test("Flutter's generated runners are left out, with the reason", () => {
  const detection = detect({
    ...SAMPLES.flutter,
    "pubspec.yaml": "name: till",
    "ios/Main.storyboard": STORYBOARD,
  });
  expect(detection).toMatchObject({ origin: "flutter", confidence: "confirmed", screens: 1 });
  expect(detection.leftOut).toContainEqual({
    path: "ios/",
    reason: "a runner that Flutter generates",
  });
});

test.each([
  ["a CICS map", { "till.bms": "TILL     DFHMDI SIZE=(24,80)" }],
  ["Vue", { "Till.vue": "<template><p>Till</p></template>" }],
  ["a Blade template", { "till.blade.php": "@extends('shop')\n<div>Till</div>" }],
])("%s is an interface that we cannot read, not the lack of one", (_, files) => {
  expect(detect(files)).toMatchObject({
    origin: "unknown",
    screens: 1,
    candidates: [{ readable: false }],
  });
});

test("with the source absent, inventory.md alone gives a GAP verdict", () => {
  const { origin, confidence, candidates } = detect(
    {},
    {},
    "# Inventário\n\n- Linguagem: Visual Basic 6",
  );
  expect([origin, confidence]).toEqual(["vb6", "gap"]);
  expect(candidates[0].evidence[0]).toMatchObject({ file: "inventory.md", line: 3 });
});

test("inventory.md does not outvote source that draws nothing", () => {
  expect(
    detect({ "api.php": "<?php echo json_encode([]);" }, {}, "A PHP backend for a React shop")
      .origin,
  ).toBe("none");
});

test("vendored and backup folders are left out, unless the config includes them", () => {
  const files = { "A.frm": vb6("A"), "Backup/B.frm": vb6("B"), "vendor/grid/C.frm": vb6("C") };
  expect(detect(files)).toMatchObject({
    screens: 1,
    leftOut: [
      { path: "Backup/", reason: "backup copy" },
      { path: "vendor/", reason: "vendored code" },
    ],
  });
  expect(detect(files, { include: ["vendor/grid/"] }).screens).toBe(2);
  expect(detect(files, { include: ["vendor/grid/"], exclude: ["A.frm"] }).screens).toBe(1);
});

test("an application that lives in a folder called demo is still found", () => {
  expect(detect({ "demo/Till.frm": vb6("Till") }).origin).toBe("vb6");
});

test("a Java package called backup is not a backup", () => {
  const { "Till.java": java, ...rest } = SAMPLES["android-xml-java"];
  expect(detect({ ...rest, "src/main/java/shop/backup/Till.java": java }).screens).toBe(1);
});

test("a symbolic link is not followed", () => {
  const root = tree({});
  symlinkSync(tree(SAMPLES.vb6), join(root, "elsewhere"));
  expect(surveyProject(root, Config.parse({})).detection).toMatchObject({
    origin: "none",
    leftOut: [{ reason: "symbolic link" }],
  });
});
