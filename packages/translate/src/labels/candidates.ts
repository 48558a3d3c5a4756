import type { Widget } from "@screens/model";
import { placedAmong } from "../layout/geometry.ts";
import { byGeometry } from "./by-geometry.ts";
import type { Candidate } from "./captions.ts";
import { inCells } from "./in-cells.ts";
import { inSequence } from "./in-sequence.ts";
import { unwrap } from "./wrappers.ts";

/** Which label could belong to which field, among the children of one container. */
export function candidatesIn(container: Widget): Candidate[] {
  const { layout, children = [] } = container;
  const subjects = children.map((child) => unwrap(child));
  if (layout?.kind === "grid") return inCells(subjects);
  const placed = layout?.kind === "stack" ? [] : placedAmong(subjects);
  return placed.length > 0 ? byGeometry(placed) : inSequence(container, subjects);
}
