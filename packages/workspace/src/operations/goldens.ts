// The views of the Goldens page.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { terminalText } from "@screens/golden";
import type { GoldenDetail, GoldenEntry, PictureSide } from "@screens/model";
import { stampOf } from "@screens/readers";
import { diffLines } from "diff";
import { digestOf } from "../digest.ts";
import { captureCommand, verifyCommand } from "../golden/commands.ts";
import {
  goldenHash,
  goldenPath,
  isOwnFile,
  obsoleteGoldens,
  requirePicture,
} from "../golden/files.ts";
import {
  acceptanceFinder,
  comparisonFinder,
  PLAIN_TERMINAL,
  type Result,
  resultOf,
  resultPath,
  terminalBodyOf,
} from "../golden/results.ts";
import { type Golden, goldensOf } from "../golden/state.ts";
import type { Screen } from "../history/roster.ts";
import { requireScreen } from "../project/lookup.ts";
import type { Project } from "../project/project.ts";
import { missing } from "../refusal.ts";
import { list } from "../store/read.ts";
import { FILES, pathOf, type Workspace } from "../workspace.ts";

const DIFF_TIMEOUT_MS = 200;

/** What is looked up once, for any number of goldens. */
export interface Goldens {
  project: Project;
  obsolete: ReadonlySet<string>;
  goldenOf: ReturnType<typeof goldensOf>;
  comparisonOf: ReturnType<typeof comparisonFinder>;
  acceptanceOf: ReturnType<typeof acceptanceFinder>;
  resultFor: (screen: Screen, golden: Golden | undefined) => Result | undefined;
}

export function goldensIn(project: Project): Goldens {
  const { workspace } = project;
  const verified = new Set(
    list(workspace, FILES.results).map((name) => `${FILES.results}/${name}`.normalize()),
  );
  return {
    project,
    obsolete: new Set(obsoleteGoldens(project)),
    goldenOf: goldensOf(project),
    comparisonOf: comparisonFinder(project),
    acceptanceOf: acceptanceFinder(project),
    resultFor: (screen, golden) =>
      verified.has(resultPath(screen, "json").normalize())
        ? resultOf(workspace, screen, golden)
        : undefined,
  };
}

function entryOf(goldens: Goldens, screen: Screen): GoldenEntry {
  const golden = goldens.goldenOf(screen);
  const result = goldens.resultFor(screen, golden);
  return {
    id: screen.id,
    name: screen.canonicalName,
    title: screen.title ?? null,
    surface: screen.surface,
    comparison: result?.comparison ?? goldens.comparisonOf(screen),
    state: golden?.state ?? "missing",
    file: golden?.file ?? null,
    outcome: result?.outcome ?? null,
    summary: result?.summary ?? null,
    accepted: goldens.acceptanceOf(screen, result),
  };
}

function obsoleteEntry(file: string): GoldenEntry {
  const unknown = { title: null, surface: null, comparison: null, outcome: null, summary: null };
  return {
    id: file,
    name: posix.parse(file).name,
    state: "obsolete",
    file,
    accepted: null,
    ...unknown,
  };
}

export function goldenList(project: Project): GoldenEntry[] {
  const goldens = goldensIn(project);
  return [
    ...project.roster.screens.map((screen) => entryOf(goldens, screen)),
    ...goldens.obsolete.values().map(obsoleteEntry),
  ];
}

function contentOf(workspace: Workspace, file: string | undefined): Buffer | undefined {
  return file && isOwnFile(workspace, file) ? readFileSync(pathOf(workspace, file)) : undefined;
}

/** The files that there are to show, for a screen or an obsolete golden. */
function sidesOf(
  { project, obsolete, goldenOf, resultFor }: Goldens,
  id: string,
): { screen?: Screen; files: Partial<Record<PictureSide, string>> } {
  if (obsolete.has(id)) return { files: { golden: goldenPath(id) } };
  const screen = requireScreen(project, id);
  const golden = goldenOf(screen);
  const kept = (part: "actual" | "mask"): string | undefined => {
    const file = resultPath(screen, part);
    return resultFor(screen, golden) && isOwnFile(project.workspace, file) ? file : undefined;
  };
  return {
    screen,
    files: {
      golden: golden && goldenPath(golden.file),
      actual: kept("actual"),
      mask: kept("mask"),
    },
  };
}

export function goldenPicture(
  project: Project,
  id: string,
  side: PictureSide,
  goldens = goldensIn(project),
): { type: string; bytes: Buffer } {
  const bytes = contentOf(project.workspace, sidesOf(goldens, id).files[side]);
  if (!bytes) throw missing(`${id} has no ${side} picture.`);
  return { type: requirePicture(bytes).type, bytes };
}

function textDifference(
  workspace: Workspace,
  screen: Screen,
): NonNullable<GoldenDetail["page"]>["text"] {
  const [before, after] = [
    goldenPath(`${screen.canonicalName}.text`),
    resultPath(screen, "text"),
  ].map((file) => contentOf(workspace, file)?.toString().replaceAll("\r\n", "\n"));
  const changes = before && after ? diffLines(before, after, { timeout: DIFF_TIMEOUT_MS }) : [];
  return (changes ?? []).flatMap(({ added, removed, value }) => {
    const kind = added ? "added" : removed ? "removed" : "same";
    return value
      .trimEnd()
      .split("\n")
      .map((text) => ({ kind, text }));
  });
}

export function goldenDetail(
  project: Project,
  id: string,
  goldens = goldensIn(project),
): GoldenDetail {
  const { workspace } = project;
  const { screen, files } = sidesOf(goldens, id);
  const entry = screen ? entryOf(goldens, screen) : obsoleteEntry(id);
  const golden = screen && goldens.goldenOf(screen);
  const result = screen && goldens.resultFor(screen, golden);
  const isTerminal = screen ? screen.surface === "terminal" : /\.txt$/i.test(id);
  const isContract = result?.comparison === "contract";
  const textOf = (file: string | undefined): string | null => {
    const bytes = contentOf(workspace, file);
    return bytes ? terminalText(bytes) : null;
  };
  const urlOf = (side: PictureSide): string | null => {
    const file = isTerminal && side === "golden" ? undefined : files[side];
    if (!file) return null;
    const version = digestOf(stampOf(pathOf(workspace, file)));
    return `/api/goldens/${encodeURIComponent(entry.id)}/pictures/${side}?v=${version}`;
  };
  const { parity, columns, rows } = (screen && terminalBodyOf(project, screen)) ?? PLAIN_TERMINAL;
  const hasPage = screen && result && (isContract || screen.surface === "page");
  return {
    ...entry,
    commands: screen
      ? {
          capture: captureCommand(workspace, screen),
          verify: verifyCommand(screen, goldens.comparisonOf(screen)),
        }
      : null,
    sha256: entry.file && goldenHash(workspace, entry.file),
    reachedBy: golden?.record?.reachedBy ?? null,
    missingFonts: golden?.record?.missingFonts ?? [],
    terminal: isTerminal
      ? {
          golden: textOf(files.golden),
          actual: isContract ? null : textOf(files.actual),
          raw: parity === "cells",
          columns,
          rows,
        }
      : null,
    pictures:
      isTerminal && !isContract
        ? null
        : {
            golden: urlOf("golden"),
            actual: urlOf("actual"),
            mask: urlOf("mask"),
            changedPixels: result?.changedPixels ?? null,
            regions: result?.regions ?? [],
          },
    page: hasPage
      ? {
          text: textDifference(workspace, screen),
          checked: result.checked ?? 0,
          failed: result.failed ?? [],
        }
      : null,
    ignore: golden?.record?.ignore ?? [],
    varying: golden?.record?.varying ?? [],
    version: result?.difference ?? null,
  };
}
