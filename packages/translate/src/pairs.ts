import { type Config, Pair, type SpecKind, Surface, type Viability } from "@screens/model";
import origins from "@screens/references/origins.json";
import pairs from "@screens/references/pairs.json";
import targets from "@screens/references/targets.json";
import * as z from "zod";

const Target = z.object({
  slug: z.string(),
  label: z.string(),
  surface: Surface,
  /** The language of its `composable` specs. */
  language: z.string().optional(),
});
type Target = z.infer<typeof Target>;

type ExtraPair = Config["pairs"][number];

export const TARGETS: readonly Target[] = z.array(Target).parse(targets);
export const PAIRS: readonly Pair[] = z.array(Pair).parse(pairs);

const Origin = z.object({ label: z.string(), family: z.string(), surface: Surface });
const ORIGINS = new Map(Object.entries(z.record(z.string(), Origin).parse(origins)));

export function findTarget(slug: string): Target | undefined {
  return TARGETS.find((target) => target.slug === slug);
}

export function originLabel(slug: string): string {
  return ORIGINS.get(slug)?.label ?? slug;
}

export function targetLabel(slug: string): string {
  return findTarget(slug)?.label ?? slug;
}

/** The table's row, or else the one that a person added in `config.yaml`. */
export function findPair(origin: string, target: string, extra: Config["pairs"]): Pair | undefined {
  const matches = (row: ExtraPair): boolean => row.origin === origin && row.target === target;
  const listed = PAIRS.find(matches);
  const added = extra.find(matches);
  if (listed || !added) return listed;
  const adapter = `${origin}__${target}`.replaceAll("-", "_");
  return { ...added, adapter, literal: literalViability(added) };
}

function literalViability({ origin, target, kind }: ExtraPair): Viability {
  if (kind === "raw-prose") return "no";
  if (kind === "ansi-byte-stream") return "yes";
  const surfaces = [ORIGINS.get(origin)?.surface, findTarget(target)?.surface];
  return surfaces.includes("terminal") ? "no" : "partial";
}

function shareReader(left: string, right: string): boolean {
  const family = ORIGINS.get(left)?.family;
  return family !== undefined && family === ORIGINS.get(right)?.family;
}

/** A screen's own pair, or else the leading origin's if one reader serves both. */
export function pairForScreen(
  screenOrigin: string,
  leadingOrigin: string,
  target: string,
  extra: Config["pairs"],
): Pair | undefined {
  const own = findPair(screenOrigin, target, extra);
  if (own || !shareReader(screenOrigin, leadingOrigin)) return own;
  return findPair(leadingOrigin, target, extra);
}

/** The row of `config.yaml` that would enable a pair outside the table. */
export function suggestPair(origin: string, target: string): ExtraPair | undefined {
  const from = ORIGINS.get(origin)?.surface;
  const to = findTarget(target)?.surface;
  const isReadable = PAIRS.some((pair) => shareReader(pair.origin, origin));
  if (!from || !to || !isReadable || findPair(origin, target, [])) return undefined;
  const kind = fittingKind(from, to);
  const recommended = kind === "ansi-byte-stream" ? "literal" : "modernized";
  return kind && { origin, target, kind, recommended };
}

function fittingKind(from: Surface, to: Surface): SpecKind | undefined {
  if (to === "terminal") return from === "terminal" ? "ansi-byte-stream" : undefined;
  if (to === "phone") return "composable";
  return from === "page" ? "route-component" : "component-tree";
}
