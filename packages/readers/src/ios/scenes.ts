// The view controllers of storyboards and xibs. Containers, references and launch screens are not screens.
import { posix } from "node:path";
import { flatten, type Location } from "@screens/model";
import type { Source } from "../source/source.ts";
import { readXml, type XmlElement } from "../source/xml.ts";
import { restateArchive } from "./archive.ts";

const CONTAINER = /^(navigation|tabBar|splitView)Controller$|^viewControllerPlaceholder$/;

export interface Document {
  file: string;
  root: XmlElement;
  byId: Map<string | undefined, XmlElement>;
}

export interface Scene {
  document: Document;
  /** The view controller, or a xib's File's Owner. It holds the outlets. */
  controller: XmlElement;
  view: XmlElement | undefined;
  className: string | undefined;
  at: Location;
}

export function keyed(element: XmlElement | undefined, key: string): XmlElement | undefined {
  return element?.children.find((child) => child.attribute("key") === key);
}

export function connectionsOf(
  element: XmlElement,
  kind: "outlet" | "action" | "segue",
): XmlElement[] {
  return element.child("connections")?.children.filter(({ name }) => name.startsWith(kind)) ?? [];
}

export function isContainer({ name }: XmlElement): boolean {
  return CONTAINER.test(name);
}

export function readDocument(file: string, source: Source): Document {
  const parsed = readXml(file, source);
  const root = parsed.name === "archive" ? restateArchive(parsed) : parsed;
  return {
    file,
    root,
    byId: new Map(
      flatten(root)
        .filter((element) => element.attribute("id"))
        .map((element) => [element.attribute("id"), element]),
    ),
  };
}

export function controllersOf({ root }: Document): XmlElement[] {
  const objects =
    root.child("scenes")?.children.flatMap((scene) => scene.child("objects")?.children ?? []) ?? [];
  return objects.filter(
    ({ name }) => /Controller(Placeholder)?$/.test(name) && name !== "searchDisplayController",
  );
}

/** Why a document holds no screen of a phone, if it does not. */
export function reasonToLeaveOut({ file, root }: Document): string | undefined {
  if (!/^(iOS|AppleTV)/.test(root.attribute("targetRuntime") ?? "iOS")) return "not for iOS";
  return root.attribute("launchScreen") === "YES" || /^launch/i.test(posix.basename(file))
    ? "launch screen"
    : undefined;
}

export function scenesOf(document: Document): Scene[] {
  const { file, root, byId } = document;
  const sceneOf = (controller: XmlElement, view: XmlElement | undefined): Scene => ({
    document,
    controller,
    view,
    className: controller.attribute("customClass"),
    at: { file, line: controller.line },
  });
  const owners = (root.child("objects")?.children ?? []).filter(
    (object) => object.attribute("placeholderIdentifier") === "IBFilesOwner",
  );
  return [
    ...controllersOf(document)
      .filter((controller) => !isContainer(controller))
      .map((controller) => sceneOf(controller, keyed(controller, "view"))),
    ...owners.flatMap((owner) => {
      const view = byId.get(
        connectionsOf(owner, "outlet")
          .find((outlet) => outlet.attribute("property") === "view")
          ?.attribute("destination"),
      );
      return view ? sceneOf(owner, view) : [];
    }),
  ];
}
