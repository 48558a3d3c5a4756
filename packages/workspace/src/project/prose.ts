// `screens/prose/<name>.md`: what a person writes to complete a `raw-prose` screen.
import { PROSE_SECTIONS, type ProseRequest, type ProseSection } from "@screens/model";
import { badInput, waiting } from "../refusal.ts";
import { parseMarkdown, sectionsOf } from "../reversa/markdown.ts";
import { means } from "../reversa/vocabulary.ts";
import { exists, readIntact, remembered } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, type Workspace } from "../workspace.ts";

export type Prose = Partial<Record<ProseSection, string>>;

export function proseFile(name: string): string {
  return `${FILES.prose}/${name}.md`;
}

/** Where each section's body is, as a range of `lines`. */
function outline(text: string): {
  lines: string[];
  bodies: { section: ProseSection; start: number; end: number }[];
} {
  const document = parseMarkdown(text);
  const { lines } = document;
  const starts = sectionsOf(document).flatMap(({ heading }) => {
    const section = PROSE_SECTIONS.find((name) => means(heading.text, name));
    return section && heading.level === 2 ? { section, start: heading.line } : [];
  });
  const endOf = (at: number): number => (starts[at + 1]?.start ?? lines.length + 1) - 1;
  return { lines, bodies: starts.map((body, at) => ({ ...body, end: endOf(at) })) };
}

function parseProse(text: string): Prose {
  const { lines, bodies } = outline(text);
  const written = bodies.map(({ section, start, end }) => [
    section,
    lines.slice(start, end).join("\n").trim(),
  ]);
  return Object.fromEntries(written.filter(([, body]) => body));
}

const read = remembered(parseProse, readIntact);

export function readProse(workspace: Workspace, name: string): Prose {
  return read(workspace, proseFile(name)) ?? {};
}

function headingOf(section: ProseSection): string {
  return `## ${section.replace(/^./, (first) => first.toUpperCase())}\n`;
}

function blankProse(name: string): string {
  const advice = 'Write under each heading what the spec lacks, or "None", then run `generate`.\n';
  return [`# ${name}\n`, advice, ...PROSE_SECTIONS.map(headingOf)].join("\n");
}

/** Starts the file, for a person to fill in. One that exists is theirs, and is never touched. */
export function offerProse(store: Store, name: string): void {
  if (!exists(store.workspace, proseFile(name))) store.write(proseFile(name), blankProse(name));
}

function withSection(text: string, section: ProseSection, body: string): string {
  const { lines, bodies } = outline(text);
  const own = bodies.filter((each) => each.section === section);
  const place =
    own.findLast(({ start, end }) => lines.slice(start, end).join("").trim()) ?? own.at(-1);
  if (!place) return `${text.trimEnd()}\n\n${headingOf(section)}\n${body}\n`;
  return lines.toSpliced(place.start, place.end - place.start, "", body, "").join("\n");
}

/** Replaces the sections that a person edited, and keeps the rest of their file as it is. */
export function editProse(store: Store, name: string, edits: ProseRequest["edits"]): void {
  const file = proseFile(name);
  let text = readIntact(store.workspace, file) ?? blankProse(name);
  for (const { section, was, text: typed } of edits) {
    const body = typed.replace(/\r\n?/g, "\n").trim();
    const before = parseProse(text);
    const present = before[section] ?? "";
    if (present === body) continue;
    if (present !== was)
      throw waiting({
        code: "stale",
        message: `Someone changed "${section}" while you were writing. Copy your text, and open the prose again.`,
      });
    text = withSection(text, section, body);
    const [after, wanted] = [parseProse(text), { ...before, [section]: body }];
    if (PROSE_SECTIONS.some((each) => (after[each] ?? "") !== (wanted[each] ?? "")))
      throw badInput(
        `The text of "${section}" would run into another section. Close its code fence, or use ### for its headings.`,
      );
  }
  store.write(file, text, { durable: true });
}
