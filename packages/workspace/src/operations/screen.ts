import { join } from "node:path";
import {
  type LegacyScreen,
  perObject,
  type PreviewQuery,
  type ScreenDetail,
  type SourceText,
  type Spec,
} from "@screens/model";
import { sourceText } from "@screens/readers";
import { citeDeviations, PAIRS, TARGETS } from "@screens/translate";
import type { Named } from "../history/roster.ts";
import { generatedFinder } from "../project/freshness.ts";
import { byKeyIn, noSuchScreen, requireScreen, requireSubject } from "../project/lookup.ts";
import {
  bySubject,
  everyScreen,
  type Plan,
  pairOf,
  partsUsedBy,
  planOf,
  translatePlanned,
} from "../project/plan.ts";
import { leadingOrigin, type Project } from "../project/project.ts";
import { missing } from "../refusal.ts";
import { proposeTarget } from "../reversa/target.ts";
import { compareLabels } from "../history/labels.ts";
import { liveDeviations, type Queue, queueOf } from "../review/queue.ts";
import { staysInside } from "../store/read.ts";
import { recordedHash, stampYamlInComments } from "../store/stamp.ts";
import { toYaml } from "../store/yaml.ts";
import { entryMaker } from "./inventory.ts";

export function legacyScreenOf(project: Project, name: string): LegacyScreen {
  const subject = requireSubject(project, name);
  return project.survey?.load(subject) ?? noSuchScreen(name);
}

/** Only a file that the screen was read from, chosen by its place in that list. */
export function sourceOf(project: Project, name: string, index: number): SourceText {
  const { workspace, config } = project;
  const subject = requireSubject(project, name);
  const file = subject.sources[index];
  if (file === undefined || !staysInside(workspace, join(workspace.root, file)))
    throw missing(`${name} has no source number ${index}.`);
  return {
    file,
    text: sourceText(
      workspace.root,
      file,
      project.survey?.load(subject).codePages[file] ?? config.codePage,
    ),
  };
}

function likelyTarget(project: Project): string {
  const listed = PAIRS.find(({ origin }) => origin === leadingOrigin(project));
  return (
    project.decision?.target ??
    proposeTarget(project.workspace).claim?.target ??
    listed?.target ??
    "web-spa"
  );
}

/** As decided where the decision covers the screen and the query agrees; otherwise a proposal. */
function planFinder(project: Project): (subject: Named, query: PreviewQuery) => Plan {
  const { decision } = project;
  const proposals = new Map<string, Plan>();
  let decided: Plan | undefined;
  let likely: string | undefined;
  return (subject, query) => {
    const target = query.target ?? (likely ??= likelyTarget(project));
    if (decision?.target === target) {
      decided ??= planOf(project, decision);
      const mode = bySubject(decided).get(subject)?.context.mode;
      if (mode && mode !== "excluded" && (query.mode ?? mode) === mode) return decided;
    }
    const mode = query.mode ?? pairOf(project, subject, target)?.recommended ?? "modernized";
    return proposals.getOrInsertComputed(`${mode} ${target}`, () =>
      planOf(project, everyScreen(mode, target)),
    );
  };
}

const citable = perObject((queue: Queue) => {
  const deviations = liveDeviations(queue);
  const met = deviations.flatMap((deviation) =>
    deviation.screens.map((name) => ({ name, deviation })),
  );
  return {
    ids: new Map(deviations.map(({ fingerprint, id }) => [fingerprint, id])),
    byId: new Map(deviations.map((deviation) => [deviation.id, deviation])),
    byScreen: Map.groupBy(met, ({ name }) => name),
  };
});

function deviationsOn(queue: Queue, name: string, spec: Spec): ScreenDetail["deviations"] {
  const { byId, byScreen } = citable(queue);
  const deviations = new Set([
    ...(byScreen.get(name) ?? []).map(({ deviation }) => deviation),
    ...(spec["spec.deviations"] ?? []).flatMap((id) => byId.get(id) ?? []),
  ]);
  return [...deviations]
    .map(({ id, approval, description }) => ({ id, approval, description }))
    .sort((left, right) => compareLabels(left.id, right.id));
}

/** Gives the detail of any number of screens, each at a cost that the others do not raise. */
export function screenDetailFinder(
  project: Project,
): (name: string, query: PreviewQuery) => ScreenDetail {
  const [planFor, entryOf] = [planFinder(project), entryMaker(project)];
  const [queue, byKey] = [queueOf(project), byKeyIn(project.roster)];
  const { ids } = citable(queue);
  return (name, query) => {
    const subject = requireSubject(project, name);
    const inPlan = bySubject(planFor(subject, query));
    const planned = inPlan.get(subject) ?? noSuchScreen(name);
    const cite = (spec: Spec | undefined): Spec =>
      citeDeviations(spec ?? noSuchScreen(name), (fingerprint) => ids.get(fingerprint));

    const used = partsUsedBy(subject, byKey.parts);
    const parts = used
      .flatMap((part) => inPlan.get(part) ?? [])
      .map((part) => ({ name: part.context.name, ...translatePlanned(project, part) }));
    const own = translatePlanned(project, planned);
    const spec = cite(own.spec);
    const yaml = toYaml(spec);
    const { target, mode, isPart } = planned.context;
    return {
      entry: isPart ? null : entryOf(requireScreen(project, name)),
      legacy: legacyScreenOf(project, name),
      target,
      targetSurface: TARGETS.find(({ slug }) => slug === target)?.surface ?? "page",
      mode: mode === "literal" ? mode : "modernized",
      spec,
      yaml,
      prose: planned.context.prose,
      sketched: [subject, ...used].some(({ key }) => project.sketches?.has(key)),
      written: generatedFinder(project)(planned)?.hash === recordedHash(stampYamlInComments(yaml)),
      shared: Object.fromEntries(parts.map((part) => [part.name, cite(part.spec)])),
      tokens: [
        ...new Map(
          [own, ...parts].flatMap(({ tokens }) => tokens.map((token) => [token.name, token])),
        ).values(),
      ],
      deviations: deviationsOn(queue, subject.canonicalName, spec),
      leadsTo: [subject, ...used]
        .flatMap(({ leadsTo }) => leadsTo)
        .flatMap((key) => byKey.screens.get(key)?.canonicalName ?? []),
    };
  };
}

export function screenDetail(project: Project, name: string, query: PreviewQuery): ScreenDetail {
  return screenDetailFinder(project)(name, query);
}
