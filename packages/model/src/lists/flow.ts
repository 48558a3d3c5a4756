import * as z from "zod";
import { perObject } from "../per-object.ts";
import type { FlowNode } from "../views.ts";
import {
  type Filter,
  type FilterCount,
  filterCounts,
  type FindQuery,
  found,
  type Page,
  pageOf,
  PageQuery,
} from "./page.ts";

const STEPS_SHOWN = 6;

export interface FlowRow extends Omit<FlowNode, "leadsTo" | "uses"> {
  /** Whether some way leads here from an entry screen. */
  reached: boolean;
  /** Nothing leads here, and it is no entry. */
  orphan: boolean;
}

export interface FlowView extends Page<FlowRow> {
  filters: FilterCount[];
  /** Where to start: the entry screen that leads to most or, with none, any screen that does. */
  hub: string | null;
}

/** The rows are the screens and parts that lead to `place`. */
export interface PlaceView extends Page<FlowRow> {
  place: FlowRow | null;
  leadsTo: FlowRow[];
  /** The last screens on a shortest way from an entry screen, and how many come before them. */
  way: string[];
  earlierSteps: number;
}

export const PlaceQuery = PageQuery.extend({ name: z.string() });

interface Place extends FlowNode {
  /** The screens and parts whose own transitions open it or, for a part, that show it. */
  sources: Place[];
  reached: boolean;
  /** The step before it on a shortest way from an entry screen. */
  previous: Place | undefined;
}

type Graph = ReadonlyMap<string, Place>;

const graphOf = perObject((nodes: FlowNode[]): Graph => {
  const graph = new Map(
    nodes.map((node): [string, Place] => [
      node.name,
      { sources: [], reached: node.entry, previous: undefined, ...node },
    ]),
  );
  const after = ({ leadsTo, uses }: Place): Place[] =>
    [...leadsTo, ...uses].flatMap((name) => graph.get(name) ?? []);
  for (const place of graph.values()) for (const next of after(place)) next.sources.push(place);
  const queue = [...graph.values()].filter(({ entry }) => entry);
  for (const place of queue) {
    for (const next of after(place)) {
      if (next.reached) continue;
      next.reached = true;
      next.previous = place;
      queue.push(next);
    }
  }
  return graph;
});

function isOrphan({ entry, sources }: Place): boolean {
  return !entry && sources.length === 0;
}

/** The screens on a shortest way from an entry screen, ending with this one. */
function wayTo(place: Place): Place[] {
  const way = [place];
  for (let step = place.previous; step; step = step.previous) if (!step.isPart) way.push(step);
  return way.reverse();
}

function rowOf(place: Place): FlowRow {
  const { id, digest, name, title, isPart, entry, unreferenced, reached } = place;
  return { id, digest, name, title, isPart, entry, unreferenced, reached, orphan: isOrphan(place) };
}

const FILTERS: Filter<Place>[] = [
  { value: "", label: "All screens", keeps: () => true },
  { value: "entry", label: "Entry screens", keeps: ({ entry }) => entry },
  { value: "orphans", label: "Nothing leads here", keeps: isOrphan },
  { value: "unreached", label: "No way from an entry", keeps: ({ reached }) => !reached },
];

export function flowView(nodes: FlowNode[], query: FindQuery): FlowView {
  const screens = [...graphOf(nodes).values()].filter(({ isPart }) => !isPart);
  const hasEntry = screens.some(({ entry }) => entry);
  const filters = FILTERS.filter(({ value }) => hasEntry || value === "" || value === "orphans");
  const listed = found(screens, query, filters, ({ name, title }) => `${name}\n${title ?? ""}`);
  const [hub] = listed.toSorted(
    (a, b) => Number(b.entry) - Number(a.entry) || b.leadsTo.length - a.leadsTo.length,
  );
  const centre = listed.findIndex(({ name }) => name === (query.around ?? hub?.name));
  return {
    ...pageOf(listed, query, rowOf, centre),
    filters: filterCounts(screens, filters),
    hub: hub?.name ?? null,
  };
}

export function placeView(nodes: FlowNode[], query: z.infer<typeof PlaceQuery>): PlaceView {
  const graph = graphOf(nodes);
  const place = graph.get(query.name);
  const shown = new Set(place && [place]);
  for (const { uses } of shown)
    for (const part of uses.flatMap((name) => graph.get(name) ?? [])) shown.add(part);
  const opened = new Set([...shown].flatMap(({ leadsTo }) => leadsTo));
  const way = place ? wayTo(place) : [];
  return {
    ...pageOf(place?.sources ?? [], query, rowOf),
    place: place ? rowOf(place) : null,
    leadsTo: [...opened].flatMap((name) => graph.get(name) ?? []).map(rowOf),
    way: way.slice(-STEPS_SHOWN, -1).map(({ name }) => name),
    earlierSteps: Math.max(0, way.length - STEPS_SHOWN),
  };
}
