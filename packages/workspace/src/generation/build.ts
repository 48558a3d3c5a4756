import { type Decision, PROSE_SECTIONS, type Spec, stage } from "@screens/model";
import { citeDeviations, findPair, type Translation } from "@screens/translate";
import type { Labels } from "../history/labels.ts";
import type { GeneratedCause, Generation } from "../project/generation.ts";
import { type Plan, type Planned, translatePlanned } from "../project/plan.ts";
import { leadingOrigin, type Project } from "../project/project.ts";
import { renderSection, renderTargetScreens, specFile } from "../render/target-screens.ts";
import type { Rendered } from "../store/publish.ts";
import { recordedHash, stampYamlInComments } from "../store/stamp.ts";
import { toYaml } from "../store/yaml.ts";
import { collectCauses, sightingsOf } from "./causes.ts";
import type { Kept } from "./kept.ts";

function emptyProseOf(spec: Spec | undefined): string[] {
  return spec?.["spec.kind"] === "raw-prose"
    ? PROSE_SECTIONS.filter((section) => spec["spec.prose"][section].trim() === "")
    : [];
}

type Draft = { planned: Planned } & (
  | Kept
  | (Pick<Kept, "sightings" | "tokens"> & { translation: Translation })
);
type Printed = Pick<Kept, "entry" | "section"> & { file?: Rendered };

function printed(
  planned: Planned,
  { spec: draft, tokens }: Translation,
  ids: Labels,
  descriptions: ReadonlyMap<string, string>,
): Printed {
  const { name, identity, isPart, mode } = planned.context;
  const spec = draft && citeDeviations(draft, (fingerprint) => ids.of(fingerprint));
  const yaml = spec && toYaml(spec);
  const text = yaml && stampYamlInComments(yaml);
  const entry = {
    name,
    identity,
    isPart,
    mode,
    inputs: planned.inputs,
    hash: (text && recordedHash(text)) ?? null,
    deviations: spec?.["spec.deviations"] ?? [],
    tokens: tokens.map((token) => token.name),
    emptyProse: emptyProseOf(spec),
  };
  if (!spec || !yaml || !text) return { entry, section: undefined };
  return {
    entry,
    section: renderSection({ planned, spec, yaml, tokens: entry.tokens }, descriptions),
    file: { file: specFile(name, isPart), render: () => text },
  };
}

/** Translates each screen that is not `kept`, and numbers the causes that `ids` lacks. Writes nothing. */
export function buildGeneration(
  project: Project,
  decision: Decision,
  plan: Plan,
  ids: Labels,
  kept: ReadonlyMap<Planned, Kept> = new Map(),
): { generation: Generation; files: Rendered[] } {
  const step = stage(plan.screens.filter((each) => !kept.has(each)).length, "screens translated");
  const drafts = [...plan.screens, ...plan.parts].map((planned): Draft => {
    const known = kept.get(planned);
    if (known) return { planned, ...known };
    step();
    const translation = translatePlanned(project, planned);
    return {
      planned,
      translation,
      tokens: translation.tokens,
      sightings: sightingsOf(planned, translation.findings),
    };
  });
  const causes = collectCauses(plan, drafts).map(({ screens, occurrences, ...cause }) => ({
    ...cause,
    id: ids.of(cause.fingerprint) ?? ids.giveNext(cause.fingerprint, "DEV", 3),
    screens,
    occurrences,
  }));
  const descriptions = new Map(causes.map(({ id, description }) => [id, description]));
  // A kept section quotes the descriptions of its deviations.
  const isReworded = ({ id, description }: GeneratedCause): boolean =>
    (descriptions.get(id) ?? description) !== description;
  if (kept.size > 0 && project.generation?.causes.some(isReworded))
    return buildGeneration(project, decision, plan, ids);

  const made = drafts.map(
    (draft): Printed =>
      "translation" in draft ? printed(draft.planned, draft.translation, ids, descriptions) : draft,
  );
  const specs = made.map(({ entry }) => entry);
  const targetScreens = renderTargetScreens({
    decision,
    pair: decision.raw
      ? undefined
      : findPair(leadingOrigin(project), decision.target, project.config.pairs),
    sections: made.flatMap(({ section }) => section ?? []),
    screenCount: specs.filter(({ isPart, hash }) => !isPart && hash).length,
    deviationCount: causes.length,
    traced: plan.screens
      .filter(({ omitted }) => !omitted)
      .map(({ subject }) => ({
        screen: subject,
        entry: project.comparison?.entries.get(subject)?.name,
      })),
  });
  const used = new Map(drafts.flatMap(({ tokens }) => tokens.map((token) => [token.name, token])));
  const tokens = [...used.values()].map(({ name, category, value, derived, fingerprint }) => ({
    name,
    category,
    value,
    derived,
    fingerprint,
  }));
  return {
    generation: {
      settings: plan.settings,
      targetScreensHash: targetScreens.hash,
      specs,
      causes,
      tokens,
    },
    files: [...made.flatMap(({ file }) => file ?? []), targetScreens],
  };
}
