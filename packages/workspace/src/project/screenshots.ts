// Real pictures of the legacy. Our own reconstruction never counts as one (RF-13).
import { posix } from "node:path";
import { kebabCase } from "@screens/model";
import type { Screen } from "../history/roster.ts";
import { PICTURE } from "../reversa/ui-inventory.ts";
import { find, list, staysInside } from "../store/read.ts";
import { FILES, pathOf } from "../workspace.ts";
import type { Project } from "./project.ts";

/** Gives a screen's screenshot, as a path inside the output folder. */
export function screenshotFinder(project: Project): (screen: Screen) => string | undefined {
  const { workspace, comparison } = project;
  const units = list(workspace, "").map((unit) => `${unit}/screenshots`);
  const pictures = [...units, "ui/screens", FILES.golden]
    .flatMap((folder) => find(workspace, folder) ?? [])
    .flatMap((folder) => list(workspace, folder).map((name) => `${folder}/${name}`))
    .filter((file) => PICTURE.test(file));
  const byName = new Map(pictures.map((file) => [kebabCase(posix.parse(file).name), file]));

  return (screen) => {
    const entry = comparison?.entries.get(screen);
    const listed = (entry?.screenshots ?? []).flatMap((path) => {
      const inside = path.replace(`${workspace.folder}/`, "");
      return [inside, posix.join("ui", inside)]
        .filter((file) => !file.startsWith(".."))
        .flatMap((file) => find(workspace, file) ?? []);
    });
    const names = [
      screen.canonicalName,
      screen.id,
      entry?.name,
      ...(entry?.screenshots ?? []).map((path) => posix.parse(path).name),
    ];
    const [own, ...others] =
      byName.size > 0 ? names.map((name) => name && byName.get(kebabCase(name))) : [];
    return [own, ...listed, ...others].find(
      (file) => file && staysInside(workspace, pathOf(workspace, file)),
    );
  };
}
