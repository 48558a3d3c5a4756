import { join } from "node:path";
import { Config, type Widget } from "@screens/model";
import { describe, expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";
import { worded } from "../testing/cases.ts";
import { surveyProject } from "../survey.ts";
import { unescapeString } from "./resources.ts";

const NAMESPACES =
  'xmlns:android="http://schemas.android.com/apk/res/android" xmlns:app="http://schemas.android.com/apk/res-auto"';
const layout = (root: string, inner: string, own = "") =>
  `<${root} ${NAMESPACES} ${own}>${inner}</${root}>`;
const shape = ({ id, layout: own, children }: Widget): unknown =>
  children ? { [own?.kind === "stack" ? own.direction : "free"]: children.map(shape) } : id;

function screenOf(main: string, code = "", more: Record<string, string> = {}) {
  const kotlin = `class Main : AppCompatActivity() {\n  private val binding by viewBinding(MainBinding::inflate)\n${code}\n}`;
  const { screens } = surveyFiles({ "res/layout/main.xml": main, "Main.kt": kotlin, ...more });
  return screens.find(({ name }) => name === "Main");
}

test.each([
  ["  two\n   words ", "two words"],
  ['"  kept  " apart', "  kept   apart"],
  ["it\\'s \\u00e9\\n\\@", "it's é\n@"],
])("the string %j reads %j", (raw, text) => {
  expect(unescapeString(raw)).toBe(text);
});

describe("the example", () => {
  const { screens, parts } = surveyProject(
    join(import.meta.dirname, "../../../../examples/android-allotment"),
    Config.parse({}),
  );
  const [beds, , settings, sowing] = screens.map(worded);

  test("starts at the launcher, and follows listeners, onClick and menu items", () => {
    expect(beds).toMatchObject({
      name: "BedsActivity",
      entry: true,
      title: "Allotment",
      variants: [{ name: "land" }],
    });
    expect(beds.transitions.map(({ control, to }) => [control, to.split("#")[1]]).sort()).toEqual([
      ["harvest", "HarvestActivity"],
      ["settings", "SettingsActivity"],
      ["sow", "SowingActivity"],
    ]);
  });

  test("gives a dialog its title and buttons", () => {
    expect(beds.messages).toMatchObject([
      {
        text: "Remove every sowing of this season?",
        title: "Clear the season",
        buttons: ["Clear", "Cancel"],
        severity: "question",
      },
    ]);
  });

  test("takes a list's row from its adapter, and colours from the theme", () => {
    const widgets = widgetsOf(beds);
    expect(shape(widgets.beds)).toEqual({
      column: [{ row: ["picture", { column: ["crop", "sown_on"] }] }],
    });
    expect(widgets.picture.accessibility).toEqual({ contentDescription: "Growing" });
    expect(widgets.TextView.style).toMatchObject({
      color: "#2e6b34",
      font: { size: 20, bold: true },
    });
  });

  test("reads setError as a validation, and an include as a shared part", () => {
    expect(sowing.validations).toMatchObject([
      { field: "variety", rule: "required", message: "Name the variety, as on the packet." },
    ]);
    expect(widgetsOf(sowing).variety).toMatchObject({
      label: "Variety",
      constraints: { maxLength: 40 },
    });
    expect(parts.map(({ name }) => name)).toEqual(["save_bar"]);
  });

  test("reads a preference screen", () => {
    expect(widgetsOf(settings).frost).toMatchObject({
      role: "switch",
      text: "Frost warning",
      checked: true,
      binding: "frost",
    });
  });
});

test("constraints become rows and columns, whatever the order of the views", () => {
  const view = (id: string, constraints: string) =>
    `<Button android:id="@+id/${id}" ${constraints.replace(/(\w+)=(\S+)/g, 'app:layout_constraint$1Of="$2"')} />`;
  const views = [
    view("ok", "Top_toBottom=@id/title Start_toEnd=@id/cancel End_toEnd=parent"),
    view("cancel", "Top_toBottom=@id/title Start_toStart=parent End_toStart=@id/ok"),
    view("title", "Top_toTop=parent"),
  ];
  expect(
    shape(widgetsOf(screenOf(layout("ConstraintLayout", views.join("")))).ConstraintLayout),
  ).toEqual({ column: ["title", { row: ["cancel", "ok"] }] });
});

test("Kotlin's scope functions, properties and navigation graphs are followed", () => {
  const code = `override fun onCreate(state: Bundle?) {
    binding.apply {
      lateNote.visibility = if (isLate) View.VISIBLE else View.GONE
      next.setOnClickListener { findNavController().navigate(R.id.to_detail) }
      help.setOnClickListener { Intent(this@Main, Help::class.java).apply { startActivity(this) } }
    }
  }`;
  const screen = screenOf(
    layout(
      "LinearLayout",
      '<TextView android:id="@+id/late_note"/><Button android:id="@+id/next"/><Button android:id="@+id/help"/>',
    ),
    code,
    {
      "res/layout/other.xml": layout("FrameLayout", ""),
      "Others.kt":
        "data class Row(val id: Int)\nclass Detail : Fragment(R.layout.other)\nclass Help : Activity(R.layout.other)",
      "res/navigation/graph.xml": layout(
        "navigation",
        '<fragment android:id="@+id/detail" android:name="app.Detail"/><action android:id="@+id/to_detail" app:destination="@id/detail"/>',
      ),
    },
  );
  expect(widgetsOf(screen).late_note.visibleWhen).toBe("isLate");
  expect(screen.transitions.map(({ control, to }) => [control, to])).toEqual([
    ["next", "Others.kt#Detail"],
    ["help", "Others.kt#Help"],
  ]);
});

test("rows that code builds become fields, with the conditions around them", () => {
  const rows =
    "class Rows { fun addCheckbox(into: LinearLayout, label: Int) { val context: android.view.View } }";
  const screen = screenOf(
    layout("LinearLayout", ""),
    "fun build() { if (isPro) rows.addCheckbox(binding.root, R.string.sync) }",
    {
      "Rows.kt": rows,
      "res/values/strings.xml": '<resources><string name="sync">Sync nightly</string></resources>',
    },
  );
  expect(widgetsOf(worded(screen)).sync).toMatchObject({
    role: "checkBox",
    text: "Sync nightly",
    visibleWhen: "isPro",
  });
});

test("what the tree cannot say is unresolved: a library's string, and an include of itself", () => {
  const screen = screenOf(
    layout(
      "LinearLayout",
      '<Button android:id="@+id/go" android:text="@string/far_away"/><include layout="@layout/main"/>',
    ),
  );
  expect(widgetsOf(screen).go.text).toBe("{{i18n.far_away}}");
  expect(screen.unresolved.map(({ what }) => what)).toEqual([
    expect.stringContaining("@string/far_away"),
    expect.stringContaining("includes itself"),
  ]);
});

test("an animation keeps its timing, and a view that paints itself is a canvas", () => {
  const screen = screenOf(
    layout("LinearLayout", '<app.Dial android:id="@+id/dial"/>'),
    "fun show() { loadAnimation(this, R.anim.fade) }",
    {
      "res/anim/fade.xml": layout("alpha", "", 'android:duration="250"'),
      "Dial.java":
        "import android.view.View; class Dial extends View { void onDraw(Canvas c) { } }",
    },
  );
  expect(screen.animations).toMatchObject([
    { property: "alpha", durationMs: 250, trigger: "show" },
  ]);
  expect(widgetsOf(screen).dial.role).toBe("canvas");
});

test("a view that is aligned with another is beside it, whatever it is also below", () => {
  const views = `<TextView android:id="@+id/first"/>
    <TextView android:id="@+id/second" android:layout_below="@id/first"/>
    <ImageView android:id="@+id/icon" android:layout_below="@id/first" android:layout_alignTop="@id/third" android:layout_alignBottom="@id/third"/>
    <TextView android:id="@+id/third" android:layout_below="@id/second" android:layout_toEndOf="@id/icon"/>`;
  const { all } = widgetsOf(screenOf(layout("RelativeLayout", views, 'android:id="@+id/all"')));
  expect(shape(all)).toEqual({ column: ["first", "second", { row: ["icon", "third"] }] });
});
