import { type Decision, formatLocation, type Pair, type Spec, type State } from "@screens/model";
import type { Screen } from "../history/roster.ts";
import type { Planned } from "../project/plan.ts";
import type { Rendered } from "../store/publish.ts";
import { FILES } from "../workspace.ts";
import {
  code,
  escapeMarkdown,
  facts,
  type MarkdownFile,
  markdownFile,
  table,
  yamlFence,
} from "./markdown.ts";

const KIND = "target_screens";
const RULE = "---";
const TITLE = "# Target Screens";
const STATE_MEANINGS: Readonly<Record<State, readonly [string, string]>> = {
  idle: ["Idle", "Before any action"],
  loading: ["Loading", "While work is under way"],
  error: ["Error", "After a failure or invalid data"],
  success: ["Success", "After the work is done"],
};

interface WrittenSpec {
  planned: Planned;
  spec: Spec;
  yaml: string;
  tokens: string[];
}

export interface TargetScreens {
  decision: Decision;
  pair: Pair | undefined;
  sections: readonly string[];
  screenCount: number;
  deviationCount: number;
  traced: readonly { screen: Screen; entry: string | undefined }[];
}

export function specFile(name: string, isPart: boolean): string {
  return `${FILES.specs}/${isPart ? "shared/" : ""}${name}.yaml`;
}

function statesParagraphs(spec: Spec): string[] {
  if (!("spec.states" in spec)) return [];
  const rows = spec["spec.states"].map((state) => {
    const message = spec["spec.state_messages"]?.[state];
    return [
      ...STATE_MEANINGS[state],
      message ? escapeMarkdown(message) : "The legacy has no message.",
    ];
  });
  return [
    "### States (modernized mode only)",
    table(["State", "Description", "Content / message"], rows),
  ];
}

/** `descriptions` are by deviation id. */
export function renderSection(
  { planned, spec, yaml, tokens }: WrittenSpec,
  descriptions: ReadonlyMap<string, string>,
): string {
  const { subject, context, critical, flow } = planned;
  // A screen whose exclusion was rejected takes its pair's recommended mode.
  const mode =
    context.mode === "excluded" ? (context.pair?.recommended ?? "modernized") : context.mode;
  const exits = new Set(spec["spec.transitions"]?.map(({ to, kind }) => to ?? kind));
  const lines: [string, string][] = [
    ["Origin", code(formatLocation(subject.at))],
    ["Applied mode", mode],
    ["Design-system components", `[${tokens.map(escapeMarkdown).join(", ")}]`],
    [
      "Interpolation points",
      Object.keys(spec["spec.interpolations"] ?? {})
        .map((name) => code(`{{${name}}}`))
        .join(", ") || "none",
    ],
    ["Exit transitions", `[${[...exits].map(escapeMarkdown).join(", ")}]`],
  ];
  if (flow.length > 0)
    lines.push(["Transitions drawn in `ui/flow.md`", flow.map(escapeMarkdown).join(", ")]);
  if (!context.isPart) lines.push(["Critical screen?", critical ? "yes" : "no"]);
  const divergences = (spec["spec.deviations"] ?? []).map(
    (id) => `- ${id}: ${escapeMarkdown(descriptions.get(id) ?? "")}`,
  );
  return [
    `## ${context.isPart ? "Shared" : "Screen"}: ${context.name}`,
    lines.map(([label, value]) => `**${label}**: ${value}`).join("\n"),
    "### Specification",
    yamlFence(yaml),
    "### Accepted divergence points",
    divergences.join("\n") || "None.",
    ...(mode === "modernized" && !context.isPart ? statesParagraphs(spec) : []),
  ].join("\n\n");
}

/** The sections of a file as we wrote it. No line of a section can be a bare rule. */
export function sectionsIn(text: string): string[] {
  return text.split(`\n\n${RULE}\n\n`).slice(1, -1);
}

export function renderTargetScreens({
  decision,
  pair,
  sections,
  screenCount,
  deviationCount,
  traced,
}: TargetScreens): MarkdownFile {
  const adapter = pair ? `adapters/${pair.adapter}` : "raw";
  const frontMatter = {
    kind: KIND,
    mode: decision.mode,
    sourcePlatform: decision.origin,
    targetPlatform: decision.target,
    adapter,
    screenCount,
  };
  return markdownFile(FILES.targetScreens, frontMatter, [
    TITLE,
    "> One executable spec for each screen, in the mode that `screen_modernization_decision.md` records. Build what each says, and keep its texts word for word. The same specs are in `screens/specs/`, one file each. A divergence point holds only once `screen_deviation_log.md` shows it approved.",
    "## Summary",
    facts([
      ["Applied mode", decision.mode],
      ["Screens generated", screenCount],
      ["Adapter", code(adapter)],
      ["Tokens consumed", "see `design-system/tokens.md` and `tokens-derived.md`"],
      ["Golden files", "see `screens/golden/manifest.yaml`"],
      ["Deviations recorded", `${deviationCount} in \`screen_deviation_log.md\``],
    ]),
    ...sections.flatMap((section) => [RULE, section]),
    RULE,
    "## Appendix: traceability to inventory",
    table(
      [
        "Screen in `target_screens.md`",
        "Origin in `ui/inventory.md`",
        "Origin in `screens/inventory.json`",
      ],
      traced.map(({ screen, entry }) => [
        screen.canonicalName,
        escapeMarkdown(entry ?? "—"),
        screen.id + (screen.formerly ? ` (formerly ${screen.formerly}, on another branch)` : ""),
      ]),
    ),
  ]);
}

export function renderSkippedTargetScreens(): Rendered {
  const frontMatter = {
    kind: KIND,
    mode: "skipped",
    sourcePlatform: null,
    targetPlatform: null,
    adapter: null,
    screenCount: 0,
  };
  return markdownFile(FILES.targetScreens, frontMatter, [
    TITLE,
    "No screens detected, agent skipped in `skipped` mode. Next agent: Inspector.",
  ]);
}
