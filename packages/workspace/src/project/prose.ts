// `screens/prose/<name>.md`: what a person writes to complete a `raw-prose` screen.
import { PROSE_SECTIONS, type ProseSection } from "@screens/model";
import { parseMarkdown, sectionsOf } from "../reversa/markdown.ts";
import { means } from "../reversa/vocabulary.ts";
import { exists, remembered } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, type Workspace } from "../workspace.ts";

export type Prose = Partial<Record<ProseSection, string>>;

export function proseFile(name: string): string {
  return `${FILES.prose}/${name}.md`;
}

const read = remembered((text): Prose => {
  const document = parseMarkdown(text);
  const starts = sectionsOf(document).flatMap(({ heading }) => {
    const section = PROSE_SECTIONS.find((name) => means(heading.text, name));
    return section && heading.level === 2 ? { section, line: heading.line } : [];
  });
  const written = starts.map(({ section, line }, at) => {
    const end = starts[at + 1]?.line;
    return [
      section,
      document.lines
        .slice(line, end && end - 1)
        .join("\n")
        .trim(),
    ];
  });
  return Object.fromEntries(written.filter(([, body]) => body));
});

export function readProse(workspace: Workspace, name: string): Prose {
  return read(workspace, proseFile(name)) ?? {};
}

/** Starts the file, for a person to fill in. One that exists is theirs, and is never touched. */
export function offerProse(store: Store, name: string): void {
  if (exists(store.workspace, proseFile(name))) return;
  const headings = PROSE_SECTIONS.map(
    (section) => `## ${section.replace(/^./, (first) => first.toUpperCase())}\n`,
  );
  const advice = 'Write under each heading what the spec lacks, or "None", then run `generate`.\n';
  store.write(proseFile(name), [`# ${name}\n`, advice, ...headings].join("\n"));
}
