// The screens of a workspace that Reversa's agent produced, gathered from its three loose files.
import { type AgentScreen, errorText, type Notice } from "@screens/model";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import { pairOff } from "../pair-off.ts";
import { isForeign } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { type Input, inputReader, notUnderstood } from "./input.ts";
import { fieldOf, fieldsOf, parseMarkdown, type Section, sectionsOf } from "./markdown.ts";
import { means, wordsOf } from "./vocabulary.ts";

const SCREEN_ID = /^(SCR-\w+)\s*[:—–-]?\s*/i;
const Text = z.string().optional().catch(undefined);

const InventoryEntry = z
  .object({
    id: Text,
    canonicalName: Text,
    name: Text,
    title: Text,
    legacyOrigin: z
      .union([z.string(), z.object({ file: z.string() }).transform(({ file }) => file)])
      .optional()
      .catch(undefined),
    source: Text,
    origin: Text,
    file: Text,
  })
  .transform((entry) => ({
    id: entry.id ?? null,
    name: entry.canonicalName ?? entry.name ?? entry.title ?? entry.id ?? "",
    file:
      (entry.legacyOrigin ?? entry.source ?? entry.origin ?? entry.file)?.replace(/:\d.*$/, "") ??
      null,
  }));
type InventoryEntry = z.infer<typeof InventoryEntry>;

const ManifestEntry = z
  .object({
    name: Text,
    canonicalName: Text,
    id: Text,
    file: Text,
    goldenFile: Text,
    present: z.boolean().catch(false),
  })
  .transform((entry) => ({
    name: entry.name ?? entry.canonicalName ?? entry.id ?? "",
    file: entry.file ?? entry.goldenFile ?? null,
    present: entry.present,
  }));
type ManifestEntry = z.infer<typeof ManifestEntry>;

const Listing = z.union([
  z.array(z.unknown()),
  z.object({ screens: z.array(z.unknown()) }).transform(({ screens }) => screens),
  z.object({ goldenFiles: z.array(z.unknown()) }).transform(({ goldenFiles }) => goldenFiles),
  z.object({ skipped: z.object({}) }).transform((): unknown[] => []),
]);

function listParser<Entry>(
  entry: z.ZodType<Entry>,
): (text: string, file: string) => Input<Entry[]> {
  return (text, file) => {
    try {
      return { value: z.array(entry).parse(Listing.parse(parseYaml(text, { logLevel: "error" }))) };
    } catch (error) {
      return notUnderstood(
        file,
        error instanceof z.ZodError ? "it has no list of screens." : firstLine(error),
      );
    }
  };
}

export const parseAgentInventory = listParser<InventoryEntry>(InventoryEntry);
export const parseAgentManifest = listParser<ManifestEntry>(ManifestEntry);

function firstLine(error: unknown): string {
  return errorText(error).replace(/:?\n[\s\S]*/, "");
}

function yamlErrorOf(yaml: string): string | null {
  try {
    parseYaml(yaml, { logLevel: "error" });
    return null;
  } catch (error) {
    return firstLine(error);
  }
}

/** The id and name that a heading gives a screen, or undefined when it is not a screen's. */
function screenNamed({
  heading,
  blocks,
}: Section): { id: string | null; name: string } | undefined {
  const text = heading.text.replace(/^\d+[.)]\s*/, "");
  const [, prefix, rest] = /^([^:]+):\s*(.+)$/.exec(text) ?? [];
  const labelled = prefix !== undefined && means(prefix, "screen") ? rest : undefined;
  const parent = heading.under.at(-1) ?? "";
  const inList = heading.level > 2 && means(parent, "screen") && !parent.includes(":");
  const traced = heading.level === 2 && fieldOf(fieldsOf(blocks), "origin") !== undefined;
  if (!labelled && !SCREEN_ID.test(text) && !inList && !traced) return undefined;
  const title = labelled ?? text;
  return {
    id: SCREEN_ID.exec(title)?.[1] ?? null,
    name: title.replace(SCREEN_ID, "").replace(/\s*\([^()]*\)$/, ""),
  };
}

export function parseAgentSpecs(text: string): Input<AgentScreen[]> {
  const screens: AgentScreen[] = [];
  let open: { screen: AgentScreen; level: number } | undefined;
  for (const section of sectionsOf(parseMarkdown(text))) {
    if (open && section.heading.level <= open.level) open = undefined;
    const named = open ? undefined : screenNamed(section);
    if (named) {
      const file = fieldOf(fieldsOf(section.blocks), "origin")?.value.replace(/:\d.*$/, "") ?? null;
      open = {
        screen: { ...named, file, yaml: null, yamlError: null, golden: null },
        level: section.heading.level,
      };
      screens.push(open.screen);
    }
    const fence = section.blocks.find(
      (block) => block.kind === "fence" && /^ya?ml$/.test(block.language),
    );
    if (open?.screen.yaml === null && fence?.kind === "fence") {
      open.screen.yaml = fence.content;
      open.screen.yamlError = yamlErrorOf(fence.content);
    }
  }
  return { value: screens };
}

function foreignReader<Value>(
  file: string,
  parse: (text: string, file: string) => Input<Value>,
): (workspace: Workspace) => Input<Value> {
  const read = inputReader(parse);
  return (workspace) => (isForeign(workspace, file) ? read(workspace, file) : {});
}

const readSpecs = foreignReader(FILES.targetScreens, parseAgentSpecs);
const readInventory = foreignReader(FILES.inventory, parseAgentInventory);
const readManifest = foreignReader(FILES.manifest, parseAgentManifest);

export interface AgentWork {
  /** Whether `target_screens.md` is the agent's. */
  wroteSpecs: boolean;
  screens: AgentScreen[];
  problems: Notice[];
}

export function readAgentWork(workspace: Workspace): AgentWork {
  const [specs, inventory, manifest] = [
    readSpecs(workspace),
    readInventory(workspace),
    readManifest(workspace),
  ];
  const listed = inventory.value ?? [];
  const screens = specs.value?.length
    ? specs.value
    : listed.map((entry) => ({ ...entry, yaml: null, yamlError: null, golden: null }));
  const byName = ({ name }: { name: string }): string => wordsOf(name);
  const entries = pairOff(screens, listed, [[byName, byName]]);
  const goldens = pairOff(screens, manifest.value ?? [], [[byName, byName]]);
  return {
    wroteSpecs: (specs.value ?? specs.problem) !== undefined,
    screens: screens.map((screen) => {
      const [entry, golden] = [entries.get(screen), goldens.get(screen)];
      return {
        ...screen,
        id: screen.id ?? entry?.id ?? null,
        file: entry?.file ?? screen.file,
        golden: golden ? { file: golden.file, present: golden.present } : null,
      };
    }),
    problems: [specs, inventory, manifest].flatMap(({ problem }) => problem ?? []),
  };
}
