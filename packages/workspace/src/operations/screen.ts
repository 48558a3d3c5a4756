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
import {
  everyScreen,
  type Plan,
  pairOf,
  partsUsedBy,
  planOf,
  translatePlanned,
} from "../project/plan.ts";
import { leadingOrigin, noSuchScreen, type Project } from "../project/project.ts";
import { missing } from "../refusal.ts";
import { proposeTarget } from "../reversa/target.ts";
import { liveDeviations, type Queue, queueOf } from "../review/queue.ts";
import { staysInside } from "../store/read.ts";
import { recordedHash, stampYamlInComments } from "../store/stamp.ts";
import { toYaml } from "../store/yaml.ts";
import { requireSubject } from "./fix.ts";
import { byKeyIn } from "./flow.ts";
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
function planFor(project: Project, subject: Named, query: PreviewQuery): Plan {
  const { decision } = project;
  const target = query.target ?? likelyTarget(project);
  const decided = decision?.target === target ? planOf(project, decision) : undefined;
  const own =
    decided &&
    [...decided.screens, ...decided.parts].find((planned) => planned.subject === subject);
  const mode = own?.context.mode;
  if (decided && mode && mode !== "excluded" && (query.mode ?? mode) === mode) return decided;
  return planOf(
    project,
    everyScreen(
      query.mode ?? pairOf(project, subject, target)?.recommended ?? "modernized",
      target,
    ),
  );
}

const citable = perObject((queue: Queue) => {
  const deviations = liveDeviations(queue);
  return { deviations, ids: new Map(deviations.map(({ fingerprint, id }) => [fingerprint, id])) };
});

export function screenDetail(project: Project, name: string, query: PreviewQuery): ScreenDetail {
  const subject = requireSubject(project, name);
  const plan = planFor(project, subject, query);
  const screen = plan.screens.find((planned) => planned.subject === subject);
  const planned =
    screen ?? plan.parts.find((part) => part.subject === subject) ?? noSuchScreen(name);
  const { deviations, ids } = citable(queueOf(project));
  const cite = (spec: Spec | undefined): Spec =>
    citeDeviations(spec ?? noSuchScreen(name), (fingerprint) => ids.get(fingerprint));

  const byKey = byKeyIn(project.roster);
  const used = new Set(partsUsedBy(subject, byKey.parts));
  const parts = plan.parts
    .filter((part) => used.has(part.subject))
    .map((part) => ({ name: part.context.name, ...translatePlanned(project, part) }));
  const own = translatePlanned(project, planned);
  const spec = cite(own.spec);
  const yaml = toYaml(spec);
  const { target, mode } = planned.context;
  return {
    entry: screen ? entryMaker(project)(screen.subject) : null,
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
    deviations: deviations
      .filter(
        ({ screens, id }) =>
          screens.includes(subject.canonicalName) || spec["spec.deviations"]?.includes(id),
      )
      .map(({ id, approval, description }) => ({ id, approval, description })),
    leadsTo: [subject, ...used]
      .flatMap(({ leadsTo }) => leadsTo)
      .flatMap((key) => byKey.screens.get(key)?.canonicalName ?? []),
  };
}
