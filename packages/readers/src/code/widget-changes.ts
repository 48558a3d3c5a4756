// What code does to a screen's widgets: captions, visibility, items and columns.
import {
  type Column,
  isField,
  isWorded,
  type Location,
  type Role,
  type Widget,
} from "@screens/model";
import { readCaption } from "./caption.ts";
import { conditionsOf, loopAround, whenAll } from "./conditions.ts";
import { CreatedControls, UNPLACED } from "./created-controls.ts";
import type { Step } from "./effects.ts";
import type { Names, Path } from "./names.ts";
import type { Member } from "./platform.ts";
import { reach, type ScreenCode } from "./screen-code.ts";
import type { Site } from "./sites.ts";
import { Switches } from "./switches.ts";
import { numberOf } from "./syntax/arithmetic.ts";
import { type Expression, lastNameOf, type Routine } from "./syntax/tree.ts";
import { hasWords, isValue, type Placeholders, wordingsOf } from "./wording.ts";

/** The event that a routine runs for. */
export interface Occasion {
  handler: string;
  startsUp: boolean;
}

export interface Change {
  site: Site;
  routine: Routine;
  occasion: Occasion;
  path: Path;
  value: Expression | undefined;
}

const CAPTIONED_FIELDS = new Set<Role>(["checkBox", "radio", "radioGroup", "switch"]);
const UNCAPTIONED = new Set<Role>(["grid", "list", "tree", "tabs"]);
/** What a designer calls a new control. */
const DESIGNER_NAME = /^[A-Za-z]*(Label|Panel|Button|Btn|Text|Form|Box|Sheet|Item)\d+$/;
const MAX_COLUMNS = 500;

function columnAt(widget: Widget, position: number): Column {
  const columns = (widget.columns ??= []);
  while (columns.length < position) columns.push({ title: "" });
  const column = { title: "", ...columns[position] };
  columns[position] = column;
  return column;
}

function isStandIn({ text, id }: Widget): boolean {
  return (
    text !== undefined &&
    (DESIGNER_NAME.test(text) ||
      (id.toLowerCase().split(".").includes(text.toLowerCase()) && /_|^[a-z]+[A-Z]/.test(text)))
  );
}

export class WidgetChanges {
  readonly #created: CreatedControls;
  readonly #switches = new Switches();
  /** Words that code puts in a label under a test. */
  readonly notices: { step: Step; label: Widget; text: string; handler: string }[] = [];

  constructor(
    readonly code: ScreenCode,
    readonly names: Names,
    readonly placeholders: Placeholders,
  ) {
    this.#created = new CreatedControls(code);
  }

  /** Applies a site to the widget that it addresses, and says what it did. */
  apply(site: Site, routine: Routine, occasion: Occasion): Member[] {
    if (site.kind !== "assign" && site.kind !== "call") return [];
    const target = site.kind === "assign" ? site.target : site.callee;
    const value = site.kind === "assign" ? site.value : site.args[0];
    const last = target.kind === "index" ? "[]" : lastNameOf(target)?.key;
    if (this.code.namesAreValues && site.kind === "assign" && target.kind !== "member") {
      const path = this.names.pathOf(target, routine);
      const { widgets = [], rest } = (path && reach(path, this.code)) ?? {};
      const [label] = rest?.length === 0 ? widgets.filter(({ role }) => role === "label") : [];
      // `title = GetDlgItem(IDC_TITLE)` fetches the label, and gives it no text.
      const fetches =
        label && this.code.widgetsNamed(lastNameOf(site.value)?.key ?? "").includes(label);
      if (label && path && !fetches)
        this.#change(label, "text", { site, routine, occasion, path, value });
    }
    if (
      !last ||
      !this.names.platform.mayEndMember(last) ||
      (!value &&
        !this.names.platform
          .members([last])
          .some((member) => member === "show" || member === "hidden"))
    )
      return [];
    const local = target.kind === "name" && this.names.declarationOf(target, routine);
    if (local && site.subjects.length === 0) return [];
    for (const path of this.names.pathsOf(target, site.subjects, routine)) {
      // Inside `with`, a bare property is far more likely the subject's than the screen's.
      const own =
        !path.created &&
        path.keys.length === 1 &&
        (site.subjects.length === 0 ||
          target.kind === "member" ||
          this.names.platform.members(path.keys).includes("result"));
      const { widgets, rest } = own
        ? { widgets: [this.code.root], rest: path.keys }
        : (this.#created.reach(path, site, routine) ?? { widgets: [], rest: [] });
      const members = this.names.platform.members(rest);
      if (members.length === 0) continue;
      const given =
        site.kind === "call" ? site.args[this.names.platform.argumentOf(rest) - 1] : value;
      // `Tabs.TabCaption(1)` is the caption of a page.
      const index = rest.at(-1) === "[]" ? path.indexes.at(-1) : undefined;
      const pageOf = (widget: Widget): Widget | undefined =>
        widget.role === "tabs" && index ? widget.children?.[numberOf(index) ?? -1] : widget;
      for (const widget of widgets.flatMap((each) => pageOf(each) ?? []))
        for (const member of members)
          this.#change(widget, member, { site, routine, occasion, path, value: given });
      return widgets[0] === this.code.root ? members : [];
    }
    return [];
  }

  #texts({ value, routine }: Change, worded = false): string[] {
    const wordings = value ? wordingsOf({ node: value, scope: { routine } }, this.names) : [];
    const wanted = wordings.filter(
      (wording) =>
        !worded || wording.every((part) => typeof part === "string") || hasWords(wording),
    );
    return wanted.map((wording) => this.placeholders.write(wording)).filter((text) => text.trim());
  }

  #change(widget: Widget, member: Member, change: Change): void {
    const { site, routine, value, path } = change;
    const { unit } = routine;
    const other = (): Widget | undefined => {
      const found = value && this.names.pathOf(value, routine);
      if (found && !found.created && found.keys.length === 0) return this.code.root;
      const reached = found && this.#created.reach(found, site, routine);
      return reached?.rest.length === 0 ? reached.widgets[0] : undefined;
    };
    switch (member) {
      case "text":
        if (
          !UNCAPTIONED.has(widget.role) &&
          (!isField(widget.role) || CAPTIONED_FIELDS.has(widget.role))
        )
          this.#caption(widget, change, unit.locate(site.node));
        return;
      case "label":
      case "hint":
      case "placeholder":
        widget[member] ??= this.#texts(change, true)[0];
        return;
      case "visible":
      case "show":
      case "hidden":
      case "enabled":
        if (widget !== this.code.root)
          this.#switches.add(
            member === "enabled" ? "enabledWhen" : "visibleWhen",
            widget,
            change,
            member === "hidden",
          );
        return;
      case "page": {
        const page =
          widget.role === "tabs"
            ? (widget.children?.[numberOf(value) ?? -1] ?? other())
            : undefined;
        if (page?.role === "tab")
          this.#switches.add("selectedWhen", page, { ...change, value: undefined });
        return;
      }
      case "strip":
        if (!site.branch && value && /^false$/i.test(unit.quote(value))) widget.tabStrip &&= "none";
        return;
      case "columnVisible": {
        const position = numberOf(path.indexes.at(-1)) ?? -1;
        const hides = !site.branch && value && /^false$/i.test(unit.quote(value));
        if (hides && position >= 0 && position <= MAX_COLUMNS)
          columnAt(widget, position).hidden = true;
        return;
      }
      case "option":
      case "options":
        return this.#options(widget, member, change);
      case "column":
      case "columnTitle":
      case "cell": {
        const indexes = path.indexes
          .slice(member === "cell" ? -2 : -1)
          .map((index) => (index.kind === "number" ? index.value : -1));
        // Basic's grids take the row first.
        const [column, row] = unit.dialect.roundIndexes ? indexes.toReversed() : indexes;
        if (member === "cell" && row !== 0) return;
        // A loop over a table of titles adds them all.
        const titles = this.#texts(change, member === "column").slice(
          0,
          member === "column" && loopAround(site, unit) ? undefined : 1,
        );
        for (const title of titles) {
          const position = member === "column" ? (widget.columns?.length ?? 0) : (column ?? -1);
          const repeats =
            member === "column" && widget.columns?.some((known) => known.title === title);
          if (position >= 0 && position <= MAX_COLUMNS && !repeats)
            columnAt(widget, position).title = title;
        }
        if (widget.role === "list" && widget.columns) widget.role = "grid";
        return;
      }
      case "columns": {
        // A flexible grid's format: `<Name|>Price`, with the row headings after a semicolon.
        const titles = this.#texts(change, true)[0]?.split(";")[0]?.split("|");
        widget.columns ??= titles?.map((title) => ({ title: title.replace(/^[<^>]/, "").trim() }));
        return;
      }
      case "parent":
        return this.#created.attach(widget, other());
      case "child":
        return this.#created.attach(other(), widget);
      case "x":
      case "y":
      case "width":
      case "height":
        if (path.created && value?.kind === "number")
          widget.bounds = { ...UNPLACED, ...widget.bounds, [member]: value.value };
        return;
      case "focus":
      case "result":
        return;
    }
  }

  #caption(widget: Widget, change: Change, at: Location): void {
    const { site, routine, occasion, path } = change;
    const when = whenAll(conditionsOf(site, routine.unit), routine.unit);
    const { accessMarker } = this.code;
    const texts = this.#texts(change);
    for (const raw of texts) {
      const { text } =
        accessMarker && widget.role !== "window" ? readCaption(raw, accessMarker) : { text: raw };
      if (widget.role === "label" && site.branch?.condition.kind === "test" && isWorded(text))
        this.notices.push({
          step: { site, routine },
          label: widget,
          text,
          handler: occasion.handler,
        });
      const certain = when === undefined && texts.length === 1;
      const replaces =
        isStandIn(widget) ||
        (!widget.text?.trim() &&
          (path.created || occasion.startsUp || /^\{\{(?!i18n\.)[^{}]*\}\}$/.test(text)));
      if (replaces) widget.text = text;
      const known = widget.textChanges?.some((earlier) => earlier.text === text);
      if (known || (widget.text === text && (certain || !replaces) && !widget.textChanges))
        continue;
      (widget.textChanges ??= []).push({
        text,
        when: when ?? (occasion.startsUp ? undefined : `after ${occasion.handler}`),
        at,
      });
    }
  }

  #options(widget: Widget, member: Member, change: Change): void {
    const { site, routine, value } = change;
    if (!value || !(isField(widget.role) || widget.role === "list" || widget.role === "tree"))
      return;
    const { unit } = routine;
    const listed =
      value.kind === "list" ? value.items : value.kind === "new" ? value.initializers : [];
    for (const item of listed) this.#options(widget, "option", { ...change, value: item });
    if (listed.length > 0) return;
    const wordings = wordingsOf({ node: value, scope: { routine } }, this.names);
    if (wordings.flat().some(isValue)) {
      widget.dataSource ??= [unit.quote(value), loopAround(site, unit)].filter(Boolean).join(", ");
      if (!wordings.some(hasWords)) return;
    }
    const labels = wordings
      .map((wording) => this.placeholders.write(wording))
      .flatMap((text) =>
        member === "options" ? text.split(text.includes("\n") ? "\n" : ",") : text,
      );
    const known = new Set(widget.options?.map(({ label }) => label));
    for (const label of labels)
      if (label && !known.has(label)) (widget.options ??= []).push({ label });
  }

  finish(): void {
    this.#switches.finish();
  }
}
