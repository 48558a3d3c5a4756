import { posix } from "node:path";

/** Of several files, the one that shares most folders with another. */
export function nearest(files: readonly string[], to: string): string | undefined {
  const distance = (file: string): number => posix.relative(to, file).split("/").length;
  return files.toSorted((left, right) => distance(left) - distance(right))[0];
}
