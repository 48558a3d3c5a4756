// Segues lead through navigation containers and storyboard references to the screens beyond them.
import { posix } from "node:path";
import { flatten, type Transition } from "@screens/model";
import { perSource } from "../source/source.ts";
import type { XmlElement } from "../source/xml.ts";
import type { IosProject, IosScreen } from "./project.ts";
import { connectionsOf, controllersOf, type Document } from "./scenes.ts";

const MAX_CONTAINERS = 6;

export class Navigation {
  readonly #screens = new Map<XmlElement, IosScreen>();
  readonly #documents = new Map<XmlElement, Document>();
  /** The container that each controller is a child of. */
  readonly #containers = new Map<XmlElement, XmlElement>();
  readonly #reached = new Set<IosScreen | undefined>();
  readonly entry: IosScreen | undefined;

  constructor(readonly project: IosProject) {
    for (const screen of project.screens.values())
      for (const { controller } of screen.scenes) this.#screens.set(controller, screen);
    for (const document of project.documents)
      for (const controller of controllersOf(document)) this.#documents.set(controller, document);
    for (const container of this.#documents.keys())
      for (const child of this.childrenOf(container)) this.#containers.set(child, container);
    const initial = project.documents.map((document) => ({
      document,
      screen: this.screenAt(document.byId.get(document.root.attribute("initialViewController"))),
    }));
    this.entry = (
      initial.find(
        ({ document, screen }) => screen && /^(main|iphone)/i.test(posix.basename(document.file)),
      ) ?? initial.find(({ screen }) => screen)
    )?.screen;
    for (const { document, screen } of initial) {
      this.#reached.add(screen);
      for (const segue of flatten(document.root).filter(({ name }) => name === "segue"))
        this.#reached.add(this.targetOf(segue, document));
    }
  }

  childrenOf(container: XmlElement): XmlElement[] {
    const relationships = connectionsOf(container, "segue").filter(
      (segue) => segue.attribute("kind") === "relationship",
    );
    return relationships.flatMap(
      (segue) => this.#documents.get(container)?.byId.get(segue.attribute("destination")) ?? [],
    );
  }

  /** From the nearest outwards. */
  containersOf(controller: XmlElement): XmlElement[] {
    const chain: XmlElement[] = [];
    for (
      let outer = this.#containers.get(controller);
      outer && chain.length < MAX_CONTAINERS;
      outer = this.#containers.get(outer)
    )
      chain.push(outer);
    return chain;
  }

  #referredTo(placeholder: XmlElement): XmlElement | undefined {
    const document =
      this.project.documents.find(
        ({ file }) => posix.parse(file).name === placeholder.attribute("storyboardName"),
      ) ?? this.#documents.get(placeholder);
    const wanted = placeholder.attribute("referencedIdentifier");
    if (!document || !wanted)
      return document?.byId.get(document.root.attribute("initialViewController"));
    return controllersOf(document).find(
      (controller) => controller.attribute("storyboardIdentifier") === wanted,
    );
  }

  screenAt(controller: XmlElement | undefined, depth = 0): IosScreen | undefined {
    if (!controller || depth > MAX_CONTAINERS) return undefined;
    const inner =
      controller.name === "viewControllerPlaceholder"
        ? this.#referredTo(controller)
        : this.childrenOf(controller)[0];
    return this.#screens.get(controller) ?? this.screenAt(inner, depth + 1);
  }

  screenIdentified(identifier: string): IosScreen | undefined {
    return this.screenAt(
      [...this.#documents.keys()].find(
        (controller) => controller.attribute("storyboardIdentifier") === identifier,
      ),
    );
  }

  targetOf(segue: XmlElement, { byId }: Document): IosScreen | undefined {
    return this.screenAt(byId.get(segue.attribute("destination")));
  }

  isReached(screen: IosScreen): boolean {
    const { className = "", at, scenes } = screen;
    const stem = (file: string): string => posix.parse(file).name;
    const ownFile = this.project.program.classNamed(className, undefined)?.unit.file ?? at.file;
    const named = this.project.program.units.some(
      ({ file, names }) => stem(file) !== stem(ownFile) && names.has(className),
    );
    return (
      this.#reached.has(screen) ||
      named ||
      scenes.some(({ controller }) => controller.attribute("storyboardIdentifier"))
    );
  }
}

export function kindOfSegue(segue: XmlElement): Transition["kind"] {
  const kind = segue.attribute("kind") ?? "";
  return kind === "unwind"
    ? "back"
    : /modal|presentation|popover/i.test(kind)
      ? "modal"
      : kind === "replace"
        ? "replace"
        : "open";
}

export const navigationOf = perSource((_, project: IosProject) => new Navigation(project));
