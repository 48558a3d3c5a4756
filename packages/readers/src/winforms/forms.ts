// Which classes are forms and user controls, and which of those are screens.
import { posix } from "node:path";
import type { Config, Location } from "@screens/model";
import widgets from "@screens/references/winforms-widgets.json";
import type { Effects } from "../code/effects.ts";
import { flowOf } from "../code/sites.ts";
import { type CodeUnit, lastNameOf, type Routine, type Statement } from "../code/syntax/tree.ts";
import { type ClassMatch, classLookUp, classTableOf } from "../desktop/class-lookup.ts";
import { mentionedClasses } from "../desktop/mentions.ts";
import { type Solution, solutionOf, type WholeClass } from "../dotnet/solution.ts";
import { perSource } from "../source/source.ts";
import { Design } from "./design.ts";

export interface Form {
  key: string;
  whole: WholeClass;
  baseName: string;
  at: Location;
  isControl: boolean;
  /** A designer wrote its setup. Otherwise that is its constructor, and what that calls. */
  designed: boolean;
  setup: { routine: Routine; body: Statement[] }[];
  resx: string | undefined;
}

const CLASSES = classTableOf(widgets);
const FORM_BASE = /^(xtra|rad|krypton|metro|material|ribbon|office2007)?form$|^dockcontent$/i;
const FORM_SIGN = /\bClientSize\s*=/;
const CONTROL_SIGN =
  /\bAutoScale|^[ \t]*(this\.|Me\.)?(Size\s*=|Controls\.Add)|ApplyResources\((this|Me),/m;
const OTHER_TOOLKIT = /\bSystem\.Web\.UI|\bEto\.Forms|\bXamarin\.Forms/;

/** A form without a designer declares its controls in fields, its constructor and what that calls. */
function handWritten({ routines, parts, key }: WholeClass): Form["setup"] {
  const constructor = routines.find((routine) => routine.key === key || routine.key === "new");
  if (!constructor) return [];
  const fields = parts
    .flatMap((part) => part.fields)
    .map((variable): Statement => ({ kind: "declare", variable, start: 0, end: 0 }));
  const steps = constructor.body.flatMap((node) => {
    const name =
      node.kind === "expression" && node.expression.kind !== "assign"
        ? lastNameOf(node.expression)?.key
        : undefined;
    const called = routines.find(
      (routine) => routine.key === name && routine.parameters.length === 0,
    );
    return called ? { routine: called, body: called.body } : { routine: constructor, body: [node] };
  });
  return [{ routine: constructor, body: fields }, ...steps];
}

export class Forms {
  readonly byKey = new Map<string, Form>();
  readonly screens: Form[];
  readonly effects: Effects;
  readonly classify: (className: string, from: CodeUnit) => ClassMatch;
  readonly mentioned: Set<string>;
  readonly entry: Form | undefined;
  readonly #byClass = new Map<WholeClass | undefined, Form>();
  readonly #designs = new Map<Form, Design>();

  constructor(
    readonly solution: Solution,
    config: Config,
  ) {
    const { program } = solution;
    this.classify = classLookUp(CLASSES, config, program);
    for (const whole of solution.classes) this.#consider(whole);
    const all = [...this.byKey.values()];
    // The design is read apart, and holds nothing for the behaviour engine.
    for (const { setup, designed } of all) if (designed && setup[0]) setup[0].routine.body = [];
    this.effects = solution.effects((whole) => this.#byClass.has(whole), config);
    this.mentioned = mentionedClasses(program.units, new Set(all.map(({ whole }) => whole.key)));
    this.entry = this.#startup();
    const bases = new Set(all.flatMap((form) => this.lineageOf(form).slice(1)));
    const embedded = new Set(
      all.flatMap((form) =>
        this.designOf(form).all.map(({ className, declaredIn }) =>
          this.named(className, declaredIn.whole.parts[0].unit),
        ),
      ),
    );
    this.screens = all.filter((form) =>
      bases.has(form) ? this.#isShown(form) : !embedded.has(form) || !form.isControl,
    );
  }

  named(className: string, from: CodeUnit): Form | undefined {
    return this.#byClass.get(this.solution.classNamed(className, from));
  }

  lineageOf(form: Form): [Form, ...Form[]] {
    const ancestors = this.solution.lineageOf(form.whole).slice(1);
    return [form, ...ancestors.flatMap((whole) => this.#byClass.get(whole) ?? [])];
  }

  designOf(form: Form): Design {
    return this.#designs.getOrInsertComputed(
      form,
      () => new Design(this.lineageOf(form), this.solution.resources),
    );
  }

  #consider(whole: WholeClass): void {
    const { source, program, resources } = this.solution;
    const [{ unit }] = whole.parts;
    const designer = whole.routines.find(({ name }) => name === "InitializeComponent");
    const base = program.ancestry(whole.key, unit).slice(1).at(-1)?.key ?? "";
    if ((!designer && !FORM_BASE.test(base)) || OTHER_TOOLKIT.test(unit.text)) return;
    const code = designer?.unit.text.slice(designer.start, designer.end) ?? "";
    const { file } = designer?.unit ?? unit;
    const resx = source.resolve(
      `${posix.basename(file).replace(/(\.designer)?\.\w+$/i, "")}.resx`,
      file,
    );
    const isForm =
      FORM_BASE.test(base) ||
      FORM_SIGN.test(code) ||
      (resx !== undefined &&
        code.includes("ApplyResources") &&
        resources.entriesOf(resx).has("$this.ClientSize"));
    // A designer also serves classes that extend a button or a text box.
    const { exact } = this.classify(base, unit);
    if (
      !isForm &&
      (!CONTROL_SIGN.test(code) ||
        !code.includes("Controls.Add") ||
        (exact && exact.role !== "panel"))
    )
      return;
    const declaration = Math.max(
      0,
      unit.text.search(new RegExp(`\\bclass\\s+${whole.name.replace(/\W/g, ".")}\\b`, "i")),
    );
    const form: Form = {
      key: this.byKey.has(file) ? `${file}#${whole.name}` : file,
      whole,
      baseName: isForm ? "Form" : "UserControl",
      at: designer
        ? designer.unit.locate(designer)
        : unit.locate({ start: declaration, end: declaration }),
      isControl: !isForm,
      designed: designer !== undefined,
      setup: designer ? [{ routine: designer, body: designer.body }] : handWritten(whole),
      resx,
    };
    this.byKey.set(form.key, form);
    this.#byClass.set(whole, form);
  }

  /** Whether a base form is also shown as itself. */
  #isShown(form: Form): boolean {
    const name = form.whole.name.replace(/\W/g, ".");
    const shown = new RegExp(`\\bnew\\s+(\\w+\\.)*${name}\\b|\\b${name}\\.Show(Dialog)?\\b`, "i");
    const { units } = this.solution.program;
    return (
      form === this.entry ||
      (!form.isControl &&
        units.some(({ names, text }) => names.has(form.whole.key) && shown.test(text)))
    );
  }

  /** What `Application.Run` is given, or VB's `MainForm`. Of several programs, the largest form counts. */
  #startup(): Form | undefined {
    const { names } = this.effects;
    const starters = names.program.units.filter(
      (unit) => unit.names.has(unit.keyOf("Application")) || unit.names.has("mainform"),
    );
    const forms = starters
      .flatMap((unit) => unit.routines)
      .flatMap((routine) => {
        if (
          routine.key !== "oncreatemainform" &&
          !routine.unit.text.slice(routine.start, routine.end).includes("Application.Run(")
        )
          return [];
        return flowOf(routine).sites.flatMap((site) => {
          const node =
            site.kind === "assign"
              ? routine.key === "oncreatemainform" && site.value
              : site.kind === "call" && site.name === "Run" && site.args[0];
          const key =
            node && (names.classOf({ node, scope: { routine } }) ?? lastNameOf(node)?.key);
          return (key && this.named(key, routine.unit)) || [];
        });
      });
    return forms.sort((left, right) => right.whole.routines.length - left.whole.routines.length)[0];
  }
}

export const formsOf = perSource((source, config: Config) => new Forms(solutionOf(source), config));
