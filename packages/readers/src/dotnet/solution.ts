// The C# and VB.NET code of a project, which Windows Forms and WPF read alike.
import { posix } from "node:path";
import { type Config, type Diagnostic, type Role } from "@screens/model";
import calls from "@screens/references/dotnet-calls.json";
import { Effects } from "../code/effects.ts";
import { type CatalogEntry, Names } from "../code/names.ts";
import { Platform } from "../code/platform.ts";
import { Program } from "../code/program.ts";
import type { Destination } from "../code/screen-code.ts";
import { parseBasic } from "../code/syntax/basic.ts";
import { parseBraces } from "../code/syntax/braces.ts";
import { dialectNamed } from "../code/syntax/dialect.ts";
import {
  type CodeClass,
  type CodeUnit,
  type Expression,
  lastNameOf,
  type Routine,
} from "../code/syntax/tree.ts";
import { parseEach } from "../code/units.ts";
import type { ClassMatch } from "../desktop/class-lookup.ts";
import { perSource, type Source } from "../source/source.ts";
import { restateIdioms } from "./idioms.ts";
import { Resources } from "./resources.ts";

const PLATFORM = new Platform(calls);
/** Code that a tool wrote for resources, settings, data sets and services shows nothing. */
const GENERATED = /GeneratedCodeAttribute\("System\.(Resources|Data|Web|Service)/;

export function isBasic(file: string): boolean {
  return /\.vb$/i.test(file);
}

/** A dialog that the project does not declare, such as the one that opens a file. */
export function systemDialog(classKey: string): Destination | undefined {
  return /.dialog$/i.test(classKey) ? { to: classKey, external: true } : undefined;
}

/** All the parts of one partial class. */
export interface WholeClass {
  name: string;
  key: string;
  /** The one that names its base comes first. */
  parts: [CodeClass, ...CodeClass[]];
  routines: Routine[];
}

export class Solution {
  readonly diagnostics: Diagnostic[] = [];
  readonly resources: Resources;
  readonly program: Program;
  readonly classes: WholeClass[] = [];
  readonly #wholes = new Map<CodeClass | undefined, WholeClass>();

  constructor(readonly source: Source) {
    this.resources = new Resources(source, this.diagnostics);
    const units = parseEach(
      source.files(".cs", ".vb"),
      (file) => this.#parse(file),
      this.diagnostics,
    ).flat();
    this.program = new Program(units);
    const declared = units.flatMap((unit) => unit.classes);
    const routines = Map.groupBy(
      units.flatMap((unit) => unit.routines),
      ({ unit, owner }) => `${posix.dirname(unit.file)}/${owner}`,
    );
    for (const [place, parts] of Map.groupBy(
      declared,
      ({ unit, key }) => `${posix.dirname(unit.file)}/${key}`,
    )) {
      const [first, ...others] = parts.toSorted(
        (left, right) => right.bases.length - left.bases.length,
      );
      if (!first) continue;
      const whole: WholeClass = {
        name: first.name,
        key: first.key,
        parts: [first, ...others],
        routines: routines.get(place) ?? [],
      };
      this.classes.push(whole);
      for (const part of parts) this.#wholes.set(part, whole);
    }
  }

  #parse(file: string): CodeUnit[] {
    const text = this.source.text(file);
    if (GENERATED.test(text.slice(0, 3000))) return [];
    return [
      restateIdioms(
        isBasic(file)
          ? parseBasic(file, text, "vbnet")
          : parseBraces(file, text, dialectNamed("csharp")),
      ),
    ];
  }

  classNamed(name: string, from: CodeUnit | undefined): WholeClass | undefined {
    return this.#wholes.get(this.program.classNamed(from?.keyOf(name) ?? name, from));
  }

  /** A project's own class is a control only by its ancestry: its name may say anything. */
  roleOfCreated(
    className: string,
    from: CodeUnit,
    classify: (className: string, from: CodeUnit) => ClassMatch,
  ): Role | undefined {
    const { exact, likely } = classify(className, from);
    const role = (exact ?? (this.classNamed(className, from) ? undefined : likely))?.role;
    return role === "none" ? undefined : role;
  }

  /** The class, then those of its ancestors that the project declares. */
  lineageOf({ key, parts: [{ unit }] }: WholeClass): WholeClass[] {
    return this.program
      .ancestry(key, unit)
      .flatMap(({ declared }) => this.#wholes.get(declared) ?? []);
  }

  /** `keyed` finds the text that a call names by a string, as `FindResource("Save")` does. */
  effects(
    isScreen: (whole: WholeClass) => boolean,
    config: Config,
    keyed: (key: string, from: string) => CatalogEntry | undefined = () => undefined,
  ): Effects {
    const catalog = (node: Expression, { unit: { file } }: Routine): CatalogEntry[] => {
      const [first] = node.kind === "call" ? node.args : node.kind === "index" ? node.indexes : [];
      const owner = node.kind === "member" ? lastNameOf(node.object)?.name : undefined;
      const entry =
        first?.kind === "string"
          ? (keyed(first.value, file) ?? this.resources.text("Resources", first.value, file))
          : owner && node.kind === "member" && this.resources.text(owner, node.name, file);
      return entry ? [entry] : [];
    };
    return new Effects(
      new Names(this.program, PLATFORM, catalog),
      (key, { unit }) => {
        const whole = this.classNamed(key, unit);
        return whole !== undefined && isScreen(whole);
      },
      config.helpers,
    );
  }
}

export const solutionOf = perSource((source) => new Solution(source));
