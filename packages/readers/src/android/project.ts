import { type Config, kebabCase } from "@screens/model";
import calls from "@screens/references/android-calls.json";
import { Effects } from "../code/effects.ts";
import { type CatalogEntry, Names } from "../code/names.ts";
import { Platform } from "../code/platform.ts";
import { Program } from "../code/program.ts";
import { parseBraces } from "../code/syntax/braces.ts";
import { dialectNamed } from "../code/syntax/dialect.ts";
import { statementOf } from "../code/syntax/rewrite.ts";
import {
  type CodeClass,
  type CodeUnit,
  type Expression,
  lastNameOf,
  outsideRoutines,
  type Routine,
} from "../code/syntax/tree.ts";
import type { Hookup } from "../phone/hookups.ts";
import { perSource, type Source } from "../source/source.ts";
import { type Idioms, type ResourceUse, resourceIn, restate } from "./idioms.ts";
import { Manifest } from "./manifest.ts";
import { type ResourceFile, Resources, resourceFile } from "./resources.ts";
import { type Kind, kindOf } from "./views.ts";

/** Code that has none of these neither is a screen nor shows one. */
const TOUCHES_THE_INTERFACE =
  /\bR\.|android\.(?:app|widget|view|content\.Intent)|androidx\.|Activity|Fragment|Binding\b/;
const TEXT_RESOURCES = new Set(["string", "plurals", "array"]);

export function resourceFilesOf(source: Source): ResourceFile[] {
  return source
    .files(".xml", ".png", ".webp", ".jpg", ".jpeg", ".gif")
    .flatMap((file) => resourceFile(file) ?? []);
}

/** The layout `activity_dive2_log` has the binding class `ActivityDive2Log`. */
export function squeezed(name: string): string {
  return kebabCase(name).replaceAll("-", "");
}

export class AndroidProject {
  readonly resources: Resources;
  readonly manifest: Manifest;
  readonly program: Program;
  readonly effects: Effects;
  readonly hookups = new Map<Routine, Hookup[]>();
  /** The project's routines that add a row to the container that they are given. */
  readonly rowBuilders: ReadonlySet<string>;
  /** The classes that are screens. `inventory.ts` fills it in. */
  readonly screenClasses = new Set<string>();
  readonly #idioms = new Map<CodeClass, Idioms[]>();
  readonly #uses = new Map<CodeClass, ResourceUse[]>();
  readonly #layoutsByBinding: Map<string, string>;
  readonly #namedInResources: ReadonlySet<string>;
  readonly #kinds = new Map<string, Kind>();

  constructor(
    source: Source,
    readonly config: Config,
  ) {
    const files = resourceFilesOf(source);
    this.resources = new Resources(source, files);
    this.manifest = new Manifest(this.resources, files);
    this.#layoutsByBinding = new Map(
      files.filter(({ type }) => type === "layout").map(({ name }) => [squeezed(name), name]),
    );
    const markup = files.filter(
      ({ file, type }) => /^(layout|xml)$/.test(type) && /\.xml$/i.test(file),
    );
    this.#namedInResources = new Set(
      markup.flatMap(({ file }) => source.text(file).match(/\b\w+Fragment(?=")/g) ?? []),
    );
    const units = source.files(".java", ".kt").flatMap((file) => {
      const text = source.text(file);
      return TOUCHES_THE_INTERFACE.test(text)
        ? parseBraces(file, text, dialectNamed(/\.kt$/i.test(file) ? "kotlin" : "java"))
        : [];
    });
    this.program = new Program(units);
    const builds = ({ name, parameters }: Routine): boolean =>
      name.startsWith("add") && /Layout$|^ViewGroup$/.test(parameters[0]?.type ?? "");
    this.rowBuilders = new Set(
      units.flatMap(({ routines }) => routines.filter(builds).map(({ key }) => key)),
    );
    for (const unit of units) this.#restate(unit);
    const names = new Names(this.program, new Platform(calls), (node, routine) =>
      this.#catalogEntries(node, routine),
    );
    this.effects = new Effects(names, (key) => this.screenClasses.has(key), config.helpers);
  }

  get theme(): ReadonlyMap<string, string> {
    return this.manifest.theme;
  }

  #restate(unit: CodeUnit): void {
    const constants = new Map(
      [...unit.variables, ...unit.classes.flatMap(({ fields }) => fields)].map(({ key, value }) => [
        key,
        value,
      ]),
    );
    const constantOf = (node: Expression): string | undefined => {
      const value = node.kind === "string" ? node : constants.get(lastNameOf(node)?.key ?? "");
      return value?.kind === "string" ? value.value : undefined;
    };
    const byOwner = Map.groupBy(unit.routines, ({ owner }) => owner);
    const ownerless = byOwner.get(undefined) ?? [];
    for (const routine of ownerless) restate(routine, constantOf);
    for (const declared of unit.classes) {
      // What a class sets its fields to, such as a view-binding delegate, is read like a routine.
      const body = declared.fields.flatMap(({ value }) =>
        value && value.kind !== "string" ? statementOf(value) : [],
      );
      const routines = [
        { ...outsideRoutines(unit), owner: declared.key, body },
        ...(byOwner.get(declared.key) ?? []),
      ];
      byOwner.delete(declared.key);
      const idioms = routines.map((routine) => {
        const found = restate(routine, constantOf);
        this.hookups.set(routine, found.hookups);
        return found;
      });
      this.#idioms.set(declared, idioms);
    }
  }

  #catalogEntries(node: Expression, { unit }: Routine): CatalogEntry[] {
    const { type = "", name = "", platform } = resourceIn(node) ?? {};
    if (!TEXT_RESOURCES.has(type)) return [];
    const entries = this.resources.entries(
      `@${platform ? "android:" : ""}${type}/${name}`,
      unit.file,
    );
    // A library's text is not in the tree, so its key is all that can be said.
    return entries.length > 0 || type !== "string"
      ? entries
      : [{ key: name, text: "", file: unit.file }];
  }

  /** The resources that a class names. A binding class counts as its layout. */
  usesOf(declared: CodeClass | undefined): ResourceUse[] {
    return declared ? this.#uses.getOrInsertComputed(declared, () => this.#named(declared)) : [];
  }

  #named(declared: CodeClass): ResourceUse[] {
    const uses = this.#idioms.get(declared)?.flatMap((idioms) => idioms.uses) ?? [];
    return uses.flatMap((use) => {
      const name =
        use.type === "binding" ? this.#layoutsByBinding.get(squeezed(use.name)) : use.name;
      return name
        ? {
            ...use,
            name,
            type: use.type === "binding" ? "layout" : use.type,
            callee: use.type === "binding" ? "inflate" : use.callee,
          }
        : [];
    });
  }

  aliasesOf(declared: CodeClass | undefined): [string, string][] {
    return (declared && this.#idioms.get(declared))?.flatMap(({ aliases }) => aliases) ?? [];
  }

  /** Whether code in another file, or a layout, may lead to a class. */
  isNamedElsewhere({ key, unit }: CodeClass): boolean {
    return (
      this.program.units.some((other) => other !== unit && other.names.has(key)) ||
      this.#namedInResources.has(key)
    );
  }

  kindOf(className: string): Kind {
    return this.#kinds.getOrInsertComputed(className, () =>
      kindOf(className, this.program, this.config.widgets),
    );
  }

  /** The names of a class and its ancestors, to be searched as one text. */
  lineageOf(className: string): string {
    return this.program
      .ancestry(className, undefined)
      .map(({ key }) => key)
      .join(" ");
  }
}

export const androidProject = perSource(
  (source, config: Config) => new AndroidProject(source, config),
);
