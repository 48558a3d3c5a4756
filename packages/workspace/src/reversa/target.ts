// No file of Reversa's has a field for the target platform, so we read it from the passages that
// speak of the new user interface, and from no others: the rest name the legacy and rejected options.
import type { Location, Notice } from "@screens/model";
import words from "@screens/references/platform-words.json";
import type { Workspace } from "../workspace.ts";
import { type Input, inputReader } from "./input.ts";
import { type Block, columnOf, parseMarkdown } from "./markdown.ts";
import { means, mentions } from "./vocabulary.ts";

/** From the most to the least direct statement of the target. */
const DOCUMENTS = [
  "migration/migration_brief.md",
  "migration/target_architecture.md",
  "migration/paradigm_decision.md",
  "migration/topology_decision.md",
];

interface Statement {
  text: string;
  line: number;
  /** A component row that is typed as the user interface. */
  typed?: boolean;
}

export interface TargetClaim extends Location {
  target: string;
  framework: string | null;
  text: string;
}

export interface TargetProposal {
  claim: TargetClaim | null;
  /** EC-02. `targets` are the platforms that the files name. */
  conflict: (Notice & { targets: string[] }) | null;
  notices: Notice[];
}

function says(text: string, pattern: string): boolean {
  // "Go" is also an ordinary word, so only its capital tells.
  return new RegExp(pattern, pattern.includes("(Go|") ? "" : "i").test(text);
}

/** Drops what a sentence turns down: "Svelte, instead of React". */
function chosenPart(text: string): string {
  const parts = text.split(/(?<=[.;(),])\s*|\s+(?=\()/).map((clause) => {
    const spoken = clause.split(/\s+/);
    const cut = spoken.findIndex((_, at) => means(spoken.slice(at, at + 3).join(" "), "insteadOf"));
    return mentions(clause, "notChosen")
      ? ""
      : spoken.slice(0, cut < 0 ? undefined : cut).join(" ");
  });
  return parts.join(" ").replace(/\. js\b/gi, ".js");
}

function statementsOf(block: Block): Statement[] {
  if (block.under.some((heading) => mentions(heading, "notChosen"))) return [];
  const inStack = block.under.some((heading) => mentions(heading, "targetStack"));
  if (block.kind === "table") {
    const typeColumn = columnOf(block, "type");
    const isAboutTarget = (_: string, at: number): boolean => {
      const header = block.header.cells[at] ?? "";
      return !means(header, "origin") && !mentions(header, "notChosen");
    };
    return block.rows.flatMap(({ cells, line }) => {
      const typed = mentions(cells[typeColumn] ?? "", "userInterface");
      const inRow = inStack && !means(cells[0] ?? "", "notUserInterface");
      return typed || inRow ? { text: cells.filter(isAboutTarget).join("; "), line, typed } : [];
    });
  }
  if (block.kind !== "text" || means(block.text, "notUserInterface")) return [];
  if (mentions(block.text.split(":")[0] ?? "", "notChosen") && block.text.includes(":")) return [];
  const inOverview = block.under.some((heading) => means(heading, "overview"));
  const isLabelled = means(block.text, "targetStack") || means(block.text, "userInterface");
  return inStack || inOverview || isLabelled ? [block] : [];
}

/** The platforms that some statements name, each with the first statement that does. */
export function targetsNamed(statements: readonly Statement[]): [string, Statement][] {
  const chosen = statements.map((statement) => ({ statement, text: chosenPart(statement.text) }));
  const named = words.targets.flatMap((target) => {
    const found = chosen.filter(({ text }) => says(text, target.words));
    const confirmed = !target.with || chosen.some(({ text }) => says(text, target.with));
    return found[0] && confirmed
      ? { ...target, found: found.map(({ statement }) => statement), first: found[0].statement }
      : [];
  });
  // A command-line tool beside a graphical interface is not where the screens go.
  const graphical = named.filter((target) => !target.with);
  const contenders = graphical.length > 0 ? graphical : named;
  const beaten = contenders.flatMap((shell) => {
    const hosted = contenders.find(({ slug }) => slug === shell.hosts);
    if (!hosted) return [];
    const standsAlone = hosted.found.some((row) => row.typed && !shell.found.includes(row));
    return standsAlone && !shell.outranksHosted ? shell : hosted;
  });
  return contenders
    .filter((target) => !beaten.includes(target))
    .map(({ slug, first }) => [slug, first]);
}

export function parseTargetClaims(text: string, file: string): Input<TargetClaim[]> {
  const { blocks, lines } = parseMarkdown(text);
  const statements = blocks.flatMap(statementsOf);
  const said = statements.map((statement) => chosenPart(statement.text)).join("\n");
  const framework = words.frameworks.find((known) => says(said, known.words))?.name ?? null;
  const value = targetsNamed(statements).map(([target, { line }]) => ({
    target,
    framework,
    file,
    line,
    text: lines[line - 1]?.trim() ?? "",
  }));
  return { value };
}

const read = inputReader(parseTargetClaims);

function agree(left: string, right: string): boolean {
  const hosts = (shell: string, hosted: string): boolean =>
    words.targets.some(({ slug, hosts }) => slug === shell && hosts === hosted);
  return left === right || hosts(left, right) || hosts(right, left);
}

function listed(
  claims: readonly TargetClaim[],
  said: (claim: TargetClaim) => string | null,
): string {
  return claims.map((claim) => `${said(claim)} (${claim.file}:${claim.line})`).join(", ");
}

export function proposeTarget(workspace: Workspace): TargetProposal {
  const inputs = DOCUMENTS.map((file) => read(workspace, file));
  const notices = inputs.flatMap(({ problem }) => problem ?? []);
  const claims = inputs.flatMap(({ value }) => value ?? []);
  const [first] = claims;
  if (!first) return { claim: null, conflict: null, notices };
  if (claims.some((left) => claims.some((right) => !agree(left.target, right.target)))) {
    const message = `Reversa's files disagree on the target: ${listed(claims, ({ target }) => target)}. Make them agree, or settle it with \`decide --target\`.`;
    const targets = [...new Set(claims.map(({ target }) => target))].sort();
    return { claim: null, conflict: { code: "EC-02", message, targets }, notices };
  }
  const withFramework = claims.filter(({ framework }) => framework !== null);
  const bases = withFramework.map(
    ({ framework }) =>
      words.frameworks.find(({ name }) => name === framework)?.builtOn ?? framework,
  );
  const disputed = new Set(bases).size > 1;
  if (disputed) {
    const message = `Reversa's files disagree on the framework: ${listed(withFramework, ({ framework }) => framework)}. The specs suit either, and name none until the files agree.`;
    notices.push({ code: "EC-02", message });
  }
  const shell = claims.find(({ target }) =>
    words.targets.some((known) => known.slug === target && known.outranksHosted),
  );
  const framework = disputed ? null : (withFramework[0]?.framework ?? null);
  return { claim: { ...(shell ?? first), framework }, conflict: null, notices };
}
