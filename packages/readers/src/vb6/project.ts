import { posix } from "node:path";
import { type Config, type Diagnostic, type LeftOut } from "@screens/model";
import calls from "@screens/references/vb6-calls.json";
import widgets from "@screens/references/vb6-widgets.json";
import { type Dispatched, splitDispatch } from "../code/dispatch.ts";
import { Effects } from "../code/effects.ts";
import { Names } from "../code/names.ts";
import { Platform } from "../code/platform.ts";
import { Program } from "../code/program.ts";
import { parseBasic } from "../code/syntax/basic.ts";
import {
  type CodeUnit,
  type Expression,
  expressionsIn,
  lastNameOf,
  type Routine,
} from "../code/syntax/tree.ts";
import { parseEach } from "../code/units.ts";
import { type ClassMatch, classLookUp, classTableOf } from "../desktop/class-lookup.ts";
import { votedCodePage } from "../desktop/font-charsets.ts";
import { mentionedClasses } from "../desktop/mentions.ts";
import type { Declaration } from "../source/code-page.ts";
import { causeOf } from "../source/limits.ts";
import { perSource, type Source } from "../source/source.ts";
import { type Block, parseFormFile } from "./form-file.ts";

/** A form or a user control, with its code. */
export interface Form {
  file: string;
  root: Block;
  isControl: boolean;
  unit: CodeUnit;
  /** The cases of a handler that serves a control array or a toolbar. */
  cases: Map<Routine, Dispatched[]>;
}

const PLATFORM = new Platform(calls);
const CLASSES = classTableOf(widgets);
/** MySQL tables and VBA's forms are `.frm` files too. */
const DESIGN = /^Begin VB\.(Form|MDIForm|UserControl) /m;
const FONT_CHARSET = /Charset +=\s+(\d+)/g;
const MODULE_NAME = /^Attribute VB_Name = "([^"]+)"/m;

function selectedBy(subject: Expression, value: Expression): string | undefined {
  const picks = expressionsIn(subject).some((part) =>
    /^(index|key)$/.test(lastNameOf(part)?.key ?? ""),
  );
  return picks && (value.kind === "number" || value.kind === "string")
    ? String(value.value)
    : undefined;
}

export class Project {
  readonly forms = new Map<string, Form>();
  readonly diagnostics: Diagnostic[] = [];
  readonly leftOut: LeftOut[] = [];
  readonly classify: (className: string) => ClassMatch;
  readonly program: Program;
  readonly effects: Effects;
  readonly codePage: Declaration;
  /** Report designers, which code shows as it shows a form. */
  readonly reports = new Set<CodeUnit>();
  readonly mentioned: Set<string>;
  readonly entry: Form | undefined;

  constructor(
    readonly source: Source,
    readonly config: Config,
  ) {
    this.classify = classLookUp(CLASSES, config);
    let voted: { name: string | undefined } | undefined;
    this.codePage = () =>
      (voted ??= { name: votedCodePage(source, source.files(".frm"), FONT_CHARSET) }).name;
    for (const file of source.files(".frm", ".ctl")) this.#readForm(file);
    const others = this.forms.size > 0 ? source.files(".bas", ".cls", ".dsr") : [];
    const units = [
      ...[...this.forms.values()].map(({ unit }) => unit),
      ...parseEach(others, (file) => this.#readModule(file), this.diagnostics),
    ];
    this.program = new Program(units);
    this.effects = new Effects(
      new Names(this.program, PLATFORM),
      (key, { unit }) => this.formNamed(key, unit) !== undefined,
      config.helpers,
    );
    const keys = [...this.forms.values()].map(({ root }) => root.name.toLowerCase());
    this.mentioned = mentionedClasses(units, new Set(keys));
    this.entry = this.#startup();
  }

  formNamed(name: string, from: CodeUnit | undefined): Form | undefined {
    return this.forms.get(this.program.classNamed(name.toLowerCase(), from)?.unit.file ?? "");
  }

  #readForm(file: string): void {
    try {
      const text = this.source.text(file, this.codePage);
      const kind = DESIGN.exec(text.slice(0, 20_000))?.[1];
      if (!kind) return;
      const { root, codeStart } = parseFormFile(file, text);
      const unit = parseBasic(file, text, "vb6", { className: root.name, from: codeStart });
      const shared = unit.routines.filter(
        ({ key, parameters: [first] }) =>
          key.endsWith("click") && /^(index|button)$/.test(first?.key ?? ""),
      );
      const cases = new Map(shared.map((routine) => [routine, splitDispatch(routine, selectedBy)]));
      this.forms.set(file, { file, root, isControl: kind === "UserControl", unit, cases });
    } catch (error) {
      const message = `The form cannot be read: ${causeOf(error)}`;
      this.diagnostics.push({ code: "unreadable", file, line: null, message });
    }
  }

  #readModule(file: string): CodeUnit {
    const text = this.source.text(file, this.codePage);
    const found = MODULE_NAME.exec(text);
    const name = found?.[1] ?? posix.parse(file).name;
    if (/\.bas$/i.test(file)) return parseBasic(file, text, "vb6", { moduleName: name });
    const isReport = /\.dsr$/i.test(file);
    const from = isReport ? text.length : found?.index;
    const unit = parseBasic(file, text, "vb6", { className: name, from });
    if (isReport) {
      this.reports.add(unit);
      this.leftOut.push({ path: file, reason: "a report or data designer" });
    }
    return unit;
  }

  /** The `Startup` of the project file that lists the most forms, or what its `Sub Main` shows first. */
  #startup(): Form | undefined {
    const projects = parseEach(
      this.forms.size > 0 ? this.source.files(".vbp") : [],
      (file) => ({ file, text: this.source.text(file, this.codePage) }),
      this.diagnostics,
    );
    const size = ({ text }: { text: string }): number => text.split("\nForm=").length;
    const [largest] = projects.sort((left, right) => size(right) - size(left));
    const startup = /^Startup="([^"]+)"/m.exec(largest?.text ?? "")?.[1];
    const folder = posix.dirname(largest?.file ?? "");
    const { units } = this.program;
    const near = units.find(({ file }) => posix.dirname(file) === folder);
    const main = units
      .flatMap(({ routines }) => routines)
      .find(({ owner, key }) => !owner && key === "main");
    const shown = (main ? this.effects.of(main) : [])
      .filter(({ call }) => call.does === "open")
      .map((effect) => this.formNamed(this.effects.targetOf(effect) ?? "", near));
    const forms = [...this.forms.values()];
    return (
      this.formNamed(startup ?? "", near) ??
      shown.find(Boolean) ??
      forms.find(({ root }) => root.className === "MDIForm") ??
      forms.find(
        ({ root, isControl }) => !isControl && /^(frm|form)?_?main(form)?$/i.test(root.name),
      )
    );
  }
}

export const projectOf = perSource((source, config: Config) => new Project(source, config));
