import { readFileSync } from "node:fs";
import { type Decision, formatLocation, type Surface } from "@screens/model";
import { sha256 } from "../digest.ts";
import type { Screen } from "../history/roster.ts";
import type { Generation } from "../project/generation.ts";
import type { Project } from "../project/project.ts";
import type { Rendered } from "../store/publish.ts";
import { list, staysInside } from "../store/read.ts";
import { provenance, stampYaml } from "../store/stamp.ts";
import { toYaml } from "../store/yaml.ts";
import { FILES, pathOf, shown } from "../workspace.ts";

interface GoldenFormat {
  format: string;
  /** The first is the one that we suggest. */
  extensions: readonly string[];
  /** A command for a person to adapt and run, given the quoted path to write. */
  command: (path: string) => string;
}

const PICTURES = ["png", "jpg", "jpeg", "webp"];
const FORMATS: Readonly<Record<Surface, GoldenFormat>> = {
  terminal: {
    format: "ansi-byte-stream",
    extensions: ["txt"],
    command: (path) => `script --quiet --command "$LEGACY_PROGRAM" ${path}`,
  },
  desktop: { format: "png", extensions: PICTURES, command: (path) => `import -frame ${path}` },
  phone: {
    format: "png",
    extensions: PICTURES,
    command: (path) => `adb exec-out screencap -p > ${path}`,
  },
  page: {
    format: "png",
    extensions: PICTURES,
    command: (path) => `npx playwright screenshot --full-page "$LEGACY_URL" ${path}`,
  },
};

const NORMALIZATION_RULES = [
  { lineEndings: "\n" },
  { trimTrailingSpaces: false },
  { stripAnsiColors: false },
  { normalizeUtf8: true },
  { injectClock: "2026-01-01T00:00:00Z" },
  { seedRandom: 42 },
];

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Gives the name of a screen's golden file, where a person has put one in `screens/golden/`. */
export function goldenFinder({ workspace }: Project): (screen: Screen) => string | undefined {
  const files = new Map(
    list(workspace, FILES.golden).map((name) => [name.normalize().toLowerCase(), name]),
  );
  return ({ canonicalName, surface }) =>
    FORMATS[surface].extensions
      .map((extension) => files.get(`${canonicalName}.${extension}`))
      .find((name) => name && staysInside(workspace, pathOf(workspace, `${FILES.golden}/${name}`)));
}

export function renderManifest(
  project: Project,
  decision: Decision,
  generation: Generation,
): Rendered {
  const { workspace, roster } = project;
  const goldenOf = goldenFinder(project);
  const specs = new Map(
    generation.specs
      .filter(({ isPart, hash }) => !isPart && hash)
      .map((spec) => [spec.identity, spec]),
  );
  const screens = roster.screens.flatMap((screen) => {
    const spec = specs.get(screen.identity);
    if (!spec) return [];
    const { format, extensions, command } = FORMATS[screen.surface];
    const golden = goldenOf(screen);
    const file = golden ?? `${screen.canonicalName}.${extensions[0]}`;
    return {
      name: screen.canonicalName,
      legacyOrigin: formatLocation(screen.at),
      capture: { command: command(shellQuoted(shown(workspace, `${FILES.golden}/${file}`))) },
      file,
      format,
      present: golden !== undefined,
      sha256: golden ? sha256(readFileSync(pathOf(workspace, `${FILES.golden}/${golden}`))) : null,
      deviations: spec.deviations,
    };
  });
  const content = toYaml({
    sourcePlatform: decision.origin,
    targetPlatform: decision.target,
    oracleAvailable: screens.some(({ present }) => present),
    normalizationRules: NORMALIZATION_RULES,
    screens,
  });
  return {
    file: FILES.manifest,
    render: (generatedAt) => stampYaml(toYaml(provenance(generatedAt)) + content),
  };
}
