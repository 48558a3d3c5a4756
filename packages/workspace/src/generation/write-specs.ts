import type { Decision, Generated, Notice } from "@screens/model";
import type { DeviationRecord, HistoryEvent } from "../history/event.ts";
import { eventsOf, including, record } from "../history/history.ts";
import type { Labels } from "../history/labels.ts";
import { areSame } from "../memo.ts";
import { mismatchedFiles, outdatedNames, settingsHold } from "../project/freshness.ts";
import { type Generation, renderGeneration } from "../project/generation.ts";
import { planOf } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { offerProse } from "../project/prose.ts";
import { appendDerivedTokens } from "../render/derived-tokens.ts";
import { renderLog } from "../render/deviation-log.ts";
import { renderInventory } from "../render/inventory.ts";
import { renderManifest } from "../render/manifest.ts";
import { specFile } from "../render/target-screens.ts";
import { adoptionEvents } from "../review/adopt.ts";
import { adoptedEntries, deviationLabels, givenLabels } from "../review/ids.ts";
import { queueOf } from "../review/queue.ts";
import { type Publication, preparePublication } from "../store/publish.ts";
import { list, readText } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { buildGeneration } from "./build.ts";
import { keptFrom } from "./kept.ts";
import { noteLinguisticReview } from "./write-decision.ts";

const BUILD_MARK = `${FILES.cache}/generated-by`;

export function rosterEvents({ roster }: Project): HistoryEvent[] {
  return roster.unrecorded.length > 0 ? [{ kind: "screens", screens: roster.unrecorded }] : [];
}

/** Numbers for new causes, and for retired or adopted ones that lost theirs in a merge. */
function numberingEvents(project: Project, generation: Generation, ids: Labels): HistoryEvent[] {
  const recorded = deviationLabels(project.history);
  const all: Omit<DeviationRecord, "id">[] = [
    ...eventsOf(project.history, "deviations").flatMap((event) => event.deviations),
    ...adoptedEntries(project.history).map((entry) => ({ ...entry, group: "adopted" })),
    ...generation.causes,
  ];
  const deviations = [...new Map(all.map((cause) => [cause.fingerprint, cause])).values()]
    .filter(({ fingerprint }) => recorded.of(fingerprint) === undefined)
    .map(({ fingerprint, group, description }) => ({
      fingerprint,
      id: ids.of(fingerprint) ?? ids.giveNext(fingerprint, "DEV", 3),
      group,
      description,
    }));
  return deviations.length > 0 ? [{ kind: "deviations", deviations }] : [];
}

/** Spec files that no screen or part has any more. */
export function leftoverSpecs(workspace: Workspace, specs: Generation["specs"]): Publication[] {
  const wanted = new Set(
    specs.filter(({ hash }) => hash).map(({ name, isPart }) => specFile(name, isPart)),
  );
  return [FILES.specs, `${FILES.specs}/shared`]
    .flatMap((folder) => list(workspace, folder).map((name) => `${folder}/${name.normalize()}`))
    .filter((file) => file.endsWith(".yaml") && !wanted.has(file))
    .map((file) => ({ file }));
}

function changesOf(before: Generation | undefined, after: Generation): Generated["changes"] {
  const versions = (generation: Generation | undefined): Map<string, string> =>
    new Map(
      generation?.specs
        .filter(({ isPart, hash }) => !isPart && hash)
        .map(({ name, hash, inputs }) => [name, `${hash} ${inputs}`]),
    );
  const [old, now] = [versions(before), versions(after)];
  const names = [...now.keys()];
  return {
    added: names.filter((name) => !old.has(name)),
    changed: names.filter((name) => old.has(name) && old.get(name) !== now.get(name)),
    removed: [...old.keys()].filter((name) => !now.has(name)),
    unchanged: names.filter((name) => old.get(name) === now.get(name)).length,
  };
}

/** A generation that was built before the lock was taken, with the plan and numbers that it is of. */
let ahead: { basis: unknown[]; ids: Labels; built: ReturnType<typeof buildGeneration> } | undefined;

function basisOf(project: Project, decision: Decision): unknown[] {
  return [planOf(project, decision), givenLabels(project.history), JSON.stringify(decision)];
}

/** Translates every screen for the next `writeSpecs`, which uses that if nothing has changed since. */
export function translateAhead(project: Project, decision: Decision): void {
  const basis = basisOf(project, decision);
  if (ahead && areSame(ahead.basis, basis)) return;
  const ids = deviationLabels(project.history);
  ahead = { basis, ids, built: buildGeneration(project, decision, planOf(project, decision), ids) };
}

/** Phase 2. It writes every file or, if one of them is someone else's, none. */
export function writeSpecs(
  store: Store,
  loaded: Project,
  decision: Decision,
  force = false,
): Omit<Generated, "status"> {
  const adoption = adoptionEvents(loaded, store.now);
  const project = { ...loaded, history: including(loaded.history, adoption) };
  const plan = planOf(project, decision);
  const ready = ahead && areSame(ahead.basis, basisOf(project, decision)) ? ahead : undefined;
  ahead = undefined;
  const ids = ready?.ids ?? deviationLabels(project.history);
  // Another build may translate the same screens differently, so its generation is made again.
  const sameBuild = readText(project.workspace, BUILD_MARK) === BUILD_ID;
  const last =
    sameBuild &&
    settingsHold(project, plan) &&
    mismatchedFiles(project, { countEdited: true }).length === 0
      ? project.generation
      : undefined;
  const build = (): ReturnType<typeof buildGeneration> => {
    if (last && outdatedNames(project, plan).length === 0) return { generation: last, files: [] };
    const kept =
      last && keptFrom(last, readText(project.workspace, FILES.targetScreens) ?? "", plan);
    return buildGeneration(project, decision, plan, ids, kept);
  };
  const { generation, files } = ready?.built ?? build();

  const numbering = numberingEvents(project, generation, ids);
  const next = { ...project, generation, history: including(project.history, numbering) };
  const queue = queueOf(next, { asOurs: true });
  // The record goes last: until it is written, an interrupted generation counts as outdated.
  const commit = preparePublication(
    store,
    [
      ...files,
      ...leftoverSpecs(project.workspace, generation.specs),
      renderInventory(next),
      renderManifest(next, decision, generation),
      renderLog(queue),
      renderGeneration(generation),
    ],
    force,
  );
  store.check(FILES.derivedTokens);
  for (const event of [...rosterEvents(project), ...adoption, ...numbering]) record(store, event);
  const notices: Notice[] = [...appendDerivedTokens(store, generation), ...commit()];
  for (const { name, emptyProse } of generation.specs)
    if (emptyProse.length > 0) offerProse(store, name);
  if (!sameBuild) store.write(BUILD_MARK, BUILD_ID);
  noteLinguisticReview(store, next, queue);
  return { changes: changesOf(project.generation, generation), notices };
}
