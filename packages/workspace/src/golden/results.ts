// The last `verify` of each screen, kept in the cache for the dashboard.
import { readFileSync } from "node:fs";
import { comparePictures, compareTerminals } from "@screens/golden";
import {
  Bounds,
  Comparison,
  ContractItem,
  counted,
  type Deviation,
  errorText,
  type GoldenEntry,
  Outcome,
  type TerminalBody,
} from "@screens/model";
import * as z from "zod";
import { digestOf, sha256 } from "../digest.ts";
import type { Screen } from "../history/roster.ts";
import type { Project } from "../project/project.ts";
import { rulesOf } from "../render/manifest.ts";
import { ACCEPTED, goldenFingerprint, VARYING } from "../review/golden-causes.ts";
import { liveDeviations, queueOf } from "../review/queue.ts";
import { exists } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, pathOf, type Workspace } from "../workspace.ts";
import { goldenPath, jsonReader } from "./files.ts";
import type { Golden } from "./state.ts";

const Result = z.object({
  version: z.literal(1).default(1),
  /** The hash of the golden at that time. */
  golden: z.string().optional(),
  comparison: Comparison,
  outcome: Outcome,
  summary: z.string(),
  /** A digest of what differs, to which an acceptance binds. */
  difference: z.string().optional(),
  changedPixels: z.int().optional(),
  regions: z.array(Bounds).optional(),
  checked: z.int().optional(),
  failed: z.array(ContractItem).optional(),
});
export type Result = z.infer<typeof Result>;

const ATTACHMENTS = ["actual", "mask", "text"] as const;
type Attachment = (typeof ATTACHMENTS)[number];

export type Judged = Omit<Result, "version" | "golden" | "comparison"> &
  Partial<Record<Attachment, Buffer>> & { comparison?: Comparison };

export function resultPath({ canonicalName }: Screen, part: Attachment | "json"): string {
  return `${FILES.results}/${canonicalName}.${part}`;
}

const readResult = jsonReader(Result);

/** Undefined once the golden that it was compared with is gone. */
export function resultOf(
  workspace: Workspace,
  screen: Screen,
  golden: Golden | undefined,
): Result | undefined {
  const result = readResult(workspace, resultPath(screen, "json"));
  return result?.comparison === "contract" || result?.golden === golden?.sha256
    ? result
    : undefined;
}

export function saveResult(
  store: Store,
  screen: Screen,
  golden: Golden | undefined,
  judged: Judged & { comparison: Comparison },
): Result {
  for (const part of ATTACHMENTS) {
    const [file, content] = [resultPath(screen, part), judged[part]];
    if (content) store.write(file, content);
    else if (exists(store.workspace, file)) store.remove(file);
  }
  const result = Result.parse({ ...judged, golden: golden?.sha256 });
  store.write(resultPath(screen, "json"), JSON.stringify(result));
  return result;
}

export function terminalBodyOf({ survey }: Project, screen: Screen): TerminalBody | undefined {
  const body = screen.surface === "terminal" ? survey?.load(screen).body : undefined;
  return body?.kind === "terminal" ? body : undefined;
}

/** The shape of a terminal that no reader has described. */
export const PLAIN_TERMINAL = { parity: "bytes", columns: 80, rows: 24 } as const;

/** Gives what a screen is compared by: its spec once it is modernized, and else its golden. */
export function comparisonFinder(project: Project): (screen: Screen) => Comparison {
  const modernized = new Set(
    project.generation?.specs
      .filter(({ isPart, mode }) => !isPart && mode === "modernized")
      .map(({ identity }) => identity),
  );
  return (screen) => {
    if (modernized.has(screen.identity)) return "contract";
    if (screen.surface !== "terminal") return "pixels";
    return (terminalBodyOf(project, screen) ?? PLAIN_TERMINAL).parity;
  };
}

function deviationsOf(project: Project): Map<string, Deviation> {
  return new Map(liveDeviations(queueOf(project)).map((entry) => [entry.fingerprint, entry]));
}

export function differenceLabel({ summary, difference }: Result): string {
  return `${summary} (${difference})`;
}

/** Gives the deviation that accepts the very difference that a result holds. */
export function acceptanceFinder(
  project: Project,
): (screen: Screen, result: Result | undefined) => GoldenEntry["accepted"] {
  const deviations = deviationsOf(project);
  return (screen, result) => {
    const deviation = deviations.get(goldenFingerprint(ACCEPTED, screen));
    if (!result?.difference || !deviation?.after.endsWith(`(${result.difference})`)) return null;
    return { id: deviation.id, approval: deviation.approval };
  };
}

async function judgePictures(golden: Buffer, actual: Buffer, ignore: Bounds[]): Promise<Judged> {
  const { changedPixels, sameSize, mask, regions } = await comparePictures(golden, actual, {
    ignore,
  });
  if (sameSize && changedPixels === 0)
    return { outcome: "match", summary: "The pixels match.", changedPixels };
  const count = counted(changedPixels, "pixel differs", "pixels differ");
  return {
    outcome: "differs",
    summary: `${count}${sameSize ? "" : ", and so does the size"}.`,
    // Outside masks the picture itself is the difference. With them it changes on every run.
    difference: sha256((ignore.length > 0 && mask) || actual).slice(0, 16),
    changedPixels,
    regions,
    mask,
  };
}

/** Gives the way to compare what the new system showed with a golden, outside its masks. */
export function judgeFinder(
  project: Project,
): (screen: Screen, golden: Golden, actual: Buffer) => Promise<Judged> {
  const [deviations, rules] = [deviationsOf(project), rulesOf(project)];
  return async (screen, { file, record }, actual) => {
    const expected = readFileSync(pathOf(project.workspace, goldenPath(file)));
    const isRejected = deviations.get(goldenFingerprint(VARYING, screen))?.approval === "rejected";
    const varying = isRejected ? undefined : record?.varying;
    const masks = [...(varying ?? []), ...(record?.ignore ?? [])];
    if (screen.surface !== "terminal") {
      try {
        return { ...(await judgePictures(expected, actual, masks)), actual };
      } catch (error) {
        const cause = errorText(error);
        return { outcome: "failed", summary: `The pictures cannot be compared: ${cause}` };
      }
    }
    const shape = terminalBodyOf(project, screen) ?? PLAIN_TERMINAL;
    const isMasked = varying !== undefined || masks.length > 0;
    const found = compareTerminals(expected, actual, shape, rules, isMasked ? masks : undefined);
    const comparison = isMasked ? "cells" : shape.parity;
    if (!found)
      return { outcome: "match", summary: `The ${comparison} match.`, comparison, actual };
    const difference = digestOf(comparison === "cells" ? found.cells : sha256(actual));
    return { outcome: "differs", summary: found.summary, difference, comparison, actual };
  };
}
