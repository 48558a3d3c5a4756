import { specFile } from "../render/target-screens.ts";
import { deviationLabels } from "../review/ids.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES } from "../workspace.ts";
import type { GeneratedSpec } from "./generation.ts";
import type { Plan, Planned } from "./plan.ts";
import type { Project } from "./project.ts";

function slot(isPart: boolean, identity: string): string {
  return `${isPart} ${identity}`;
}

/** Gives what the last generation wrote for a screen or part. */
export function generatedFinder({
  generation,
}: Project): (planned: Planned) => GeneratedSpec | undefined {
  const specs = new Map(generation?.specs.map((spec) => [slot(spec.isPart, spec.identity), spec]));
  return ({ context }) => specs.get(slot(context.isPart, context.identity));
}

/** Names of the screens and parts that are new, changed or gone since the last generation. */
export function outdatedNames(project: Project, plan: Plan): string[] {
  const generatedFor = generatedFinder(project);
  const planned = [...plan.screens, ...plan.parts];
  const kept = new Set(planned.map(generatedFor));
  return [
    ...new Set([
      ...planned
        .filter((item) => generatedFor(item)?.inputs !== item.inputs)
        .map(({ context }) => context.name),
      ...(project.generation?.specs ?? [])
        .filter((spec) => !kept.has(spec))
        .map(({ name }) => name),
    ]),
  ];
}

/** Whether the generation still fits the verdicts, tokens and numbers that apply to every screen. */
export function settingsHold(project: Project, plan: Plan): boolean {
  const { generation, history } = project;
  const ids = deviationLabels(history);
  return (
    generation?.settings === plan.settings &&
    generation.causes.every(({ fingerprint, id }) => ids.of(fingerprint) === id)
  );
}

/** The spec files that are missing, merged, or left from another generation. An edited one is not among them. */
export function mismatchedFiles(
  { workspace, generation }: Project,
  { countEdited = false } = {},
): string[] {
  if (!generation) return [];
  const expected = [
    [FILES.targetScreens, generation.targetScreensHash] as const,
    ...generation.specs.flatMap((spec) =>
      spec.hash ? [[specFile(spec.name, spec.isPart), spec.hash] as const] : [],
    ),
  ];
  return expected.flatMap(([file, hash]) => {
    const stamp = readStamp(workspace, file);
    const sound = stamp?.ownership === "ours" || (stamp?.ownership === "edited" && !countEdited);
    return sound && stamp.hash === hash ? [] : file;
  });
}
