import { posix } from "node:path";
import { type Config, type Diagnostic, type LeftOut, type Location } from "@screens/model";
import calls from "@screens/references/ios-calls.json";
import { Effects } from "../code/effects.ts";
import { type CatalogEntry, Names } from "../code/names.ts";
import { Platform } from "../code/platform.ts";
import { Program } from "../code/program.ts";
import { parseBraces } from "../code/syntax/braces.ts";
import { dialectNamed } from "../code/syntax/dialect.ts";
import { parseObjectiveC } from "../code/syntax/objective-c.ts";
import { type CodeUnit, type Expression, lastNameOf, type Routine } from "../code/syntax/tree.ts";
import type { Hookup } from "../phone/hookups.ts";
import { causeOf } from "../source/limits.ts";
import { perSource, type Source } from "../source/source.ts";
import { Catalogs, isDefaultLanguage } from "./catalogs.ts";
import { restate } from "./idioms.ts";
import { type Document, readDocument, reasonToLeaveOut, type Scene, scenesOf } from "./scenes.ts";

const OTHER_DEVICE = /ipad|\btv\b|tvos/i;
/** A library that was copied into the tree, with its sample applications. */
const COPIED_LIBRARY = /^(?:.*?\/)??[^/]*(?:\bsdk\b|\.framework)[^/]*\//i;

export interface IosScreen {
  key: string;
  name: string;
  origin: string;
  className: string | undefined;
  at: Location;
  /** The first is the screen, and the others are its variants for other devices. None when code builds it. */
  scenes: Scene[];
}

function isForOtherDevice({ document: { file, root } }: Scene): boolean {
  return (
    OTHER_DEVICE.test(`${file} ${root.attribute("targetRuntime")}`) ||
    root.attribute("targetRuntime") === "AppleTV"
  );
}

export class IosProject {
  readonly documents: Document[] = [];
  readonly screens = new Map<string, IosScreen>();
  readonly leftOut: LeftOut[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly catalogs: Catalogs;
  readonly program: Program;
  readonly effects: Effects;
  readonly hookups = new Map<Routine, Hookup[]>();

  constructor(
    readonly source: Source,
    readonly config: Config,
  ) {
    const libraries = new Set(
      source.files(".m", ".swift", ".xib").flatMap((file) => COPIED_LIBRARY.exec(file) ?? []),
    );
    this.leftOut.push(...[...libraries].map((path) => ({ path, reason: "vendored code" })));
    const own = (...extensions: string[]): string[] =>
      source.files(...extensions).filter((file) => !COPIED_LIBRARY.test(file));
    const units = own(".swift", ".h", ".m", ".mm").flatMap((file): CodeUnit | CodeUnit[] => {
      const text = source.text(file);
      if (/\.swift$/i.test(file)) return parseBraces(file, text, dialectNamed("swift"));
      return /^@(interface|implementation)/m.test(text) ? parseObjectiveC(file, text) : [];
    });
    for (const routine of units.flatMap(({ routines }) => routines))
      this.hookups.set(routine, restate(routine));
    this.program = new Program(units);
    this.catalogs = new Catalogs(source);
    for (const file of own(".storyboard", ".xib")) this.#addDocument(file);
    this.#addScenes();
    this.#addControllersWithoutScene();
    const classes = new Set([...this.screens.values()].map(({ className }) => className));
    const names = new Names(this.program, new Platform(calls), (node, routine) =>
      this.#localized(node, routine),
    );
    this.effects = new Effects(names, (key) => classes.has(key), config.helpers);
  }

  /** `NSLocalizedString("key", …)`, and a project's own `"key".localized()`. */
  #localized(node: Expression, { unit }: Routine): CatalogEntry[] {
    const callee = node.kind === "call" ? node.callee : node;
    if (!/^(NS)?locali[sz]e[ds]?(String(FromTable\w*)?)?$/i.test(lastNameOf(callee)?.name ?? ""))
      return [];
    const key =
      callee.kind === "member" && callee.object.kind === "string"
        ? callee.object
        : node.kind === "call"
          ? node.args[0]
          : undefined;
    return key?.kind === "string" && !/[{}]/.test(key.value)
      ? [this.catalogs.localized(key.value, unit.file)]
      : [];
  }

  #addDocument(file: string): void {
    const hasOriginal = this.source.named(posix.basename(file)).some(isDefaultLanguage);
    if (!isDefaultLanguage(file) && hasOriginal)
      return void this.leftOut.push({ path: file, reason: "translation" });
    try {
      const document = readDocument(file, this.source);
      const reason = reasonToLeaveOut(document);
      if (reason) this.leftOut.push({ path: file, reason });
      else this.documents.push(document);
    } catch (error) {
      this.diagnostics.push({
        code: "unreadable",
        file,
        line: null,
        message: causeOf(error),
      });
    }
  }

  isController(className: string | undefined): boolean {
    const ancestry = this.program.ancestry(className ?? "", undefined);
    return (
      /(View|Navigation|TabBar)Controller$/.test(ancestry.at(-1)?.key ?? "") ||
      (ancestry.length === 1 && ancestry[0]?.declared === undefined)
    );
  }

  #originOf(className: string | undefined): string {
    const count = (extension: string): number => this.source.files(extension).length;
    const file = this.program.classNamed(className ?? "", undefined)?.unit.file;
    return (file ? /\.swift$/i.test(file) : count(".swift") > count(".m"))
      ? "ios-xib-swift"
      : "ios-xib-objc";
  }

  #addScenes(): void {
    const scenes = this.documents.flatMap((document) => {
      const found = scenesOf(document).filter(
        (scene) => /\.storyboard$/i.test(document.file) || this.isController(scene.className),
      );
      if (found.length === 0)
        this.leftOut.push({ path: document.file, reason: "no view controller of its own" });
      return found;
    });
    const isOther = new Map(scenes.map((scene) => [scene, isForOtherDevice(scene)]));
    const byClass = new Map<string | undefined, IosScreen[]>();
    for (const scene of scenes.toSorted(
      (left, right) => Number(isOther.get(left)) - Number(isOther.get(right)),
    )) {
      const { className, controller, document, at } = scene;
      const namesakes = byClass.get(className) ?? [];
      const original =
        className && isOther.get(scene)
          ? namesakes.find((screen) => screen.scenes.every((known) => known.document !== document))
          : undefined;
      if (original) original.scenes.push(scene);
      if (original) continue;
      const titled =
        controller.attribute("storyboardIdentifier") ??
        controller.attribute("title") ??
        controller.child("navigationItem")?.attribute("title");
      const name = (
        (namesakes.length > 0 && titled) ||
        className ||
        titled ||
        posix.parse(at.file).name
      ).replace(/(?<=.)(Table|Collection)?(View)?Controller$/, "");
      const screen = {
        key: `${at.file}#${controller.attribute("id")}`,
        name,
        origin: this.#originOf(className),
        className,
        at,
        scenes: [scene],
      };
      this.screens.set(screen.key, screen);
      byClass.set(className, [...namesakes, screen]);
    }
  }

  #addControllersWithoutScene(): void {
    const { program } = this;
    const classes = program.units
      .flatMap((unit) => unit.classes)
      .filter(({ bases }) => bases.length > 0);
    const taken = new Set([
      ...classes.map(({ bases }) => bases[0]),
      ...this.documents.flatMap(({ byId }) =>
        [...byId.values()].map((element) => element.attribute("customClass")),
      ),
    ]);
    for (const [className, [declared]] of Map.groupBy(classes, ({ key }) => key)) {
      const ancestry = program.ancestry(className, declared?.unit);
      const [builds] = ["viewDidLoad", "loadView"].flatMap((method) =>
        program.methods(ancestry, method),
      );
      if (
        !declared ||
        !builds ||
        taken.has(className) ||
        !/^UI(Table|Collection)?ViewController$/.test(ancestry.at(-1)?.key ?? "")
      )
        continue;
      const at =
        builds.owner === className
          ? builds.unit.locate(builds)
          : { file: declared.unit.file, line: 1 };
      const key = `${at.file}#${className}`;
      this.screens.set(key, {
        key,
        name: className.replace(/(?<=.)(Table|Collection)?(View)?Controller$/, ""),
        origin: this.#originOf(className),
        className,
        at,
        scenes: [],
      });
    }
  }
}

export const iosProject = perSource((source, config: Config) => new IosProject(source, config));
