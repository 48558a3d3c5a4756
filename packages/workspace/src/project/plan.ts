// Works out how each screen is to be translated. Its digests tell, without translating anything,
// whether the specs on disk are still what a generation would write.
import {
  compareText,
  type Decision,
  type Pair,
  perObject,
  type ScreenMode,
  type Token,
} from "@screens/model";
import {
  DEVIATION_GROUPS,
  exclusionFingerprint,
  pairForScreen,
  type Ruling,
  type Translation,
  type TranslationContext,
  translateScreen,
} from "@screens/translate";
import { digestOf } from "../digest.ts";
import type { Recorded } from "../history/event.ts";
import { eventsOf, type History, headsOf } from "../history/history.ts";
import type { Named, Screen } from "../history/roster.ts";
import { rulingOf, verdictsOf } from "../history/verdicts.ts";
import { isGoldenCause } from "../review/golden-causes.ts";
import { lastResult } from "../memo.ts";
import { readDesignSystem } from "../reversa/design-tokens.ts";
import { type FlowEdge, readUiFlow } from "../reversa/ui-flow.ts";
import { list } from "../store/read.ts";
import { FILES } from "../workspace.ts";
import { byKeyIn, screenFinder } from "./lookup.ts";
import { leadingOrigin, type Project } from "./project.ts";
import { type Prose, readProse } from "./prose.ts";
import type { Summary } from "./summary.ts";

export type Choice = Pick<Decision, "mode" | "target" | "literal" | "modernized" | "excluded">;

export interface Planned<Subject extends Named = Named> {
  subject: Subject;
  context: TranslationContext;
  /** A hybrid decision lists it nowhere. */
  unassigned: boolean;
  /** The decision excludes it, and nobody has rejected that. */
  omitted: boolean;
  critical: boolean;
  /** Arrows that `ui/flow.md` draws from it. */
  flow: string[];
  inputs: string;
}

export interface Plan {
  screens: Planned<Screen>[];
  parts: Planned[];
  /** Of all that applies to every screen. */
  settings: string;
}

const CORRECTION_GROUPS = DEVIATION_GROUPS.filter(({ type }) => type === "correction").map(
  ({ id }) => `${id}:`,
);

export const bySubject = perObject(
  ({ screens, parts }: Plan) =>
    new Map<Named, Planned>([...screens, ...parts].map((item) => [item.subject, item])),
);

export function everyScreen(mode: ScreenMode, target: string): Choice {
  return { mode, target, literal: [], modernized: [], excluded: [] };
}

/** A screen's parts, and theirs in turn. */
export function partsUsedBy<Part extends Summary>(
  subject: Summary,
  parts: ReadonlyMap<string, Part>,
): Part[] {
  const keys = new Set(subject.uses);
  for (const key of keys) for (const inner of parts.get(key)?.uses ?? []) keys.add(inner);
  return [...keys].flatMap((key) => parts.get(key) ?? []);
}

export function pairOf(project: Project, subject: Named, target: string): Pair | undefined {
  const readable = project.survey?.detection.candidates.find(
    ({ origin }) => origin === subject.origin,
  )?.readable;
  if (readable === false) return undefined;
  return pairForScreen(subject.origin, leadingOrigin(project), target, project.config.pairs);
}

/** All that a plan depends on beyond the project's screens and config. */
interface Influences {
  choice: Choice;
  tokens: Token[];
  edges: FlowEdge[];
  /** The verdicts that change a spec: rejections, and approvals of corrections. */
  rulings: [string, Ruling][];
  corrections: Recorded<"correction">[];
  /** By canonical name. */
  prose: [string, Prose][];
}

/** Whether a verdict has a bearing on any spec. */
export function shapesSpecs(fingerprint: string, rejects: boolean): boolean {
  return (
    (rejects || CORRECTION_GROUPS.some((group) => fingerprint.startsWith(group))) &&
    !isGoldenCause(fingerprint)
  );
}

const rulingsIn = perObject((history: History) =>
  [...verdictsOf(history)]
    .flatMap(([fingerprint, verdicts]): [string, Ruling][] => {
      // Most deviations were never rejected, and are told apart without ordering their verdicts.
      const wasRejected = verdicts.some(({ action }) => action === "reject");
      const ruling = shapesSpecs(fingerprint, wasRejected) && rulingOf(verdicts);
      return ruling && shapesSpecs(fingerprint, ruling.approval === "rejected")
        ? [[fingerprint, ruling]]
        : [];
    })
    .sort(([left], [right]) => compareText(left, right)),
);

function influencesOn({ workspace, history }: Project, choice: Choice): Influences {
  const written = list(workspace, FILES.prose).filter((file) => file.endsWith(".md"));
  return {
    choice,
    tokens: readDesignSystem(workspace).tokens,
    edges: readUiFlow(workspace).value ?? [],
    rulings: rulingsIn(history),
    corrections: headsOf(eventsOf(history, "correction")),
    prose: written
      .map((file) => file.slice(0, -3))
      .map((name) => [name.normalize(), readProse(workspace, name)]),
  };
}

/** The decided plan and a proposal in each mode, and the plan of a survey that is being taken in. */
const lastPlan = lastResult<Plan>(4);

export function planOf(project: Project, choice: Choice): Plan {
  const influences = influencesOn(project, choice);
  const { roster, config, comparison } = project;
  const inputs = [roster, config, comparison, leadingOrigin(project), JSON.stringify(influences)];
  return lastPlan(inputs, () => makePlan(project, influences));
}

function makePlan(project: Project, influences: Influences): Plan {
  const { roster, config } = project;
  const { choice, tokens } = influences;
  const { target } = choice;
  const findScreen = screenFinder(project);
  const names = new Map(
    [...roster.parts, ...roster.screens].map(({ key, canonicalName }) => [key, canonicalName]),
  );
  const rulings = new Map(influences.rulings);
  const prose = new Map(influences.prose);
  const corrections = Map.groupBy(influences.corrections, ({ screen }) => screen);
  const labels = new Map(
    Object.entries(config.labels).map(([name, fixes]) => [
      findScreen(name)?.canonicalName ?? name,
      fixes,
    ]),
  );
  const critical = new Set(config.critical.map((name) => findScreen(name)?.key));
  const flow = Map.groupBy(influences.edges, ({ from }) => findScreen(from)?.key);

  const plan = <Subject extends Named>(
    subject: Subject,
    isPart: boolean,
    mode: ScreenMode | "excluded" | undefined,
  ): Planned<Subject> => {
    const { canonicalName: name, identity, key } = subject;
    const own = {
      name,
      identity,
      isPart,
      pair: pairOf(project, subject, target),
      mode: mode ?? "modernized",
      labels: labels.get(name) ?? {},
      corrections: (corrections.get(identity) ?? [])
        .filter(({ from, to }) => from !== to)
        .map(({ from, to }) => ({ from, to })),
      prose: prose.get(name) ?? {},
    };
    const about = {
      unassigned: mode === undefined,
      critical: critical.has(key),
      flow: (flow.get(key) ?? []).map(
        ({ to, label }) => (findScreen(to)?.canonicalName ?? to) + (label ? ` (${label})` : ""),
      ),
    };
    const cited = [...subject.uses, ...subject.leadsTo].map((other) => names.get(other));
    return {
      subject,
      ...about,
      omitted:
        mode === "excluded" && rulings.get(exclusionFingerprint(identity))?.approval !== "rejected",
      context: {
        ...own,
        target,
        tokens,
        nameOf: (other) => names.get(other),
        rulingOn: (fingerprint) => rulings.get(fingerprint),
      },
      inputs: digestOf([subject.digest, own, about, cited]),
    };
  };

  const lists =
    choice.mode === "hybrid"
      ? (["modernized", "literal", "excluded"] as const)
      : (["excluded"] as const);
  const listed = new Map(
    lists.flatMap((mode) => choice[mode].map((name) => [findScreen(name), mode] as const)),
  );
  const screens = roster.screens.map((screen) =>
    plan(screen, false, listed.get(screen) ?? (choice.mode === "hybrid" ? undefined : choice.mode)),
  );

  // A part is literal only where every screen that uses it is.
  const partsByKey = byKeyIn(roster).parts;
  const partModes = new Map<Named, ScreenMode>();
  for (const { subject, context, omitted } of screens) {
    if (omitted) continue;
    const mode = context.mode === "literal" ? "literal" : "modernized";
    for (const part of partsUsedBy(subject, partsByKey)) {
      if (partModes.get(part) !== "modernized") partModes.set(part, mode);
    }
  }
  const parts = roster.parts
    .filter((part) => partModes.has(part))
    .map((part) => plan(part, true, partModes.get(part)));

  const traced = roster.screens.map((screen) => [
    screen.id,
    screen.formerly,
    project.comparison?.entries.get(screen)?.name,
  ]);
  return {
    screens,
    parts,
    settings: digestOf([PACKAGE_VERSION, choice.mode, target, tokens, influences.rulings, traced]),
  };
}

export function translatePlanned({ survey }: Project, { subject, context }: Planned): Translation {
  if (!survey) throw new Error("nothing can be planned without a survey");
  return translateScreen(survey.load(subject), context);
}
