// Windows takes either slash and any letter case, so references are written in ways that no other
// system follows. Each project has a namesake of the wanted file, nearer or earlier in the listing.
import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "./testing/survey.ts";

const program = (procedure, name = "TILL") =>
  `IDENTIFICATION DIVISION.\nPROGRAM-ID. ${name}.\nDATA DIVISION.\nWORKING-STORAGE SECTION.\n01 ANSWER PIC X.\nPROCEDURE DIVISION.\n${procedure}\n`.replace(
    /^/gm,
    "       ",
  );
const copying = (statement) => ({
  "src/till.cbl": program(`${statement}\nACCEPT ANSWER.`),
  "src/banner.cpy": '           DISPLAY "Wrong".',
  "shared/books/banner.cpy": '           DISPLAY "Right".',
});
const including = (extension, page) => ({
  [`shop/page.${extension}`]: `${page}<form><input name=q></form>`,
  "shop/head.inc": "<h1>Wrong</h1>",
  "inc/head.inc": "<h1>Right</h1>",
});
const XAML =
  'xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml"';
const dictionary = (text) =>
  `<ResourceDictionary ${XAML}><s:String x:Key="Name">${text}</s:String></ResourceDictionary>`;
const master = (text) =>
  `<%@ Master %><body><h1>${text}</h1><asp:ContentPlaceHolder ID="Main" runat="server"/></body>`;
const resourceScript = (path) => ({
  "app/till.rc": `#include "${path}"\nIDD_TILL DIALOG 0, 0, 99, 99\nCAPTION TITLE\nBEGIN\nEND`,
  "app/names.h": '#define TITLE "Wrong"',
  "sdk/common/names.h": '#define TITLE "Right"',
});

test.each([
  ["COPY with a relative path", copying(String.raw`COPY "..\SHARED\Books\BANNER.CPY".`)],
  ["COPY through the search path", copying(String.raw`COPY "BOOKS\BANNER".`)],
  ["COPY from a drive", copying(String.raw`COPY "F:\Books\Banner.cpy".`)],
  ["COPY of a library", copying("COPY BANNER OF BOOKS.")],
  [
    "CALL",
    {
      "till.cbl": program(String.raw`CALL "BIN\Banner.INT".` + "\nACCEPT ANSWER."),
      "banner.cbl": program('DISPLAY "Right".\nGOBACK.', "BANNER"),
    },
  ],
  ["#include in a resource script", resourceScript(String.raw`..\\SDK\\Common\\NAMES.H`)],
  ["#include through the search path", resourceScript(String.raw`Common\Names.h`)],
  [
    "#include in C",
    {
      "src/till.c": String.raw`#include <curses.h>
#include "..\INC\Names.H"
int main(void) { initscr(); mvprintw(1, 1, TITLE); getch(); }`,
      "src/names.h": '#define TITLE "Wrong"',
      "inc/names.h": '#define TITLE "Right"',
    },
  ],
  ["an ASP include", including("asp", String.raw`<!--#include file="..\INC\Head.INC"-->`)],
  ["a virtual ASP include", including("asp", String.raw`<!--#include virtual="\INC\Head.INC"-->`)],
  ["a PHP include", including("php", String.raw`<?php include '..\INC\Head.INC'; ?>`)],
  ["a JSP include", including("jsp", String.raw`<%@ include file="..\INC\Head.INC" %>`)],
  [
    "a master page",
    {
      "shop/Page.aspx": String.raw`<%@ Page MasterPageFile="~\LAYOUT\site.MASTER" %><asp:Content ContentPlaceHolderID="Main" runat="server"><input name="q"></asp:Content>`,
      "shop/Site.master": master("Wrong"),
      "Layout/Site.master": master("Right"),
    },
  ],
  [
    "a merged XAML dictionary",
    {
      "Views/Till.xaml": String.raw`<Window x:Class="Till" ${XAML}><Window.Resources><ResourceDictionary Source="..\TEXTS\names.XAML"/></Window.Resources><Label Content="{StaticResource Name}"/></Window>`,
      "Views/Names.xaml": dictionary("Wrong"),
      "Texts/Names.xaml": dictionary("Right"),
    },
  ],
  [
    "an accent that a Mac stored apart from its letter",
    {
      "page.asp": '<!--#include file="CABEÇALHO.inc"--><form><input name=q></form>',
      ["cabeçalho.inc".normalize("NFD")]: "<h1>Right</h1>",
    },
  ],
])("%s is followed", (_, files) => {
  const read = JSON.stringify(surveyFiles(files).screens);
  expect(read).toContain("Right");
  expect(read).not.toContain("Wrong");
});

const entryOf = (files) => surveyFiles(files).screens.find(({ entry }) => entry)?.at.file;
const basicForm = (name, inside = "") =>
  `VERSION 5.00\nBegin VB.Form ${name}\n${inside}End\nAttribute VB_Name = "${name}"\n`;

test("a .vbp names its startup form in any case", () => {
  expect(
    entryOf({
      "SHOP.VBP":
        'Type=Exe\r\nForm=FORMS\\ABOUT.FRM\r\nForm=FORMS\\TILL.FRM\r\nStartup="FRMTILL"\r\n',
      "Forms/About.frm": basicForm("frmAbout"),
      "Forms/Till.frm": basicForm("frmTill"),
    }),
  ).toBe("Forms/Till.frm");
});

test("a VB6 form finds its .frx in any case", () => {
  const { screens } = surveyFiles({
    "Till.frm": basicForm("frmTill", 'Begin VB.Label Note\nCaption = $"TILL.FRX":0000\nEnd\n'),
    "till.frx": Buffer.from("\x05\0\0\0Right", "latin1"),
  });
  expect(widgetsOf(screens[0]).Note.text).toBe("Right");
});

test("a .dpr names its units, and a unit its form, in any case", () => {
  const form = (name) => ({
    [`Forms/${name.toUpperCase()}.DFM`]: `object ${name}Form: T${name}Form\nCaption = '${name}'\nend`,
    [`Forms/${name}.pas`]: `unit ${name};\ninterface\ntype T${name}Form = class(TForm) end;\nimplementation\nend.`,
  });
  expect(
    entryOf({
      "Shop.dpr": String.raw`program Shop; uses ABOUT in 'FORMS\about.PAS', TILL in 'FORMS\till.PAS';
begin Application.CreateForm(TTILLFORM, TILLFORM); Application.Run; end.`,
      ...form("About"),
      ...form("Till"),
    }),
  ).toBe("Forms/TILL.DFM");
});

test("the parts of a Windows Forms class find each other in any case", () => {
  const { screens } = surveyFiles({
    "Shop.csproj": String.raw`<Project><ItemGroup><Compile Include="FORMS\till.cs"/></ItemGroup></Project>`,
    "Forms/Till.cs": "partial class Till : Form { }",
    "Forms/TILL.designer.CS":
      'partial class Till { void InitializeComponent() { resources.ApplyResources(this, "$this"); } }',
    "Forms/till.RESX": '<root><data name="$this.Text"><value>Right</value></data></root>',
  });
  expect(screens.map(({ title }) => title)).toEqual(["Right"]);
});

test.each([
  "Forms\\Spare\\",
  ".\\forms\\spare",
  "./Forms/Spare/",
  "Forms\\Spare\\*.frm",
  "Till \\[1\\].frm",
])("config.yaml excludes by %s", (pattern) => {
  const files = { "Forms/Till.frm": basicForm("A"), "Forms/Spare/Till [1].frm": basicForm("B") };
  const keys = (config) => surveyFiles(files, config).screens.map(({ name }) => name);
  expect(keys({})).toHaveLength(2);
  expect(keys({ exclude: [pattern] })).toEqual(["A"]);
});
