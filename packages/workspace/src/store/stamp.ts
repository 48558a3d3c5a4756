// Every file that we generate says so, and carries a hash by which we know that nobody edited it.
import { digestOf, sha256 } from "../digest.ts";
import type { Workspace } from "../workspace.ts";
import { hasConflict, sidesOf } from "./conflict.ts";
import { readHead, remembered } from "./read.ts";
import { toYaml } from "./yaml.ts";

export const GENERATOR = "reversa-screens";

const FRONT_MATTER = /^---[ \t]*\n([\s\S]*?)^---[ \t]*(?:\n|$)/m;
const OUR_MARK = /^(?:# | {2}")?generator"?: "?reversa-screens"?,?$/m;
const HASH_LINE = /^(?:# | {2}")?hash"?: "sha256:(\w+)",?\n/m;
const FRONT_MATTER_HASH_LINE = /^frontMatterHash: "(\w+)"\n/m;
const GENERATED_AT = /^(?: {2}")?generatedAt"?: "([^"]+)"/m;
/** The stamp is at the top of a file, so legacy text further down cannot pass for it. */
const HEAD_LENGTH = 4096;

/** `foreign` is any file without our mark, whatever else it claims. */
export type Ownership = "ours" | "edited" | "conflicted" | "foreign";

export function splitFrontMatter(text: string): { frontMatter: string; body: string } {
  const match = text.startsWith("---") ? FRONT_MATTER.exec(text) : null;
  if (match?.index !== 0) return { frontMatter: "", body: text };
  return { frontMatter: match[1] ?? "", body: text.slice(match[0].length) };
}

export function provenance(generatedAt: string): Record<string, unknown> {
  return {
    schemaVersion: 1,
    generatedAt,
    reversa: { version: PACKAGE_VERSION },
    producedBy: "screen-translator",
    generator: GENERATOR,
  };
}

export function stampMarkdown(
  fields: Record<string, unknown>,
  body: string,
  hash?: string,
): string {
  return withHashes(toYaml(fields), body, hash);
}

/** For a file of ours whose body we have just changed. */
export function restampMarkdown(text: string): string {
  const { frontMatter, body } = splitFrontMatter(text);
  return withHashes(frontMatter.replace(HASH_LINE, "").replace(FRONT_MATTER_HASH_LINE, ""), body);
}

/** `hash` covers the body alone, as Reversa expects, so the front matter has a hash of its own. */
function withHashes(fields: string, body: string, hash = sha256(body)): string {
  const frontMatter = `${fields}hash: "sha256:${hash}"\n`;
  return `---\n${frontMatter}frontMatterHash: "${digestOf(frontMatter)}"\n---\n${body}`;
}

/** For YAML whose first line is a key of its own. */
export function stampYaml(text: string): string {
  return text.replace("\n", `\nhash: "sha256:${sha256(text)}"\n`);
}

/** For YAML that must hold its own keys only. */
export function stampYamlInComments(yaml: string): string {
  const mark = `# generator: ${GENERATOR}\n`;
  return `${mark}# hash: "sha256:${sha256(mark + yaml)}"\n${yaml}`;
}

/** For a JSON object, indented by two spaces. */
export function stampJson(text: string): string {
  return text.replace("\n", `\n  "hash": "sha256:${sha256(text)}",\n`);
}

export function recordedHash(text: string): string | undefined {
  return HASH_LINE.exec(text.slice(0, HEAD_LENGTH))?.[1];
}

export function generatedAtOf(text: string): string | undefined {
  return GENERATED_AT.exec(text.slice(0, HEAD_LENGTH))?.[1];
}

function isIntact(text: string): boolean {
  const { frontMatter, body } = splitFrontMatter(text);
  if (!frontMatter) return recordedHash(text) === sha256(text.replace(HASH_LINE, ""));
  const expected = digestOf(frontMatter.replace(FRONT_MATTER_HASH_LINE, ""));
  return (
    FRONT_MATTER_HASH_LINE.exec(frontMatter)?.[1] === expected &&
    recordedHash(text) === sha256(body)
  );
}

function isMarked(text: string): boolean {
  return OUR_MARK.test(text.slice(0, HEAD_LENGTH));
}

export function ownershipOf(text: string): Ownership {
  if (hasConflict(text)) {
    const { ours, theirs } = sidesOf(text);
    return isMarked(ours) && isMarked(theirs) ? "conflicted" : "foreign";
  }
  if (!isMarked(text)) return "foreign";
  return isIntact(text) ? "ours" : "edited";
}

/** Whose a file is, and the hash that it claims. */
export const readStamp = remembered((text) => ({
  ownership: ownershipOf(text),
  hash: recordedHash(text),
}));

/** Whether a file is there and is someone else's. The top of one of ours is enough to tell. */
export function isForeign(workspace: Workspace, file: string): boolean {
  const head = readHead(workspace, file, HEAD_LENGTH);
  if (head === undefined || (isMarked(head) && !head.includes("<<<<<<<"))) return false;
  return readStamp(workspace, file)?.ownership === "foreign";
}
