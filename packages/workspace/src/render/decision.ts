import type { Confidence, Decision, Deviation, ModeOption, Pair } from "@screens/model";
import type { Rendered } from "../store/publish.ts";
import { FILES } from "../workspace.ts";
import { code, escapeMarkdown, facts, markdownFile, table } from "./markdown.ts";

const KIND = "screen_modernization_decision";
const TITLE = "# Screen Modernization Decision";
const CONFIDENCE: Readonly<Record<Confidence, string>> = {
  confirmed: "🟢 CONFIRMED",
  inferred: "🟡 INFERRED",
  gap: "🔴 GAP",
  ambiguous: "⚠️ AMBIGUOUS",
};
const PARITY: Readonly<Record<Decision["mode"], string>> = {
  literal:
    "compare each screen with its golden file: by bytes or cells for a terminal, by pixels otherwise.",
  modernized:
    "test each screen's contract (its texts, fields, events, transitions and states), not its pixels.",
  hybrid:
    "declare it per screen in `parity_specs.md`: golden files for the literal list, the contract for the modernized list.",
};

export interface DecisionContext {
  confidence: Confidence | null;
  screens: number;
  hasUiInventory: boolean;
  pair: Pair | undefined;
  options: readonly ModeOption[];
  framework: string | null;
  settles: string | undefined;
  /** The corrections that are approved. */
  corrections: readonly Deviation[];
}

function optionParagraphs({
  mode,
  definition,
  tradeOffs,
  recommended,
  justification,
}: ModeOption): string[] {
  const grades = facts(
    tradeOffs.map(({ name, grade }) => [name, grade]),
    "  ",
  );
  const verdict = facts([
    ["Recommended", recommended ? "yes" : "no"],
    ["Justification", justification],
  ]);
  return [
    `### Mode: ${mode}`,
    `${facts([["Definition", definition]])}\n- **Trade-offs**:\n${grades}\n${verdict}`,
  ];
}

function screenList(title: string, names: readonly string[]): string {
  return names.length > 0
    ? [`**${title}**:`, ...names.map((name) => `- ${escapeMarkdown(name)}`)].join("\n")
    : "";
}

/** The record of linguistic review, which ends the file. */
export function linguisticReview(corrections: readonly Deviation[]): string {
  const approved = corrections.map(
    ({ id, description, by }) =>
      `- ${id}, approved by ${escapeMarkdown(by ?? "")}. ${escapeMarkdown(description)}`,
  );
  return `### Linguistic review\n\n${approved.join("\n") || "None is approved, so every text stays as the legacy has it."}`;
}

export function renderDecision(decision: Decision, context: DecisionContext): Rendered {
  const { mode, origin, target, by, at } = decision;
  const { options, pair, framework, settles } = context;
  const discarded = options.filter((option) => option.mode !== mode);
  const frontMatter = {
    kind: KIND,
    decidedBy: by,
    decidedAt: at,
    mode,
    sourcePlatform: origin,
    targetPlatform: target,
    raw: decision.raw || undefined,
    acceptApproximate: decision.acceptApproximate || undefined,
    settlesTargets: settles,
  };
  return markdownFile(FILES.decision, frontMatter, [
    TITLE,
    "> How the legacy's screens are carried to the new system. The specs follow it, and so must the Inspector's parity tests and the coder.",
    "## Context",
    facts([
      ["Detected source platform", code(origin)],
      ["Confidence", CONFIDENCE[context.confidence ?? "gap"]],
      ["Target platform", code(target) + (framework ? `, with ${framework}` : "")],
      ["Screens inventoried", context.screens],
      [
        "Inventory origin",
        context.hasUiInventory
          ? "`screens/inventory.json` + `ui/inventory.md`"
          : "`screens/inventory.json`, from the source alone",
      ],
      [
        "Applied adapter",
        pair ? code(`adapters/${pair.adapter}`) : "none (EC-01), so the specs are `raw-prose`",
      ],
    ]),
    "## Evaluated modes",
    ...options.flatMap(optionParagraphs),
    "## Decision",
    facts([
      ["Chosen mode", mode],
      ["Human's justification", escapeMarkdown(decision.reason ?? "N/A")],
      [
        "Discarded alternatives",
        discarded
          .map((option) => option.mode + (option.viability === "no" ? " (not viable)" : ""))
          .join(", "),
      ],
      ["Decided at", at ?? "N/A"],
      ["Decided by", escapeMarkdown(by ?? "N/A")],
    ]),
    by === null
      ? "`run --auto` took the recommended mode. The handoff waits until a person confirms it."
      : "",
    mode === "hybrid" ? "### In hybrid mode, explicit lists (mandatory)" : "",
    screenList("Screens in literal mode", decision.literal),
    screenList("Screens in modernized mode", decision.modernized),
    screenList("Screens excluded from translation", decision.excluded),
    "## Pending implications for Phase 2",
    table(
      ["Step", "Implication", "How to honor"],
      [
        [
          "Generation of `target_screens.md`",
          "Each screen gets one spec, in the mode given here.",
          "Run `reversa-screens generate`.",
        ],
        [
          "Golden file capture",
          mode === "modernized"
            ? "Goldens are a reference, not a test."
            : "Literal screens are tested against their goldens.",
          "Follow `screens/golden/manifest.yaml`.",
        ],
        [
          "Design-system tokens",
          "Specs cite tokens, never bare values.",
          "A value with no token gets one in `tokens-derived.md`, and a deviation.",
        ],
        [
          "Textual content",
          "Every text is kept word for word.",
          "Only an approved `correction` changes one.",
        ],
      ],
    ),
    "## Implications for the Inspector",
    facts([
      ["Parity strategy", PARITY[mode]],
      ["Known deviations to propagate", "the approved entries of `screen_deviation_log.md`."],
    ]),
    "## Notes",
    decision.acceptApproximate
      ? "Approximate rendering of the literal screens is accepted (RF-13)."
      : "",
    settles
      ? `Reversa's files named more than one target (${settles}), and this choice settles it (EC-02).`
      : "",
    linguisticReview(context.corrections),
  ]);
}

export function renderSkippedDecision(reason: string): Rendered {
  const frontMatter = {
    kind: KIND,
    decidedBy: null,
    decidedAt: null,
    mode: "skipped",
    sourcePlatform: null,
    targetPlatform: null,
  };
  return markdownFile(FILES.decision, frontMatter, [
    TITLE,
    "## Context",
    `${reason} No person was asked, and the Inspector skips visual parity (EC-16).`,
    "## Evaluated modes",
    "N/A",
    "## Decision",
    "N/A",
  ]);
}
