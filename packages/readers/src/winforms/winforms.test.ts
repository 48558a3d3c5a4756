import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

const designer = (name, base, body, code = "") =>
  `using System.Windows.Forms; partial class ${name} : ${base} { void InitializeComponent() {\n${body}\n} ${code} }`;

test("the control that is added last docks first, and a user control is a shared part", () => {
  const { screens, parts } = surveyFiles({
    "Main.cs": designer(
      "Main",
      "Form",
      `body = new Address(); top = new Panel(); body.Dock = DockStyle.Fill; top.Dock = DockStyle.Top;
      top.Size = new Size(1, 30); top.AccessibleName = "Tools"; ClientSize = new Size(200, 100); Controls.Add(body); Controls.Add(top);`,
    ),
    "Address.cs": designer(
      "Address",
      "UserControl",
      "street = new TextBox();\nControls.Add(street);",
    ),
  });
  expect([screens.length, parts.length]).toEqual([1, 1]);
  expect(widgetsOf(screens[0])).toMatchObject({
    top: { accessibility: { AccessibleName: "Tools" } },
    body: { embeds: "Address.cs", bounds: { x: 0, y: 30, width: 200, height: 70 } },
    "body.street": { role: "textField" },
  });
});

test("code gives checks, catalog messages, transitions and repeated controls", () => {
  const code = `Main() { InitializeComponent(); go.Click += (s, e) => new Pick().ShowDialog();
      foreach (var day in days) { var b = new Button(); b.Text = day.Name; Controls.Add(b); } }
    void Save(object s, EventArgs e) { if (string.IsNullOrEmpty(name.Text)) { MessageBox.Show(this, Resources.NoName, "Shop"); return; } }`;
  const [screen] = surveyFiles({
    "Main.cs": designer(
      "Main",
      "Form",
      "name = new TextBox(); go = new Button(); name.Leave += new EventHandler(this.Save); Controls.Add(name); Controls.Add(go);",
      code,
    ),
    "Pick.cs": designer("Pick", "Form", ""),
    "Resources.resx": '<root><data name="NoName"><value>Give a name.</value></data></root>',
  }).screens;
  expect(screen.validations).toMatchObject([
    { rule: "required", field: "name", message: "{{i18n.Resources.NoName}}" },
  ]);
  expect(screen.catalog["Resources.NoName"].text).toBe("Give a name.");
  expect(screen.transitions).toMatchObject([{ kind: "modal", to: "Pick.cs", control: "go" }]);
  expect(widgetsOf(screen)["Main.Button"]).toMatchObject({
    repeat: "foreach (var day in days)",
    text: "{{Name}}",
  });
});

test("every catalog that a form cites is listed with its cultures", () => {
  const resx = (text) => `<root><data name="Hello"><value>${text}</value></data></root>`;
  const [screen] = surveyFiles({
    "Main.cs": designer("Main", "Form", "Text = Resources.Hello;"),
    "Resources.resx": resx("Hello"),
    "Resources.de.resx": resx("Hallo"),
    "Resources.pt-BR.resx": resx("Olá"),
  }).screens;
  expect(screen.catalog).toEqual({ "Resources.Hello": { text: "Hello", file: "Resources.resx" } });
  expect(screen.variants).toMatchObject([
    { changes: ["The text of Resources.* comes from Resources.<culture>.resx, for de, pt-BR"] },
  ]);
});

test("a user control that code repeats is named by its class, and a list's items are no controls", () => {
  const code = `void Fill() { foreach (var line in lines) { host.Controls.Add(new Line()); names.Items.Add(new Label()); } }`;
  const { screens } = surveyFiles({
    "Main.cs": designer(
      "Main",
      "Form",
      "host = new Panel(); names = new ListBox(); Controls.Add(host); Controls.Add(names);",
      code,
    ),
    "Line.cs": designer("Line", "UserControl", "sum = new Label();\nControls.Add(sum);"),
  });
  const { host, names } = widgetsOf(screens.find(({ name }) => name === "Main"));
  expect(host.children).toMatchObject([
    { role: "custom", legacyClass: "Line", repeat: "foreach (var line in lines)" },
  ]);
  expect(names.children).toBeUndefined();
});

test("a tab page that was saved at a stale size fills its tab control", () => {
  const [screen] = surveyFiles({
    "Main.cs": designer(
      "Main",
      "Form",
      `tabs = new TabControl(); page = new TabPage(); tabs.Size = new Size(600, 400);
      page.Location = new Point(4, 22); page.Size = new Size(192, 74); tabs.Controls.Add(page); Controls.Add(tabs);`,
    ),
  }).screens;
  expect(widgetsOf(screen).page.bounds).toEqual({ x: 4, y: 22, width: 592, height: 374 });
});
