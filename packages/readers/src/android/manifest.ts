// What the manifests and navigation graphs say of the screens.
import type { Location } from "@screens/model";
import { flatten } from "@screens/model";
import { Attributes } from "./attributes.ts";
import type { ResourceFile, Resources } from "./resources.ts";

export interface Declaration {
  /** Where its title is: a `label` of its own, or the application's. */
  titled: Attributes;
  entry: boolean;
}

export interface GraphAction {
  id: string;
  from: string | undefined;
  to: string;
  at: Location;
}

function simpleName(qualified: string | undefined): string {
  return qualified?.replace(/^.*[.$]/, "") ?? "";
}

export class Manifest {
  /** By class. */
  readonly declarations = new Map<string, Declaration>();
  readonly actions: GraphAction[] = [];
  /** The class of each destination or action of a graph, by its id. */
  readonly destinations = new Map<string, string>();
  /** The application's, where it has one. */
  theme: ReadonlyMap<string, string> = new Map();

  constructor(resources: Resources, files: readonly ResourceFile[]) {
    const { source } = resources;
    const manifests = source
      .named("AndroidManifest.xml")
      .filter((file) => !source.listing.setAside.includes(file));
    for (const file of manifests.toSorted((left, right) => left.length - right.length))
      this.#readManifest(file, resources);
    for (const { file } of files.filter(({ type }) => type === "navigation"))
      this.#readGraph(file, resources);
  }

  #readManifest(file: string, resources: Resources): void {
    const element = resources.xml(file).child("application");
    if (!element) return;
    const application = new Attributes(element, file, resources);
    if (this.theme.size === 0) this.theme = resources.style(application.name("theme") ?? "", file);
    for (const child of element.children.filter(({ name }) => name.startsWith("activity"))) {
      const own = new Attributes(child, file, resources);
      const name = simpleName(own.get("targetActivity", "name"));
      const known = this.declarations.get(name);
      const launches = flatten(child).some((inner) =>
        [...inner.attributes.values()].includes("android.intent.category.LAUNCHER"),
      );
      const isFirst = launches && ![...this.declarations.values()].some(({ entry }) => entry);
      this.declarations.set(name, {
        titled: known?.titled ?? (own.get("label") ? own : application),
        entry: known?.entry || isFirst,
      });
    }
  }

  #readGraph(file: string, resources: Resources): void {
    const nodes = flatten(resources.xml(file)).map(
      (element) => new Attributes(element, file, resources),
    );
    for (const node of nodes.filter(({ element }) =>
      /^(fragment|dialog|activity)$/.test(element.name),
    )) {
      const name = simpleName(node.get("name"));
      this.destinations.set(node.name("id") ?? "", name);
      this.declarations.getOrInsert(name, { titled: node, entry: false });
    }
    for (const node of nodes.filter(({ element }) => element.name === "action")) {
      const { parent, line } = node.element;
      const to = this.destinations.get(node.name("destination") ?? "");
      const from =
        parent && this.destinations.get(new Attributes(parent, file, resources).name("id") ?? "");
      const id = node.name("id") ?? "";
      if (to) this.actions.push({ id, from, to, at: { file, line } });
      if (to) this.destinations.set(id, to);
    }
  }
}
