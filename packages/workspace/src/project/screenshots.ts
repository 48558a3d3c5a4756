// Real pictures of the legacy. Our own reconstruction never counts as one (RF-13).
import { posix } from "node:path";
import { kebabCase, perObject } from "@screens/model";
import type { Screen } from "../history/roster.ts";
import { PICTURE } from "../reversa/ui-inventory.ts";
import { find, list, staysInside } from "../store/read.ts";
import { FILES, pathOf } from "../workspace.ts";
import type { Project } from "./project.ts";

const keysOf = perObject(({ canonicalName, id }: Screen) => [canonicalName, id].map(kebabCase));

/** Gives a screen's screenshot, as a path inside the output folder. */
export function screenshotFinder(project: Project): (screen: Screen) => string | undefined {
  const { workspace, comparison } = project;
  const units = list(workspace, "").map((unit) => `${unit}/screenshots`);
  const pictures = [...units, "ui/screens", FILES.golden]
    .flatMap((folder) => find(workspace, folder) ?? [])
    .flatMap((folder) => list(workspace, folder).map((name) => `${folder}/${name}`))
    .filter((file) => PICTURE.test(file));
  const byName = new Map(pictures.map((file) => [kebabCase(posix.parse(file).name), file]));

  const isOurs = (file: string | undefined): boolean =>
    file !== undefined && staysInside(workspace, pathOf(workspace, file));

  return (screen) => {
    const [own, byId] = byName.size > 0 ? keysOf(screen).map((key) => byName.get(key)) : [];
    const entry = comparison?.entries.get(screen);
    if (!entry) return [own, byId].find(isOurs);
    const listed = entry.screenshots.flatMap((path) => {
      const inside = path.replace(`${workspace.folder}/`, "");
      return [inside, posix.join("ui", inside)]
        .filter((file) => !file.startsWith(".."))
        .flatMap((file) => find(workspace, file) ?? []);
    });
    const names = [entry.name, ...entry.screenshots.map((path) => posix.parse(path).name)];
    return [own, ...listed, byId, ...names.map((name) => byName.get(kebabCase(name)))].find(isOurs);
  };
}
