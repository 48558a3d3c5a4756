import type { Inventory } from "@screens/model";
import { stampOf } from "@screens/readers";
import { digestOf } from "../digest.ts";
import { lastResult } from "../memo.ts";
import { Refusal } from "../refusal.ts";
import { specFile } from "../render/target-screens.ts";
import { givenLabels } from "../review/ids.ts";
import { readText } from "../store/read.ts";
import { readStamp } from "../store/stamp.ts";
import { withStore } from "../store/store.ts";
import { FILES, pathOf, type Workspace } from "../workspace.ts";
import { type GeneratedSpec, type Generation, readGeneration } from "./generation.ts";
import { type Plan, type Planned, planOf } from "./plan.ts";
import type { Project } from "./project.ts";

type Changes = NonNullable<Inventory["changes"]>;

function slot(isPart: boolean, identity: string): string {
  return `${isPart} ${identity}`;
}

const lastSpecs = lastResult<Map<string, GeneratedSpec>>(2);
const lastChanges = lastResult<Changes>(2);
const lastMismatched = lastResult<string[]>();

/** Gives what the last generation wrote for a screen or part. */
export function generatedFinder({
  generation,
}: Project): (planned: Planned) => GeneratedSpec | undefined {
  const specs = lastSpecs(
    [generation],
    () => new Map(generation?.specs.map((spec) => [slot(spec.isPart, spec.identity), spec])),
  );
  return ({ context }) => specs.get(slot(context.isPart, context.identity));
}

function changesIn(project: Project, plan: Plan): Changes {
  return lastChanges([project.generation, plan], () => findChanges(project, plan));
}

function findChanges(project: Project, plan: Plan): Changes {
  const generatedFor = generatedFinder(project);
  const [added, changed]: [string[], string[]] = [[], []];
  const gone = new Set(project.generation?.specs);
  for (const item of [...plan.screens, ...plan.parts]) {
    const spec = generatedFor(item);
    if (spec) gone.delete(spec);
    if (spec?.inputs !== item.inputs) (spec ? changed : added).push(item.context.name);
  }
  return { added, changed, removed: [...gone].map(({ name }) => name) };
}

export function changesSinceGeneration(project: Project): Inventory["changes"] {
  const { survey, decision, generation } = project;
  return survey && decision && generation ? changesIn(project, planOf(project, decision)) : null;
}

/** Names of the screens and parts that are new, changed or gone since the last generation. */
export function outdatedNames(project: Project, plan: Plan): string[] {
  const { added, changed, removed } = changesIn(project, plan);
  return [...new Set([...changed, ...added, ...removed])];
}

/** Whether the generation still fits the verdicts, tokens and numbers that apply to every screen. */
export function settingsHold(project: Project, plan: Plan): boolean {
  const { generation, history } = project;
  const ids = givenLabels(history);
  return (
    generation?.settings === plan.settings &&
    generation.causes.every(({ fingerprint, id }) => ids.of(fingerprint) === id)
  );
}

/** The spec files that are missing, merged, or left from another generation. An edited one is not among them. */
export function mismatchedFiles(project: Project, { countEdited = false } = {}): string[] {
  const { workspace, generation, specChanges } = project;
  if (specChanges === undefined) return findMismatched(project, countEdited);
  // The watcher reports a moment late. These two stamps tell at once of a checkout or a generation.
  const stamps = [FILES.specs, FILES.targetScreens].map((file) => stampOf(pathOf(workspace, file)));
  return lastMismatched([generation, specChanges, countEdited, ...stamps], () =>
    findMismatched(project, countEdited),
  );
}

/** Holds the `stateOf` spec files that were all found sound, as git's index spares it reading files. */
const SOUND_MARK = `${FILES.cache}/specs-checked`;

function expectedFiles(generation: Generation): (readonly [file: string, hash: string])[] {
  return [
    [FILES.targetScreens, generation.targetScreensHash],
    ...generation.specs.flatMap((spec) =>
      spec.hash ? [[specFile(spec.name, spec.isPart), spec.hash] as const] : [],
    ),
  ];
}

function stateOf(workspace: Workspace, generation: Generation): string {
  const states = expectedFiles(generation).map(
    ([file, hash]) => hash + stampOf(pathOf(workspace, file)),
  );
  return digestOf(states.join());
}

function readMismatched(
  workspace: Workspace,
  generation: Generation,
  countEdited: boolean,
): string[] {
  return expectedFiles(generation).flatMap(([file, hash]) => {
    const stamp = readStamp(workspace, file);
    const sound = stamp?.ownership === "ours" || (stamp?.ownership === "edited" && !countEdited);
    return sound && stamp.hash === hash ? [] : file;
  });
}

function findMismatched({ workspace, generation }: Project, countEdited: boolean): string[] {
  if (!generation) return [];
  const mark = readText(workspace, SOUND_MARK);
  if (mark && mark === stateOf(workspace, generation)) return [];
  return readMismatched(workspace, generation, countEdited);
}

/** Reads the spec files if any has changed, so that no other process or thread need do so again. */
export function checkSpecs(workspace: Workspace): void {
  const generation = readGeneration(workspace);
  if (!generation) return;
  const state = stateOf(workspace, generation);
  if (readText(workspace, SOUND_MARK) === state) return;
  if (readMismatched(workspace, generation, true).length > 0) return;
  try {
    withStore(workspace, (store) => store.write(SOUND_MARK, state));
  } catch (error) {
    // A folder that cannot be written is read each time.
    if (!(error instanceof Refusal)) throw error;
  }
}
