/** How many folders lie on the way from one file to another. */
function distance(from: readonly string[], to: readonly string[]): number {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return from.length + to.length - 2 * shared;
}

/** Of several files, the first of those that are nearest to another. */
export function nearest(files: readonly string[], to: string): string | undefined {
  if (files.length < 2) return files[0];
  const goal = to.split("/");
  const distances = files.map((file) => distance(file.split("/"), goal));
  return files[distances.indexOf(distances.reduce((least, each) => Math.min(least, each)))];
}
