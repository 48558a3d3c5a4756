// Which XAML files are windows, pages and user controls, with their code and view models.
import { posix } from "node:path";
import { type Config, type Diagnostic, flatten, type Location } from "@screens/model";
import widgets from "@screens/references/wpf-widgets.json";
import type { Effects } from "../code/effects.ts";
import type { CodeUnit } from "../code/syntax/tree.ts";
import { parseEach } from "../code/units.ts";
import { type ClassMatch, classLookUp, classTableOf } from "../desktop/class-lookup.ts";
import { mentionedClasses } from "../desktop/mentions.ts";
import { type Solution, solutionOf, type WholeClass } from "../dotnet/solution.ts";
import { nearest } from "../source/nearest.ts";
import { perSource, type Source } from "../source/source.ts";
import type { XmlElement } from "../source/xml.ts";
import { Dictionaries, stringOf } from "./dictionaries.ts";
import { isProperty, localName } from "./markup.ts";

export interface View {
  file: string;
  name: string;
  root: XmlElement;
  at: Location;
  kind: "window" | "page" | "control";
  code: WholeClass | undefined;
  model: WholeClass | undefined;
}

const CLASSES = classTableOf(widgets);
const PRESENTATION = /schemas\.microsoft\.com\/(winfx\/\d+|netfx\/\d+)\/xaml\/presentation/;
/** UWP, WinUI, Avalonia and MAUI write XAML too. */
const OTHER_XAML = /avaloniaui|xamarin\.com\/schemas|dotnet\/2021\/maui|="using:/;
const ROOT_TAG = /<(?![?!])([\w:]+)/;
const DATA_CONTEXT =
  /DataContext(?:>\s*<|="\{d:DesignInstance\s+(?:Type=)?(?:\{x:Type\s+)?)(?:\w+:)?(\w+)/;
const MADE_MODEL = /\bnew\s+(?:\w+\.)*(\w+(?:ViewModel|VM))\b/i;

/** The WPF files by what their root is. Nothing is parsed for this. */
export const xamlFiles = perSource((source: Source) => {
  const roleOf = (file: string): string | undefined => {
    const head = source
      .text(file)
      .slice(0, 20_000)
      .replace(/<!--[^]*?-->/g, "");
    const tag = localName(ROOT_TAG.exec(head)?.[1] ?? "");
    if (!PRESENTATION.test(head) || OTHER_XAML.test(head)) return undefined;
    if (tag.endsWith("Application")) return "application";
    if (tag === "ResourceDictionary") return "dictionary";
    return head.includes("x:Class=") || tag === "Window" || tag === "Page" ? "view" : undefined;
  };
  return Map.groupBy(source.files(".xaml"), (file) => parseEach([file], roleOf, [])[0]);
});

export class Views {
  readonly byFile = new Map<string, View>();
  readonly diagnostics: Diagnostic[] = [];
  readonly dictionaries: Dictionaries;
  readonly screens: View[];
  readonly effects: Effects;
  readonly classify: (className: string, from?: CodeUnit) => ClassMatch;
  readonly entry: View | undefined;
  readonly #byName: Map<string, View[]>;
  readonly #byModel: Map<WholeClass | undefined, View[]>;
  readonly #mentioned: Set<string>;

  constructor(
    readonly solution: Solution,
    config: Config,
  ) {
    const { source, program } = solution;
    const files = xamlFiles(source);
    const applications = files.get("application") ?? [];
    this.dictionaries = new Dictionaries(
      source,
      applications,
      files.get("dictionary") ?? [],
      this.diagnostics,
    );
    this.classify = classLookUp(CLASSES, config, program);
    const units = new Map(
      program.units.map((unit) => [unit.file.toLowerCase().replace(/\.\w+$/, ""), unit]),
    );
    for (const file of files.get("view") ?? []) this.#add(file, units.get(file.toLowerCase()));
    const all = [...this.byFile.values()];
    this.#byName = Map.groupBy(all, ({ name }) => name.toLowerCase());
    this.#byModel = Map.groupBy(all, ({ model }) => model);
    this.effects = solution.effects(
      ({ name }) => this.#byName.has(name.toLowerCase()),
      config,
      (key, from) => {
        const found = this.dictionaries.findText(key, from);
        return found && { key, text: stringOf(found.element), file: found.file };
      },
    );
    const embedded = new Set(
      all.flatMap(({ root, file }) =>
        placedIn(root).map(({ name }) => this.named(localName(name), file)),
      ),
    );
    this.screens = all.filter((view) => view.kind !== "control" || !embedded.has(view));
    this.#mentioned = mentionedClasses(
      program.units,
      new Set(all.flatMap(({ code, model }) => [code?.key ?? "", model?.key ?? ""])),
    );
    for (const { root } of all)
      for (const element of flatten(root).slice(1))
        this.#mentioned.add(
          posix.parse(element.attribute("Source") ?? localName(element.name)).name,
        );
    const started = applications.map((file) => {
      const address = this.dictionaries.rootOf(file)?.attribute("StartupUri");
      return this.byFile.get(this.dictionaries.fileAt(address ?? "MainWindow.xaml", file) ?? "");
    });
    this.entry =
      started.find(Boolean) ??
      this.screens.find(({ name }) => /^(main|shell|startup)(window|view)?$/i.test(name));
  }

  named(name: string, from: string): View | undefined {
    const files = this.#byName.get(name.toLowerCase())?.map(({ file }) => file);
    return files && this.byFile.get(nearest(files, from) ?? "");
  }

  /** A view, or the one view that shows a view model. */
  shownFor(classKey: string, from: CodeUnit): View | undefined {
    const model = this.solution.classNamed(classKey, from);
    const [only, other] = (model && this.#byModel.get(model)) ?? [];
    return this.named(classKey, from.file) ?? (other ? undefined : only);
  }

  isMentioned({ name, code, model }: View): boolean {
    return [name, code?.key, model?.key].some((key) => key && this.#mentioned.has(key));
  }

  #add(file: string, unit: CodeUnit | undefined): void {
    const { solution } = this;
    const root = this.dictionaries.rootOf(file);
    if (!root) return;
    const name = root.attribute("x:Class")?.split(".").at(-1) ?? posix.parse(file).name;
    const lineage = solution.program.ancestry(localName(root.name), unit).map(({ key }) => key);
    const is = (ending: RegExp): boolean => lineage.some((each) => ending.test(each));
    const models = [
      DATA_CONTEXT.exec(solution.source.text(file))?.[1],
      `${name}ViewModel`,
      `${name}Model`,
      `${name.replace(/(View|Window|Page|Control|Dialog)$/, "")}ViewModel`,
      MADE_MODEL.exec(unit?.text ?? "")?.[1],
    ];
    this.byFile.set(file, {
      file,
      name,
      root,
      at: { file, line: root.line },
      kind: is(/Window(Base)?$/i) ? "window" : is(/Page$/i) ? "page" : "control",
      code: solution.classNamed(name, unit),
      model: models
        .map((each) => (each ? solution.classNamed(each, unit) : undefined))
        .find(Boolean),
    });
  }
}

/** The elements that stand on a view. One in its resources is a page that is shown for a view model. */
function placedIn(element: XmlElement): XmlElement[] {
  const inside = element.children.filter(
    (child) => !(isProperty(child) && child.name.endsWith(".Resources")),
  );
  return inside.flatMap((child) => [child, ...placedIn(child)]);
}

export const viewsOf = perSource((source, config: Config) => new Views(solutionOf(source), config));
