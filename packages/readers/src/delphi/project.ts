import { posix } from "node:path";
import { type Diagnostic, type LeftOut } from "@screens/model";
import type { Ancestor, Program } from "../code/program.ts";
import type { CodeUnit } from "../code/syntax/tree.ts";
import { causeOf } from "../source/limits.ts";
import { perSource, type Source } from "../source/source.ts";
import type { Component } from "./component.ts";
import { FORM_EXTENSIONS, formText } from "./form-file.ts";
import { parseForm } from "./form-text.ts";
import { readProgram } from "./units.ts";

export type FormKind = "form" | "frame" | "dataModule" | "printout";

export interface Form {
  file: string;
  root: Component;
  unit: CodeUnit | undefined;
  fireMonkey: boolean;
  kind: FormKind;
  /** The nearest ancestor that has a form file. */
  base: Form | undefined;
  /** FireMonkey's `Unit.iPhone.fmx` files. */
  views: { name: string; root: Component }[];
}

const KIND_OF_ANCESTOR: readonly (readonly [RegExp, FormKind])[] = [
  [/(datamodule|webmodule|servermodule|mainmodule|^tservice)$/, "dataModule"],
  [/^t(custom)?quickrep$/, "printout"],
  [/frame$/, "frame"],
  [/form$/, "form"],
];
const WINDOW_PROPERTIES = ["Caption", "ClientWidth", "ClientHeight", "TextHeight", "Font.Name"];

/** For a class whose ancestors are outside the project, what it stores tells its kind. */
function kindOf({ properties }: Component, ancestor: string): FormKind {
  const known = KIND_OF_ANCESTOR.find(([pattern]) => pattern.test(ancestor));
  if (known) return known[1];
  if (properties.has("TabOrder") || properties.has("Size.Width")) return "frame";
  return WINDOW_PROPERTIES.some((key) => properties.has(key)) ? "form" : "dataModule";
}

function stemOf(file: string): string {
  return file.slice(0, -posix.extname(file).length).toLowerCase();
}

/** Every form file of a tree, linked to its unit, its ancestors and its device views. */
export class Project {
  readonly program: Program;
  readonly forms = new Map<string, Form>();
  readonly leftOut: LeftOut[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #byClass: Map<string, Form[]>;
  readonly #byName: Map<string, Form[]>;

  constructor(readonly source: Source) {
    this.program = readProgram(source, this.diagnostics);
    const unitByStem = new Map(
      this.program.units.flatMap((unit) =>
        /\.pas$/i.test(unit.file) ? [[stemOf(unit.file), unit]] : [],
      ),
    );
    const parsed = source.files(...FORM_EXTENSIONS).flatMap((file): Form[] => {
      const root = this.#parse(file);
      if (!root) return [];
      const unit = unitByStem.get(stemOf(file));
      const fireMonkey = /\.fmx$/i.test(file);
      return [{ file, root, unit, fireMonkey, kind: "form", base: undefined, views: [] }];
    });
    this.#setCopiesApart(parsed);
    this.#byClass = Map.groupBy(this.forms.values(), ({ root }) => root.className.toLowerCase());
    this.#byName = Map.groupBy(this.forms.values(), ({ root }) => root.name.toLowerCase());
    for (const form of this.forms.values()) this.#link(form);
    for (const form of this.forms.values()) {
      const eldest = lineageOf(form).at(-1) ?? form;
      const ancestry = this.ancestryOf(eldest);
      form.kind = kindOf(eldest.root, ancestry.slice(1).at(-1)?.key ?? "");
    }
  }

  #parse(file: string): Component | undefined {
    try {
      return parseForm(file, formText(this.source, file));
    } catch (error) {
      const message = causeOf(error);
      const line = Number(/line (\d+)/.exec(message)?.[1]) || null;
      this.diagnostics.push({ code: "unreadable", file, line, message });
      return undefined;
    }
  }

  #setCopiesApart(parsed: Form[]): void {
    const masters = new Map(parsed.map((form) => [stemOf(form.file), form]));
    const withUnit = new Map(
      parsed.flatMap((form) => (form.unit ? [[form.root.className.toLowerCase(), form]] : [])),
    );
    for (const form of parsed) {
      const view = posix.extname(posix.parse(form.file).name);
      const master = view && !form.unit ? masters.get(stemOf(stemOf(form.file))) : undefined;
      const original = form.unit ? undefined : withUnit.get(form.root.className.toLowerCase());
      if (master && form.root.keyword === "inherited") {
        master.views.push({ name: view.slice(1), root: form.root });
      } else if (original) {
        const reason = `a translation or copy of ${original.file}, with no unit of its own`;
        this.leftOut.push({ path: form.file, reason });
      } else this.forms.set(form.file, form);
    }
  }

  #link(form: Form): void {
    for (const { key, declared } of this.ancestryOf(form).slice(1)) {
      const base = this.#byClass.get(key)?.find(({ unit }) => unit === declared?.unit);
      if (!base || lineageOf(base).includes(form)) continue;
      form.base = base;
      return;
    }
  }

  /** Several applications in one tree reuse names, so the form that `from` can see wins. */
  #visible(candidates: Form[] | undefined, from: CodeUnit | undefined): Form | undefined {
    const [first, second] = candidates ?? [];
    if (!first || !second) return first;
    const unit = this.program.classNamed(first.root.className.toLowerCase(), from)?.unit;
    return candidates?.find((form) => form.unit === unit) ?? first;
  }

  ancestryOf({ root, unit }: Form): Ancestor[] {
    return this.program.ancestry(root.className.toLowerCase(), unit);
  }

  ofClass(className: string, from: CodeUnit | undefined): Form | undefined {
    return this.#visible(this.#byClass.get(className.toLowerCase()), from);
  }

  /** By the name of its global variable. */
  named(name: string, from: CodeUnit | undefined): Form | undefined {
    return this.#visible(this.#byName.get(name.toLowerCase()), from);
  }
}

/** The form, then the forms that it inherits from. */
export function lineageOf(form: Form): Form[] {
  const lineage = [form];
  for (let { base } = form; base; base = base.base) lineage.push(base);
  return lineage;
}

export const projectOf = perSource((source) => new Project(source));
