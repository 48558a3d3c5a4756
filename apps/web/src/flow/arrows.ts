import { type FlowExit } from "@screens/model";

/** One arrow for each other destination: screens first, then the ways back, out and elsewhere. */
export function arrowsOf(from: string, exits: readonly FlowExit[]): [FlowExit, ...FlowExit[]][] {
  const ranked = exits
    .filter(({ known, to }) => !known || to !== from)
    .sort((left, right) => Number(right.known) - Number(left.known));
  return [...Map.groupBy(ranked, ({ to, kind }) => (to ? `to ${to}` : kind)).values()].flatMap(
    ([first, ...rest]) => (first ? [[first, ...rest]] : []),
  );
}
