// The smallest project of each origin.
export const cobol = (data: string, procedure: string) =>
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
export const vb6 = (name: string) =>
  `VERSION 5.00\nBegin VB.Form ${name}\n   Caption = "Till"\nEnd\nAttribute VB_Name = "${name}"\n`;
const DIALOG =
  'IDD_TILL DIALOGEX 0, 0, 100, 50\nCAPTION "Till"\nBEGIN\n  PUSHBUTTON "Pay",1,5,5,40,14\nEND\n';
const LAYOUT =
  '<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"><Button android:text="Pay"/></LinearLayout>';
export const STORYBOARD =
  '<document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB"><scenes><scene><objects><viewController id="a" customClass="Till"><view key="view" id="b"><subviews><label text="Pay" id="c"/></subviews></view></viewController></objects></scene></scenes></document>';
const PAGE = '<html><body><h1>Till</h1><form><input name="sum"></form></body></html>';
export const JQUERY_PAGE = PAGE.replace(
  "<body>",
  '<head><script src="jquery.min.js"></script></head><body>',
);

export const SAMPLES: Record<string, Record<string, string>> = {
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
      '<Window x:Class="Shop.Till" xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml" Title="Till"><Grid/></Window>',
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
