// Reads the decision file, whether we wrote it, a person edited it, or Reversa's agent wrote it.
import { type Decision, kebabCase } from "@screens/model";
import { ORIGINS } from "@screens/readers";
import { digestOf } from "../digest.ts";
import { hasConflict } from "../store/conflict.ts";
import { type Ownership, ownershipOf } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { type Input, inputReader, notUnderstood } from "./input.ts";
import { type Block, fieldOf, fieldsOf, parseMarkdown } from "./markdown.ts";
import { targetsNamed } from "./target.ts";
import { firstMentioned, means, mentions, type Term, wordsOf } from "./vocabulary.ts";

const MODES = ["literal", "modernized", "hybrid", "skipped"] as const;
const LISTS = ["literal", "modernized", "excluded"] as const;
const SLUG = /^[a-z\d]+(-[a-z\d]+)*$/;

export interface DecisionFile {
  /** `skipped` when the legacy has no UI. */
  decision: Decision | "skipped";
  /** The targets that Reversa's files disagreed on when this was decided (EC-02). */
  settles: string | undefined;
  digest: string;
  ownership: Ownership;
}

/** Agents indent keys wrongly and break the YAML, so each key is found on its own line. */
function keyOf(frontMatter: string, key: string): string | undefined {
  const value = new RegExp(`^\\s*${key}:[ \\t]*(.*?)\\s*$`, "im").exec(frontMatter)?.[1];
  return value && value !== "null" ? value.replace(/^(["'])(.*)\1$/, "$2") : undefined;
}

function screenLists(blocks: readonly Block[]): Record<(typeof LISTS)[number], string[]> {
  const lists: ReturnType<typeof screenLists> = { literal: [], modernized: [], excluded: [] };
  let open: string[] | undefined;
  for (const block of blocks) {
    if (block.kind === "text" && block.listed && open) open.push(block.text);
    else if (block.kind === "text" || block.kind === "heading") {
      const list = means(block.text, "screen") ? firstMentioned(block.text, LISTS) : undefined;
      open = list && lists[list];
    } else if (block.kind === "table" && means(block.header.cells[0] ?? "", "screen")) {
      for (const {
        cells: [name = "", ...rest],
      } of block.rows) {
        const list = firstMentioned(rest.join(" "), LISTS);
        if (list) lists[list].push(name);
      }
    }
  }
  return lists;
}

function originIn(text: string): string {
  const [first = ""] = text.split(/\s/);
  if (SLUG.test(first) && (first.includes("-") || first === text)) return first;
  const spoken = ` ${wordsOf(text)} `;
  const named = [...ORIGINS].find(([, { label }]) => spoken.includes(` ${wordsOf(label)} `));
  return named?.[0] ?? (kebabCase(text) || "unknown");
}

function targetIn(text: string): string {
  if (SLUG.test(text)) return text;
  return targetsNamed([{ text, line: 1 }])[0]?.[0] ?? (kebabCase(text) || "unknown");
}

export function parseDecision(text: string, file: string): Input<DecisionFile> {
  if (hasConflict(text)) {
    return notUnderstood(
      file,
      "it holds git conflict markers. Run `generate` to rebuild it, or `decide` again.",
    );
  }
  const { frontMatter, blocks } = parseMarkdown(text);
  const fields = fieldsOf(blocks);
  const said = (term: Term): string | undefined => fieldOf(fields, term)?.value;
  const heading = blocks.flatMap((block) =>
    block.kind === "heading" && mentions(block.text, "decision") ? block.text : [],
  );
  const [declared, chosen, headed] = [
    keyOf(frontMatter, "mode"),
    said("chosenMode"),
    heading.join(" "),
  ].map((value) => firstMentioned(value ?? "", MODES));
  if (declared && chosen && declared !== chosen) {
    return notUnderstood(
      file,
      `its front matter says ${declared}, but its "Chosen mode" says ${chosen}.`,
    );
  }
  const mode = declared ?? chosen ?? headed;
  if (!mode)
    return notUnderstood(file, "it names no mode: literal, modernized, hybrid or skipped.");

  const about = {
    settles: keyOf(frontMatter, "settlesTargets"),
    digest: digestOf(text),
    ownership: ownershipOf(text),
  };
  if (mode === "skipped") return { value: { decision: mode, ...about } };
  const stated = (value: string | undefined): string | null =>
    value && value !== "N/A" ? value : null;
  const decision: Decision = {
    mode,
    origin: originIn(keyOf(frontMatter, "sourcePlatform") ?? said("sourcePlatform") ?? ""),
    target: targetIn(keyOf(frontMatter, "targetPlatform") ?? said("targetPlatform") ?? ""),
    ...screenLists(blocks),
    raw: keyOf(frontMatter, "raw") === "true",
    acceptApproximate: keyOf(frontMatter, "acceptApproximate") === "true",
    reason: stated(said("justification")),
    by: stated(said("decidedBy") ?? keyOf(frontMatter, "decidedBy")),
    at: stated(keyOf(frontMatter, "decidedAt") ?? said("decidedAt")),
  };
  return { value: { decision, ...about } };
}

const read = inputReader(parseDecision);

export function readDecision(workspace: Workspace): Input<DecisionFile> {
  return read(workspace, FILES.decision);
}
