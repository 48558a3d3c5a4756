import { type Decision, PROSE_SECTIONS, type Spec } from "@screens/model";
import { citeDeviations, findPair } from "@screens/translate";
import type { Labels } from "../history/labels.ts";
import type { GeneratedSpec, Generation } from "../project/generation.ts";
import type { Plan } from "../project/plan.ts";
import { leadingOrigin, type Project } from "../project/project.ts";
import { renderTargetScreens, specFile, type WrittenSpec } from "../render/target-screens.ts";
import type { Rendered } from "../store/publish.ts";
import { recordedHash, stampYamlInComments } from "../store/stamp.ts";
import { toYaml } from "../store/yaml.ts";
import { collectCauses, translateAll } from "./translate-all.ts";

function emptyProseOf(spec: Spec | undefined): string[] {
  return spec?.["spec.kind"] === "raw-prose"
    ? PROSE_SECTIONS.filter((section) => spec["spec.prose"][section].trim() === "")
    : [];
}

/** Translates every screen, and numbers the causes that `ids` does not know yet. Writes nothing. */
export function buildGeneration(
  project: Project,
  decision: Decision,
  plan: Plan,
  ids: Labels,
): { generation: Generation; files: Rendered[] } {
  const translated = translateAll(project, plan);
  const causes = collectCauses(plan, translated).map(({ screens, occurrences, ...cause }) => ({
    ...cause,
    id: ids.of(cause.fingerprint) ?? ids.giveNext(cause.fingerprint, "DEV", 3),
    screens,
    occurrences,
  }));

  const files: Rendered[] = [];
  const written: WrittenSpec[] = [];
  const specs = translated.map(({ planned, spec: draft, tokens }): GeneratedSpec => {
    const { name, identity, isPart, mode } = planned.context;
    const spec = draft && citeDeviations(draft, (fingerprint) => ids.of(fingerprint));
    let hash: string | undefined;
    if (spec) {
      const yaml = toYaml(spec);
      const text = stampYamlInComments(yaml);
      hash = recordedHash(text);
      files.push({ file: specFile(name, isPart), render: () => text });
      written.push({ planned, spec, yaml, tokens: tokens.map((token) => token.name) });
    }
    const deviations = spec?.["spec.deviations"] ?? [];
    return {
      name,
      identity,
      isPart,
      mode,
      inputs: planned.inputs,
      hash: hash ?? null,
      deviations,
      tokens: tokens.map((token) => token.name),
      emptyProse: emptyProseOf(spec),
    };
  });

  const targetScreens = renderTargetScreens({
    decision,
    pair: decision.raw
      ? undefined
      : findPair(leadingOrigin(project), decision.target, project.config.pairs),
    specs: written,
    descriptions: new Map(causes.map(({ id, description }) => [id, description])),
    traced: plan.screens
      .filter(({ omitted }) => !omitted)
      .map(({ subject }) => ({
        screen: subject,
        entry: project.comparison?.entries.get(subject)?.name,
      })),
  });
  const used = new Map(
    translated.flatMap(({ tokens }) => tokens.map((token) => [token.name, token])),
  );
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
    files: [...files, targetScreens],
  };
}
