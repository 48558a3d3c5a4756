// Files that would take all the memory or all day, each beside a sound form that must still be read.
import { spawnSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, CONFIG, form, Legacy } from "../testing/legacy.ts";

const ANDROID = 'xmlns:android="http://schemas.android.com/apk/res/android"';
const XAML =
  'xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml"';
const FIELD = "<form><input name=q></form>";

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
const nested = (open, close, inside = "") => open.repeat(5000) + inside + close.repeat(5000);
const fixedFormat = (text) => text.replace(/^/gm, "           ");
const cobol = (procedure, data = "") =>
  fixedFormat(
    `IDENTIFICATION DIVISION.\nPROGRAM-ID. P.\nDATA DIVISION.\nWORKING-STORAGE SECTION.\n01 ANSWER PIC X.\n${data}\nPROCEDURE DIVISION.\nDISPLAY "Code:".\nACCEPT ANSWER.\n${procedure}`,
  );
const curses = (before, inside = "") =>
  `#include <curses.h>\n${before}\nint main(void) { initscr(); mvprintw(1, 1, "Code:"); getch(); ${inside} }`;
const dialog = (before, inside = "") => `${before}\nIDD_A DIALOG 0, 0, 9, 9\nBEGIN\n${inside}\nEND`;
const layout = (inside) => `<LinearLayout ${ANDROID}>${inside}</LinearLayout>`;
const activity = (name) =>
  `class A extends Activity { void onCreate() { setContentView(R.layout.${name}); } }`;
const xaml = (root, name, inside) => `<${root} x:Class="${name}" ${XAML}>${inside}</${root}>`;
const basic = (kind, name, inside) =>
  `VERSION 5.00\nBegin VB.${kind} ${name}\n${inside}End\nAttribute VB_Name = "${name}"\n`;
/** Forty files, each of which holds the next one twice. */
const doubling = (name, write) =>
  Object.fromEntries(times(40, (level) => [name(level), write(level + 1, level)]));
const DOUBLING_MACROS = `#define M40 "x"\n${times(40, (level) => `#define M${level} "x" M${level + 1} M${level + 1}`).join("\n")}`;

/** Scans within 512 MB of heap and the test's time, and gives what was said of each file. */
function scanned(legacy: Legacy) {
  legacy.write(form("Till"));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=512", BIN, "scan", "--origin", "delphi-vcl", "--json"],
    { cwd: legacy.root, encoding: "utf8", timeout: 55_000 },
  );
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(legacy.screens()).toHaveProperty("till");
  const { diagnostics, leftOut, screens } = JSON.parse(stdout);
  const said = diagnostics.map(({ file, message }) => `${file}: ${message}`).join("\n");
  return { said, leftOut, screens };
}

test("files that include themselves or each other are read once", () => {
  const cycles = {
    "a.cbl": cobol("COPY ONE."),
    "one.cpy": fixedFormat("COPY TWO."),
    "two.cpy": fixedFormat("COPY ONE."),
    "a.c": curses('#include "one.h"'),
    "a.rc": dialog('#include "one.h"\n#include "a.rc"'),
    "one.h": '#include "two.h"\n#define A B\n#define B A',
    "two.h": '#include "one.h"',
    "a.php": `<?php include "one.php"; ?>${FIELD}`,
    "one.php": '<?php include "one.php";',
    "a.asp": `<!--#include file="one.inc"--><link rel=stylesheet href=one.css>${FIELD}`,
    "one.inc": '<!--#include file="one.inc"-->',
    "one.css": '@import "one.css";',
    "a.jsp": `<%@ include file="one.jspf" %>${FIELD}`,
    "one.jspf": '<%@ include file="one.jspf" %>',
    "A.java": activity("a"),
    "res/layout/a.xml": layout('<include layout="@layout/a"/>'),
    "A.xaml": xaml(
      "Window",
      "A",
      '<Window.Resources><ResourceDictionary Source="One.xaml"/></Window.Resources><Label Content="{StaticResource None}"/>',
    ),
    "One.xaml": `<ResourceDictionary ${XAML} Source="One.xaml"/>`,
    "A.frm": basic("Form", "A", "Begin Shop.One X\nEnd\n"),
    "One.ctl": basic("UserControl", "One", "Begin Shop.One X\nEnd\n"),
    ...form("Hen", { base: "Egg" }),
    ...form("Egg", { base: "Hen" }),
  };
  const legacy = new Legacy(cycles);
  expect(scanned(legacy).said).toBe("");
  const files = Object.values(legacy.screens()).map((screen) => screen.split(" ")[1]);
  expect(files).toEqual(
    expect.arrayContaining(Object.keys(cycles).filter((file) => /^a\.(?!java)/i.test(file))),
  );
});

test("links that loop are not followed", () => {
  const legacy = new Legacy({});
  const links = { here: ".", "Ping.dfm": "Pong.dfm", "Pong.dfm": "Ping.dfm" };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, legacy.path(link));
  const { leftOut, screens } = scanned(legacy);
  expect(screens).toBe(1);
  expect(leftOut).toEqual(
    Object.keys(links)
      .sort()
      .map((path) => ({ path, reason: "symbolic link" })),
  );
});

test("a document's own entities stay as they are written", () => {
  const entities = times(40, (level) => `<!ENTITY e${level} "&e${level + 1};&e${level + 1};">`);
  const legacy = new Legacy({
    "A.xaml": `<!DOCTYPE Window [${entities.join("")}<!ENTITY e40 SYSTEM "Till.pas">]><Window x:Class="A" ${XAML} Title="&e0; &e40;"/>`,
  });
  scanned(legacy);
  expect(legacy.ok("scan").stdout).toContain("&e0; &e40;");
});

/** By the file that is blamed: words of the limit that it is past, and the project. */
const PAST_A_LIMIT = {
  "includes that double": {
    "a.cbl": [
      "includes in",
      {
        "a.cbl": cobol("COPY B0."),
        ...doubling(
          (n) => `b${n}.cpy`,
          (n) => fixedFormat(`COPY B${n}. COPY B${n}.`),
        ),
      },
    ],
    "a.asp": [
      "includes in",
      {
        "a.asp": `<!--#include file="b0.inc"-->${FIELD}`,
        ...doubling(
          (n) => `b${n}.inc`,
          (n) => `<!--#include file="b${n}.inc"-->`.repeat(2),
        ),
      },
    ],
    "A.java": [
      "includes in",
      {
        "A.java": activity("b0"),
        ...doubling(
          (n) => `res/layout/b${n}.xml`,
          (n) => layout(`<include layout="@layout/b${n}"/>`.repeat(2)),
        ),
      },
    ],
  },
  "controls that multiply": {
    "A.frm": [
      "controls on",
      {
        "A.frm": basic("Form", "A", "Begin Shop.B0 X\nEnd\n"),
        ...doubling(
          (n) => `B${n}.ctl`,
          (n, own) =>
            basic("UserControl", `B${own}`, `Begin Shop.B${n} X\nEnd\nBegin Shop.B${n} Y\nEnd\n`),
        ),
      },
    ],
  },
  "text that doubles": {
    "a.rc": ["macro expansion", { "a.rc": dialog(DOUBLING_MACROS, "LTEXT M0, 1, 0, 0, 9, 9") }],
    "a.php": [
      "characters in a web page",
      { "a.php": `<?php $a = "x"; ${"$a .= $a; ".repeat(40)} echo $a; ?>${FIELD}` },
    ],
  },
  "work without end": {
    "a.cbl": [
      "evaluation steps",
      {
        "a.cbl": cobol(`${"PERFORM 200 TIMES\n".repeat(4)}CONTINUE\n${"END-PERFORM\n".repeat(4)}`),
      },
    ],
    "a.c": [
      "evaluation steps",
      {
        "a.c": curses(
          "",
          `${times(4, (n) => `for (int i${n} = 0; i${n} < 200; i${n}++)`).join(" ")} { int a = 1; a++; a++; a++; }`,
        ),
      },
    ],
    "a.php": [
      "evaluation steps",
      {
        "a.php": `${FIELD}<?php ${times(7, (n) => `function f${n}() { ${`echo "a"; f${n + 1}();`.repeat(20)} }`).join("\n")} f0();`,
      },
    ],
  },
  "deep nesting": {
    "A.dfm": ["nesting", { "A.dfm": nested("object A: TPanel\n", "end\n") }],
    "B.dfm": ["nesting", { "B.dfm": `TPF0${nested("\x01T\x01A\0", "\0")}` }],
    "A.frm": ["nesting", { "A.frm": basic("Form", "A", nested("Begin VB.Frame F\n", "End\n")) }],
    "A.xaml": ["nesting", { "A.xaml": xaml("Window", "A", nested("<Grid>", "</Grid>")) }],
    "a.rc": [
      "nesting",
      { "a.rc": `IDR_A MENU\nBEGIN\n${nested('POPUP "a"\nBEGIN\n', "END\n")}END` },
    ],
    "a.cbl": ["nesting", { "a.cbl": cobol(nested('IF ANSWER = "A"\n', "END-IF\n")) }],
    "a.c": ["nesting", { "a.c": curses("", nested("if (a) {", "}")) }],
    "A.cs": [
      "nesting",
      {
        "A.cs": `class A : Form { void InitializeComponent() { Text = ${nested("(", ")", "1")}; } }`,
      },
    ],
    "a.asp": ["nesting", { "a.asp": `<% a = 1 %>${FIELD}${nested("<div>", "</div>")}` }],
    "a.php": ["nesting", { "a.php": `<?php echo ${nested("(", ")", "1")}; ?>${FIELD}` }],
  },
  "great length": {
    "A.xaml": ["elements in", { "A.xaml": xaml("Window", "A", "<a/>".repeat(250_000)) }],
    "a.php": [
      "characters in a web page",
      { "a.php": `<?php echo 1; ?>${FIELD}${"text ".repeat(2_000_000)}` },
    ],
    "A.pas": ["tokens in", { "A.pas": `unit A; interface const A = (${"1,".repeat(1_100_000)}` }],
  },
};

test.each(Object.entries(PAST_A_LIMIT))("with %s, each file is told its limit", (_, cases) => {
  const files = Object.values(cases).map(([, project]) => project);
  const { said } = scanned(new Legacy(Object.assign({}, ...files)));
  for (const [file, [limit]] of Object.entries(cases))
    expect
      .soft(said)
      .toMatch(new RegExp(`^${RegExp.escape(file)}: .*past the limit of .*${limit}`, "m"));
});

test("a huge file is refused without being read", () => {
  const files = ["A.dfm", "A.frm", "A.cs", "A.xaml", "a.rc", "a.cbl", "a.php", "A.storyboard"];
  const legacy = new Legacy(Object.fromEntries(files.map((file) => [file, ""])));
  for (const file of files) truncateSync(legacy.path(file), 2 ** 30);
  expect(scanned(legacy).said.split("\n").sort()).toEqual(
    files.map((file) => `${file}: It is past the limit of 64 MB in a file`).sort(),
  );
});

test("no file that we write has a name that Windows forbids or confuses", () => {
  const names = ["Con", "NUL", "Com1", "Lpt9", "Σας", "Σασ", "Straße", "Strasse"];
  const pages = ["aux.old", "what?", "a:b", "end.", "end ", "END", "x".repeat(200)];
  const legacy = new Legacy({
    ...Object.assign({}, ...names.map((name, at) => form(name, { folder: `${at}/` }))),
    ...Object.fromEntries(pages.map((name) => [`${name}.php`, `<?php echo 1; ?>${FIELD}`])),
  });
  legacy.ok("run --auto --origin delphi-vcl --target web-spa");
  const written = Object.keys(legacy.snapshot()).filter((file) => file.startsWith("_reversa_sdd"));
  expect(written.filter((file) => file.includes("/specs/"))).toHaveLength(
    names.length + pages.length,
  );
  expect(new Set(written.map((file) => file.toUpperCase())).size).toBe(written.length);
  const FORBIDDEN = /[<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|.{100}/i;
  expect(written.flatMap((file) => file.split("/")).filter((name) => FORBIDDEN.test(name))).toEqual(
    [],
  );
});

test.each([
  [CONFIG, "# Configuração\n"],
  ["_reversa_sdd/migration/.state.json", '{"note": "Migração"}'],
  ["_reversa_sdd/design-system/tokens-derived.md", "# Padrão\n"],
])("%s in a Windows code page is refused, and keeps its accents", (file, text) => {
  const legacy = new Legacy().write({ [file]: Buffer.from(text, "latin1") });
  expect(legacy.run("run --auto --target web-spa")).toMatchObject({
    exit: 2,
    said: expect.stringContaining(`${file} is not UTF-8`),
  });
  expect(legacy.snapshot()[file]).toBe(text);
});
