import { join } from "node:path";

/** A path inside the installed package. This module is bundled into `dist/chunks/`. */
export function packagePath(...parts: string[]): string {
  return join(import.meta.dirname, "..", "..", ...parts);
}
