import { flatten, type LegacyScreen, resolveCatalog } from "@screens/model";
import { describe, expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

function pageOf(files: Record<string, string>) {
  const { screens, detection } = surveyFiles(files);
  expect(detection.diagnostics).toEqual([]);
  const page = screens.find(({ key }) => key === Object.keys(files)[0]);
  if (!page) throw new Error("The first file is not a screen.");
  return page;
}

function wordsOf(page: LegacyScreen) {
  return Object.values(widgetsOf(page)).flatMap(({ text }) =>
    text ? resolveCatalog(text, (key) => page.catalog[key]?.text) : [],
  );
}

describe("PHP", () => {
  test("a banner's cells stay on one line and ask for no width, unlike a form beside a menu", () => {
    const widgets = widgetsOf(
      pageOf({
        "kiln.php": `<table><tr><td>Kiln <a href="a.php">one</a><br>Two <a href="b.php">three</a></td>
          <?php if ($_GET['a']) { ?><td>Guest</td><?php } else if ($_GET['b']) { ?><td><img id="face" src="f.png"></td><td>Potter</td><?php } ?></tr></table>
          <table><tr><td>Glazes<br>Clays</td><td><p>New glaze</p><form><input name="glaze"></form></td></tr></table>`,
      }),
    );
    const holderOf = (id) =>
      Object.values(widgets).find(({ children }) => children?.some((child) => child.id === id));
    expect(holderOf("face")?.layout).toMatchObject({ direction: "row" });
    expect(Object.values(widgets).filter(({ grow }) => grow)).toEqual([holderOf("form")]);
  });

  test("the preview leaves out a colour that code computes", () => {
    const { document } = pageOf({
      "kiln.php": `<table><tr bgcolor="<?= $_GET['shade'] ?>"><td bgcolor="#eeeeee">Clay</td></tr></table>`,
    });
    expect(document?.match(/bgcolor="[^"]*"/g)).toEqual(['bgcolor="#eeeeee"']);
  });

  test("a helper's markup is placed at its call, and a branch is a condition", () => {
    const page = pageOf({
      "kiln.php": `<?php include 'forms.php'; ?>\n<form>\n<?php echo field('Cone', 'cone');\nif (isset($_GET['hot'])) { ?>\n<p>Let it cool</p>\n<?php } ?></form>`,
      "forms.php": `<?php function field($label, $name, $size = 4) { $s = "<label>$label "; $s .= '<input name="' . $name . '" maxlength=' . $size . '>'; return $s . '</label>'; }`,
    });
    expect(widgetsOf(page).cone).toMatchObject({
      constraints: { maxLength: 4 },
      at: { file: "kiln.php", line: 3 },
    });
    expect(widgetsOf(page)["text-cone"]?.labelFor).toBe("cone");
    expect(widgetsOf(page)["text-let-it-cool"]).toMatchObject({
      visibleWhen: "isset($_GET['hot'])",
      hidden: true,
      at: { line: 5 },
    });
  });

  test("a loop under a header is a table, though each branch opens its own row", () => {
    const page = pageOf({
      "pots.php": `<table><tr><td>Pot<td>Glaze</tr><?php while ($row = next_row()) {
        if ($odd) echo '<tr class=a>'; else echo '<tr class=b>';
        echo "<td>$row[pot]<td>{$row['glaze']}</tr>"; } ?></table>`,
    });
    expect(widgetsOf(page).grid).toMatchObject({
      columns: [{ title: "Pot" }, { title: "Glaze" }],
      dataSource: "while ($row = next_row())",
    });
    expect(wordsOf(page)).toEqual(["{{pot}}", "{{glaze}}"]);
  });

  test("a handler's check and redirect belong to the page that posts to it", () => {
    const page = pageOf({
      "Add_Pot.php": `<form action="save.php" method=post><input name=pot><input type=hidden name=shelf value="<?= $_GET['from'] ?>"><button>Add</button></form>`,
      "save.php": `<?php if (empty($_POST['pot'])) die('Name the pot.'); header('Location: done.php');`,
      "done.php": "<h1>Done</h1>",
    });
    expect(page.route).toBe("/add-pot?from=:from");
    expect(page.requests).toMatchObject([
      { method: "POST", url: "save.php", fields: ["pot", "shelf"] },
    ]);
    expect(page.validations).toMatchObject([
      { field: "pot", rule: "required", message: "Name the pot." },
    ]);
    expect(page.transitions).toMatchObject([{ kind: "replace", to: "done.php" }]);
  });

  test("a lookup takes the page's own language file, and gettext its English catalog", () => {
    const page = pageOf({
      "clay.php": `<h1><?= lang_get('heading') ?></h1><p><?= sprintf(_('%d sacos'), $bags) ?></p>`,
      "lang/english/a.txt": "heading = Another page",
      "lang/english/clay.txt": "heading = Clay store",
      "lang/dutch/clay.txt": "heading = Kleiopslag",
      "locale/en/site.po": 'msgid "%d sacos"\nmsgstr "%d bags"\n',
    });
    expect(wordsOf(page)).toEqual(["Clay store", "{{bags}} bags"]);
    expect(page.catalog.heading).toEqual({ text: "Clay store", file: "lang/english/clay.txt" });
  });

  test("a value that is built into gettext's argument stays a value", () => {
    const page = pageOf({ "clay.php": `<h1><?= _('Kiln ' . $kiln . ' is hot') ?></h1>` });
    expect(wordsOf(page)).toEqual(["Kiln {{kiln}} is hot"]);
  });

  test("pages share one part for an include, and report one that is missing", () => {
    const body = (title: string) =>
      `<?php include 'top.php'; include 'gone.php'; ?><h1>${title}</h1>`;
    const { screens, parts } = surveyFiles({
      "a.php": body("A"),
      "b.php": body("B"),
      "top.php": "<body><a href=a.php>Home</a>",
    });
    expect(screens.map(({ layout }) => layout)).toEqual(["top.php", "top.php"]);
    expect(parts).toMatchObject([
      { key: "top.php", transitions: [{ to: "a.php", control: "link-home" }] },
    ]);
    expect(screens[0]?.unresolved[0]?.what).toContain("gone.php");
  });

  test("endless code ends, and a syntax error is listed", () => {
    const page = pageOf({
      "loop.php": `<h1>Wheel</h1><?php function f() { f(); } f(); for ($i = 0; ; $i++) {} for ($i = 0; $i < 1e9; $i++) echo 'x'; include 'loop.php'; if (`,
    });
    expect(page.unresolved[0]?.what).toContain("syntax error");
  });
});

test("ASP keeps includes in their place, and follows a Sub", () => {
  const page = pageOf({
    "firing.asp": `<% Title "Firing" %><!-- #include file="menu.asp" --><p>Log</p>
      <% If Request("q") = "" Then ' nothing yet %><p>Type a date</p><% Else
      Response.Write "<p>Say ""when"" " & _\n Request("q") & "</p>"\nEnd If %>`,
    "menu.asp": `<% Sub Title(t)\nResponse.Write "<h1>" & t & "</h1>"\nEnd Sub %><p>Menu</p>`,
  });
  expect(wordsOf(page)).toEqual(["Firing", "Menu", "Log", "Type a date", 'Say "when" {{q}}']);
});

test("Web Forms reads resources, validators and the code behind", () => {
  const page = pageOf({
    "Glaze.aspx": `<%@ Page Language="C#" %><form runat="server"><asp:Label runat="server" meta:resourcekey="Name" Text="x" />
      <asp:TextBox ID="Name" runat="server" /><asp:RangeValidator ControlToValidate="Name" ErrorMessage="<%$ Resources:Site, Range %>" runat="server" /></form>`,
    "Glaze.aspx.cs": `class Glaze { void Save_Click() { if (failed) { ErrorLabel.Text = "It was not saved."; } else Response.Redirect("~/List.aspx"); } }`,
    "List.aspx": "<%@ Page %><h1>Glazes</h1>",
    "App_LocalResources/Glaze.aspx.resx":
      '<root><data name="Name.Text"><value>Glaze name</value></data></root>',
    "App_GlobalResources/Site.resx":
      '<root><data name="Range"><value>Out of range</value></data></root>',
  });
  expect(wordsOf(page)).toEqual(["Glaze name"]);
  expect(page.validations).toMatchObject([
    { field: "Name", rule: "range", message: "{{i18n.Site.Range}}" },
  ]);
  expect(page.messages).toMatchObject([
    { text: "It was not saved.", severity: "error", handler: "Save_Click" },
  ]);
  expect(page.transitions).toMatchObject([{ to: "List.aspx" }]);
});

test("a JSP sits in its Tiles layout, with its tag file and its bundle", () => {
  const page = pageOf({
    "WEB-INF/shelf.jsp": `<t:box title="Shelf"><fmt:message key="count"><fmt:param value="\${pots.total}"/></fmt:message></t:box>`,
    "WEB-INF/tags/box.tag": `<%@ attribute name="title" %><h2>\${title}</h2><p><jsp:doBody/></p>`,
    "WEB-INF/frame.jsp": `<body><p>Pottery</p><tiles:insertAttribute name="body"/></body>`,
    "WEB-INF/tiles.xml": `<tiles-definitions><definition name="base" template="/WEB-INF/frame.jsp"/>
      <definition name="shelf" extends="base"><put-attribute name="body" value="/WEB-INF/shelf.jsp"/></definition></tiles-definitions>`,
    "i18n/site.properties": "count : {0} pots at the caf\\u00e9",
  });
  expect(wordsOf(page)).toEqual(["Pottery", "Shelf", "{{total}} pots at the café"]);
  expect(page).toMatchObject({ layout: "WEB-INF/frame.jsp", route: "/shelf" });
});

test("a jQuery page gives its rules, calls, styles and motion", () => {
  const page = pageOf({
    "class.html": `<style>h1 { color: navy; transition: color .2s ease } .x { color: red } @media (max-width: 500px) { h1 { display: none } }</style>
      <h1>Class</h1><form id="join"><input name="mail" aria-label="Mail"></form><canvas></canvas>
      <script>$('#join').validate({ rules: { mail: { email: true } }, messages: { mail: 'Not an address' } });
      $.post('/join', $('#join').serialize());</script>`,
  });
  const widgets = page.body.kind === "widgets" ? flatten(page.body.root) : [];
  expect(widgets.find(({ role }) => role === "heading")?.style).toEqual({ color: "#000080" });
  expect(widgets.map(({ role }) => role)).toContain("canvas");
  expect(widgetsOf(page).mail?.accessibility).toEqual({ "aria-label": "Mail" });
  expect(page.validations).toMatchObject([
    { field: "mail", rule: "pattern", message: "Not an address" },
  ]);
  expect(page.requests).toMatchObject([{ method: "POST", url: "/join", fields: ["mail"] }]);
  expect(page.variants).toMatchObject([
    { when: "@media (max-width: 500px)", changes: ["h1 { display: none }"] },
  ]);
  expect(page.animations).toMatchObject([{ property: "color", durationMs: 200, easing: "ease" }]);
});

test.each([
  [
    "a.php",
    `<h1>T</h1><?php if ($a) { echo "<a href='{$b['c']}'>x</a>"; } /* c */ foreach ($d as $e): ?><p><?= f($e) ?><?php endforeach;`,
  ],
  ["a.asp", `<h1>T</h1><!-- #include file="b.asp" --><% If a Then %><p><%= b("c") %><% End If %>`],
  [
    "a.aspx",
    `<h1>T</h1><%@ Page %><asp:Repeater><ItemTemplate><asp:Label Text='<%# Eval("a") %>'/></ItemTemplate></asp:Repeater>`,
  ],
  [
    "a.jsp",
    `<h1>T</h1><%-- c --%><c:if test="\${a > 'b'}"><% for (A a : b) { %><p>\${a}<% } %></c:if>`,
  ],
])("%s cut short anywhere is still read", (file, text) => {
  for (let length = 10; length < text.length; length += 3)
    expect(wordsOf(pageOf({ [file]: text.slice(0, length) }))).toContain("T");
});

describe("what stands side by side", () => {
  const rowsOf = (body: string) =>
    Object.values(widgetsOf(pageOf({ "kiln.php": `<?php $a = 1; ?><body>${body}</body>` })))
      .filter(({ layout }) => layout?.kind === "stack" && layout.direction === "row")
      .map(({ children = [] }) => children.map(({ text }) => text));

  test("floats share a line from the left, until one clears them or the width is used up", () => {
    const sheet =
      "<style>.l{float:left} .r{float:right} .half{float:left;width:50%} li{display:inline}</style>";
    const divs = (...names) =>
      names.map((name, at) => `<div class="${name}">${name}${at}</div>`).join("\n");
    expect(rowsOf(sheet + divs("r", "r", "l"))).toEqual([["l2", "r1", "r0"]]);
    expect(rowsOf(sheet + divs("half", "half", "half", "half"))).toEqual([
      ["half0", "half1"],
      ["half2", "half3"],
    ]);
    expect(rowsOf(`${sheet}${divs("l")}<div class="l" style="clear:both">below</div>`)).toEqual([]);
    expect(rowsOf(`${sheet}<ul><li>Clays</li> <li>Glazes</li></ul>`)).toEqual([
      ["Clays", "Glazes"],
    ]);
  });

  test("an empty cell keeps the later ones in their columns", () => {
    const table = "<table><tr><th>No</th><th>Clay</th></tr><tr><td></td><td>Red</td></tr></table>";
    expect(rowsOf(table)).toEqual([[undefined, "Red"]]);
  });
});
