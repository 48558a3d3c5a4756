import { type FlowExit, type FlowNode, groupBy } from "@screens/model";

export interface Place extends FlowNode {
  /** The screens and parts whose own transitions open it or, for a part, that show it. */
  sources: Place[];
  /** Whether some way leads here from an entry screen. */
  reached: boolean;
  /** The step before it on a shortest such way. */
  previous: Place | undefined;
}

export type Graph = ReadonlyMap<string, Place>;

export function graphOf(nodes: readonly FlowNode[]): Graph {
  const graph = new Map(
    nodes.map((node): [string, Place] => [
      node.name,
      { ...node, sources: [], reached: node.entry, previous: undefined },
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
}

export function isOrphan({ entry, sources }: Place): boolean {
  return !entry && sources.length === 0;
}

/** The screens on a shortest way from an entry screen, ending with this one. */
export function wayTo(place: Place): Place[] {
  const way = [place];
  for (let step = place.previous; step; step = step.previous) if (!step.isPart) way.push(step);
  return way.reverse();
}

/** One arrow for each other destination: screens first, then the ways back, out and elsewhere. */
export function arrowsOf(from: string, exits: readonly FlowExit[]): [FlowExit, ...FlowExit[]][] {
  const ranked = exits
    .filter(({ known, to }) => !known || to !== from)
    .sort((left, right) => Number(right.known) - Number(left.known));
  return [...groupBy(ranked, ({ to, kind }) => (to ? `to ${to}` : kind)).values()].flatMap(
    ([first, ...rest]) => (first ? [[first, ...rest]] : []),
  );
}
