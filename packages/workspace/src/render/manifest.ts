import { type Decision, formatLocation, Rules } from "@screens/model";
import { parse } from "yaml";
import * as z from "zod";
import { captureCommand } from "../golden/commands.ts";
import { extensionsOf, obsoleteGoldens } from "../golden/files.ts";
import { goldensOf } from "../golden/state.ts";
import { lastResult } from "../memo.ts";
import type { Generation } from "../project/generation.ts";
import type { Project } from "../project/project.ts";
import { badInput } from "../refusal.ts";
import type { Rendered } from "../store/publish.ts";
import { readText } from "../store/read.ts";
import { provenance, readStamp, stampYaml } from "../store/stamp.ts";
import { toYaml } from "../store/yaml.ts";
import { FILES, shown } from "../workspace.ts";

const WrittenRules = z.object({
  normalizationRules: z.union([z.array(z.looseObject({})), z.looseObject({})]).nullish(),
});

/** Our manifest has the config's rules. One that someone else wrote or edited has its own. */
export function rulesOf({ workspace, config }: Project): Rules {
  const ownership = readStamp(workspace, FILES.manifest)?.ownership;
  if (ownership !== "edited" && ownership !== "foreign") return config.capture.normalize;
  try {
    const written = WrittenRules.parse(parse(readText(workspace, FILES.manifest) ?? ""));
    const rules = [written.normalizationRules ?? []].flat().flatMap(Object.entries);
    return Rules.parse({ ...config.capture.normalize, ...Object.fromEntries(rules) });
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw badInput(
      `The normalizationRules of ${shown(workspace, FILES.manifest)} cannot be read: ${cause}`,
    );
  }
}

const lastContent = lastResult<string>();

export function renderManifest(
  project: Project,
  decision: Decision,
  generation: Generation,
): Rendered {
  const { workspace, roster, config } = project;
  const goldenOf = goldensOf(project);
  const specs = new Map(
    generation.specs
      .filter(({ isPart, hash }) => !isPart && hash)
      .map((spec) => [spec.identity, spec]),
  );
  const screens = roster.screens.flatMap((screen) => {
    const spec = specs.get(screen.identity);
    if (!spec) return [];
    const golden = goldenOf(screen);
    const { reachedBy, varying, missingFonts } = golden?.record ?? {};
    const file = golden?.file ?? `${screen.canonicalName}.${extensionsOf(screen.surface)[0]}`;
    return {
      name: screen.canonicalName,
      legacyOrigin: formatLocation(screen.at),
      capture: { command: captureCommand(workspace, screen), reachedBy },
      file,
      format:
        screen.surface === "terminal" ? "ansi-byte-stream" : file.replace(/.*\./, "").toLowerCase(),
      present: golden !== undefined,
      sha256: golden?.sha256 ?? null,
      stale: golden?.state === "stale" || undefined,
      varying,
      missingFonts,
      deviations: spec.deviations,
    };
  });
  const obsolete = obsoleteGoldens(project);
  const fields = {
    sourcePlatform: decision.origin,
    targetPlatform: decision.target,
    oracleAvailable: screens.some(({ present }) => present),
    normalizationRules: Object.entries(config.capture.normalize).map(([rule, value]) => ({
      [rule]: value,
    })),
    screens,
    obsolete: obsolete.length > 0 ? obsolete : undefined,
  };
  const content = lastContent([JSON.stringify(fields)], () => toYaml(fields));
  return {
    file: FILES.manifest,
    render: (generatedAt) => stampYaml(toYaml(provenance(generatedAt)) + content),
  };
}
