// A project's C and C++ code, and which of it belongs to each dialog.
import { type Config, type Diagnostic } from "@screens/model";
import calls from "@screens/references/win32-calls.json";
import { type Dispatched, splitDispatch } from "../code/dispatch.ts";
import { Effects } from "../code/effects.ts";
import { type CatalogEntry, Names } from "../code/names.ts";
import { Platform } from "../code/platform.ts";
import { Program } from "../code/program.ts";
import { flowOf } from "../code/sites.ts";
import { parseBraces } from "../code/syntax/braces.ts";
import { dialectNamed } from "../code/syntax/dialect.ts";
import { rewrite } from "../code/syntax/rewrite.ts";
import {
  type CodeClass,
  type CodeUnit,
  type Expression,
  expressionsIn,
  lastNameOf,
  type Routine,
} from "../code/syntax/tree.ts";
import { parseEach } from "../code/units.ts";
import { idOf, opening, restateIdioms } from "./idioms.ts";
import type { Dialog } from "./script.ts";
import type { Scripts } from "./scripts.ts";

export const CODE_EXTENSIONS = [".c", ".cpp", ".cc", ".cxx", ".h", ".hpp"];
const PLATFORM = new Platform(calls);
/** `_T("a") _T("b")` is one text. */
const SPLIT_LITERAL = /(?<=")\)\s*(?:_T|TEXT)\((?=")/g;
const PROCEDURE = /\bWM_(COMMAND|INITDIALOG|CREATE|DESTROY|NOTIFY)\b|(\bcase ID[^]*?){8}/;
const COMMAND_VARIABLE = /^(w_?p\w*|w|\w*id|\w*cmd|\w*command)$/i;
const DIALOG_CLASS = /(dlg|dialog|page|panel|box|view|bar)(base|ex)?$/i;

/** The code of a dialog: a class, a procedure, or both. */
export interface Owner {
  declared?: CodeClass | undefined;
  procedure?: Routine | undefined;
}

function selectedBy(subject: Expression, value: Expression): string | undefined {
  const key = value.kind === "string" ? undefined : idOf(value);
  if (key?.startsWith("WM_")) return key;
  const parts = expressionsIn(subject);
  const asks = parts.some(
    (part) => part.kind === "call" && !/LOWORD|COMMAND_ID/.test(lastNameOf(part)?.name ?? ""),
  );
  const isCommand =
    !asks && parts.some((part) => COMMAND_VARIABLE.test(lastNameOf(part)?.name ?? ""));
  return isCommand && !/^ID(YES|NO|RETRY)$/.test(key ?? "") ? key : undefined;
}

/** C++ has the default values of a routine's parameters in its header alone. */
function giveDefaults(units: CodeUnit[]): void {
  const signature = ({ owner, key, parameters }: CodeUnit["prototypes"][number]): string =>
    `${owner}.${key}.${parameters.length}`;
  const announced = new Map(
    units.flatMap(({ prototypes }) => prototypes).map((each) => [signature(each), each]),
  );
  for (const routine of units.flatMap(({ routines }) => routines)) {
    // The value's own place is in another file.
    const span = { start: routine.start, end: routine.start };
    for (const [index, { value }] of announced.get(signature(routine))?.parameters.entries() ??
      []) {
      const parameter = routine.parameters[index];
      const plain = value?.kind === "name" || value?.kind === "number" || value?.kind === "string";
      if (parameter && value)
        parameter.value ??= plain ? { ...value, ...span } : { kind: "unknown", ...span };
    }
  }
}

export class Code {
  readonly diagnostics: Diagnostic[] = [];
  readonly program: Program;
  readonly effects: Effects;
  readonly owners = new Map<Dialog, Owner>();
  /** The cases of every window procedure. */
  readonly cases: Map<Routine | undefined, Dispatched[]>;
  readonly #dialogsByClass = new Map<CodeClass | undefined, Dialog>();
  readonly #dialogIds: Set<string>;

  constructor(
    readonly scripts: Scripts,
    config: Config,
  ) {
    const { source } = scripts;
    const parse = (file: string): CodeUnit => {
      const text = source
        .text(file, scripts.codePage)
        .replace(SPLIT_LITERAL, (gap) => gap.replace(/\S/g, " "));
      return restateIdioms(parseBraces(file, text, dialectNamed("c")));
    };
    const units = parseEach(source.files(...CODE_EXTENSIONS), parse, this.diagnostics);
    giveDefaults(units);
    const procedures = units
      .flatMap(({ routines }) => routines)
      .filter(({ unit, start, end }) => PROCEDURE.test(unit.text.slice(start, end)));
    this.cases = Map.groupBy(
      procedures.flatMap((routine) => splitDispatch(routine, selectedBy)),
      ({ routine }) => routine.outer,
    );
    this.program = new Program(units);
    this.#dialogIds = new Set(
      scripts.all
        .flatMap(({ dialogs }) => dialogs.map(({ id }) => id))
        .filter((id) => !/^\d/.test(id)),
    );
    const naming = units.filter(({ names }) => [...this.#dialogIds].some((id) => names.has(id)));
    for (const unit of naming) this.#linkDeclared(unit);
    for (const unit of naming) for (const routine of unit.routines) this.#linkOpened(routine);

    const stringIds = new Set(scripts.all.flatMap(({ strings }) => [...strings.keys()]));
    const catalog = (node: Expression, { unit }: Routine): CatalogEntry[] => {
      if (node.kind !== "name" || !stringIds.has(node.name)) return [];
      const entry = scripts
        .nearestTo(unit.file, ({ strings }) => strings.has(node.name))
        ?.strings.get(node.name);
      return entry ? [{ key: node.name, ...entry }] : [];
    };
    const isScreen = (key: string, { unit }: Routine): boolean =>
      this.dialogOf(key, unit) !== undefined;
    this.effects = new Effects(
      new Names(this.program, PLATFORM, catalog),
      isScreen,
      config.helpers,
    );
  }

  /** By its id, or by its class or a base of that. */
  dialogOf(key: string, from: CodeUnit): Dialog | undefined {
    if (!this.#dialogIds.has(key))
      return this.program
        .ancestry(key, from)
        .map(({ declared }) => this.#dialogsByClass.get(declared))
        .find(Boolean);
    const has = ({ id }: Dialog): boolean => id === key;
    return this.scripts.nearestTo(from.file, ({ dialogs }) => dialogs.some(has))?.dialogs.find(has);
  }

  /** The routines that a procedure is made of: itself, its cases, and its file's functions that those call. */
  routinesOf(procedure: Routine): Routine[] {
    const found = new Set([procedure]);
    for (const routine of found) {
      for (const each of this.cases.get(routine) ?? []) found.add(each.routine);
      for (const site of flowOf(routine).sites) {
        const callee =
          site.kind === "call" ? this.effects.names.calleeOf(site, routine) : undefined;
        if (callee?.unit === procedure.unit && callee.owner === procedure.owner) found.add(callee);
      }
    }
    return [...found];
  }

  /** The routine that an argument such as `DlgProc` or `(DLGPROC)&Shop::proc` names. */
  routineNamed(node: Expression, from: Routine): Routine | undefined {
    const key = idOf(node) ?? "";
    if (!this.program.declaresRoutine(key)) return undefined;
    const ancestry = from.owner ? this.program.ancestry(from.owner, from.unit) : [];
    return this.program.methods(ancestry, key)[0] ?? this.program.functions(key, from)[0];
  }

  #link(id: string, from: CodeUnit, owner: Owner): void {
    const dialog = this.#dialogIds.has(id) ? this.dialogOf(id, from) : undefined;
    if (!dialog || !(owner.declared || owner.procedure)) return;
    this.owners.getOrInsert(dialog, owner);
    if (owner.declared && !this.#dialogsByClass.has(owner.declared))
      this.#dialogsByClass.set(owner.declared, dialog);
  }

  /** `enum { IDD = IDD_X }`, or a constructor that gives the id to its base. */
  #linkDeclared(unit: CodeUnit): void {
    for (const declared of unit.classes)
      this.#link(idOf(declared.fields.find(({ key }) => key === "IDD")?.value) ?? "", unit, {
        declared,
      });
    for (const { key, owner, start, end, body } of unit.routines) {
      if (key !== owner) continue;
      const declared = this.program.classNamed(key, unit);
      for (const word of unit.text.slice(start, body[0]?.start ?? end).match(/\w+/g) ?? [])
        this.#link(word, unit, { declared });
    }
  }

  /** A call that is given a dialog's id opens it, and says whose it is. */
  #linkOpened(routine: Routine): void {
    const { program } = this;
    const { unit } = routine;
    const ancestry = routine.owner ? program.ancestry(routine.owner, unit) : [];
    const expression = (node: Expression): Expression => {
      if (node.kind !== "call" && node.kind !== "new") return node;
      const id = node.args.map(idOf).find((each) => each && this.#dialogIds.has(each));
      if (
        !id ||
        (node.kind === "call" &&
          !/creat|dialog|dlg|modal|show|init/i.test(lastNameOf(node)?.name ?? ""))
      )
        return node;
      if (node.kind === "new") {
        this.#link(id, unit, { declared: program.classNamed(node.type, unit) });
        return { ...node, type: id };
      }
      const receiver = node.callee.kind === "member" ? idOf(node.callee.object) : undefined;
      const held =
        receiver &&
        (program.field(ancestry, receiver) ?? program.global(receiver, unit))?.variable.type;
      const procedure = node.args.map((each) => this.routineNamed(each, routine)).find(Boolean);
      const isOwn =
        !held &&
        (!procedure || procedure.owner !== undefined) &&
        ancestry.some(({ key }) => DIALOG_CLASS.test(key) || procedure);
      const declared = held
        ? program.classNamed(held, unit)
        : isOwn
          ? ancestry[0]?.declared
          : undefined;
      this.#link(id, unit, { declared, procedure });
      const linked = declared && this.#dialogsByClass.get(declared)?.id === id;
      return opening(node, linked ? declared.key : id);
    };
    routine.body = rewrite(routine.body, { expression });
  }
}
