import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

const XAML =
  'xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml" xmlns:own="clr-namespace:Shop"';

/** Each makes the file of a form or user control, with a label and one user control in it. */
const DESIGNS = {
  VB6: (name, inner, isForm) => [
    `${name}.${isForm ? "frm" : "ctl"}`,
    `VERSION 5.00\nBegin VB.${isForm ? "Form" : "UserControl"} ${name}\nBegin VB.Label Note\nCaption = "${name}"\nEnd\nBegin Shop.${inner} Inner\nEnd\nEnd\nAttribute VB_Name = "${name}"\n`,
  ],
  "Windows Forms": (name, inner, isForm) => [
    `${name}.cs`,
    `class ${name} : ${isForm ? "Form" : "UserControl"} { void InitializeComponent() {
      this.note = new Label(); this.note.Text = "${name}"; this.inner = new ${inner}();
      this.Controls.Add(this.note); this.Controls.Add(this.inner); } }`,
  ],
  WPF: (name, inner, isForm) => {
    const root = isForm ? "Window" : "UserControl";
    const content = `<StackPanel><Label Content="${name}"/><own:${inner}/></StackPanel>`;
    return [`${name}.xaml`, `<${root} x:Class="Shop.${name}" ${XAML}>${content}</${root}>`];
  },
};

test.each(Object.entries(DESIGNS))(
  "in %s, user controls are drawn at any depth, and a circle of them once",
  (_, design) => {
    const names = ["Till", "One", "Two", "Three", "Four", "Five", "Six"];
    const files = names.map((name, at) => design(name, names[at + 1] ?? "Two", at === 0));
    const [screen] = surveyFiles(Object.fromEntries(files)).screens;
    const labels = Object.values(widgetsOf(screen)).filter(({ role }) => role === "label");
    expect(labels.map(({ text }) => text).sort()).toEqual(names.toSorted());
  },
);
