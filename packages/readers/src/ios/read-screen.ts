import { posix } from "node:path";
import {
  type LegacyScreen,
  legacyScreen,
  type Transition,
  type Variant,
  type Widget,
} from "@screens/model";
import type { Destination } from "../code/screen-code.ts";
import { readPhoneCode } from "../phone/behaviour.ts";
import { phoneWindow } from "../phone/window.ts";
import { XmlElement } from "../source/xml.ts";
import { BY_SCENE, BY_SEGUE } from "./idioms.ts";
import { kindOfSegue, type Navigation } from "./navigation.ts";
import type { IosProject, IosScreen } from "./project.ts";
import { SceneReading } from "./scene-reading.ts";
import { sceneWindow, sizeClassVariants } from "./scene-window.ts";
import { connectionsOf, type Scene } from "./scenes.ts";
import { roleOfClass } from "./views.ts";

const START_UP = new Set([
  "loadView",
  "viewDidLoad",
  "viewWillAppear",
  "awakeFromNib",
  "init",
  "initWithNibName",
]);

function readingOf(scene: Scene, project: IosProject): SceneReading {
  return new SceneReading(
    project,
    scene.document,
    scene.view?.parent === scene.controller
      ? [scene.controller]
      : [scene.controller, scene.view ?? []].flat(),
  );
}

/** A controller with no scene starts empty, and its code fills it. */
function builtInCode(
  { name, at, className = "" }: IosScreen,
  project: IosProject,
): { reading: SceneReading; root: Widget; transitions: Transition[] } {
  const reading = new SceneReading(
    project,
    { file: at.file, root: new XmlElement("document", new Map(), 1, undefined), byId: new Map() },
    [],
  );
  const isList = /Table|Collection/.test(
    project.program.ancestry(className, undefined).at(-1)?.key ?? "",
  );
  const root = phoneWindow(name, at);
  if (isList)
    root.children = [{ id: "tableView", role: "list", legacyClass: "UITableView", at, grow: 1 }];
  reading.unresolved.push({
    what: "This screen is built in code, so where its views go is not known.",
    at,
  });
  return { reading, root, transitions: [] };
}

export function readScreen(
  found: IosScreen,
  project: IosProject,
  navigation: Navigation,
): LegacyScreen {
  const {
    key,
    name,
    origin,
    className = "",
    at,
    scenes: [scene, ...others],
  } = found;
  const own = scene && readingOf(scene, project);
  const { reading, root, transitions } =
    scene && own
      ? { reading: own, ...sceneWindow(scene, name, own, navigation) }
      : builtInCode(found, project);
  const variants = others.map((other): Variant => {
    const theirs = readingOf(other, project);
    const window = sceneWindow(other, name, theirs, navigation);
    for (const [catalogKey, entry] of theirs.catalog) reading.catalog.set(catalogKey, entry);
    for (const [picture, address] of theirs.assets) reading.assets.set(picture, address);
    const device = posix.parse(other.at.file).name;
    return {
      name:
        other.document.root.attribute("targetRuntime") === "AppleTV" ? `${device} (tvOS)` : device,
      when: `The device uses ${other.at.file}.`,
      at: other.at,
      root: window.root,
    };
  });

  const manual = scene
    ? connectionsOf(scene.controller, "segue").filter(
        (segue) => segue.attribute("kind") !== "relationship",
      )
    : [];
  const segues = [...reading.segues, ...manual.map((segue) => ({ segue, control: undefined }))];
  const destinationOf = (target: string): Destination | undefined => {
    const segue = segues.find(
      (known) => BY_SEGUE + known.segue.attribute("identifier") === target,
    )?.segue;
    const screen = segue
      ? navigation.targetOf(segue, reading.document)
      : target.startsWith(BY_SCENE)
        ? navigation.screenIdentified(target.slice(BY_SCENE.length))
        : [...project.screens.values()].find((other) => other.className === target);
    return screen && { to: screen.key, external: false };
  };
  const widgetsNamed = (path: string): Widget[] => {
    if (path === "navigationItem") return [root];
    return (
      reading.byOutlet.get(path.replace(/^_/, "")) ??
      (path === "view" ? [root.children?.find(({ grow }) => grow) ?? root] : [])
    );
  };
  const ancestry = className ? project.program.ancestry(className, undefined) : [];
  const entry = navigation.entry === found;
  const phone = {
    ancestry,
    root,
    entry: false,
    hookups: project.hookups,
    declared: reading.events,
    startUp: START_UP,
    widgetsNamed,
    destinationOf,
    roleOf: (made: string) => roleOfClass(made, reading),
  };
  const code = readPhoneCode(phone, project.effects);

  // Code that performs a segue says when; the segue itself says how the next screen appears.
  for (const { segue, control } of segues) {
    const [to, kind] = [navigation.targetOf(segue, reading.document)?.key, kindOfSegue(segue)];
    const performed = control
      ? []
      : code.transitions.filter((transition) => to && transition.to === to);
    for (const transition of performed) transition.kind = kind;
    if (performed.length === 0 && (to || kind === "back"))
      transitions.push({ kind, to, control, at: { file: at.file, line: segue.line } });
  }
  const catalog = { ...Object.fromEntries(reading.catalog), ...code.catalog };
  const codeFiles = ancestry
    .flatMap(({ declared }) => (declared ? project.program.routinesOf(declared) : []))
    .map(({ unit }) => unit.file);
  return legacyScreen({
    ...code,
    key,
    origin,
    name,
    title: root.text ?? root.textChanges?.[0]?.text,
    kind: "view-controller",
    surface: "phone",
    at,
    entry: entry || undefined,
    unreferenced: !navigation.isReached(found) || undefined,
    sources: [
      ...new Set([
        at.file,
        ...others.map((other) => other.at.file),
        ...codeFiles,
        ...code.sources,
        ...Object.values(catalog).map(({ file }) => file),
      ]),
    ],
    body: { kind: "widgets", root },
    transitions: [...code.transitions, ...transitions],
    variants: [...variants, ...(scene ? sizeClassVariants(scene) : [])],
    catalog,
    assets: Object.fromEntries(reading.assets),
    unresolved: [...reading.unresolved, ...code.unresolved],
  });
}
