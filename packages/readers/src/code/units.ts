import type { Diagnostic } from "@screens/model";
import { causeOf } from "../source/limits.ts";

/** A file that cannot be read is a warning, and the others go on. */
export function parseEach<Unit>(
  files: readonly string[],
  parse: (file: string) => Unit,
  diagnostics: Diagnostic[],
): Unit[] {
  return files.flatMap((file) => {
    try {
      return [parse(file)];
    } catch (error) {
      const message = `It was not read: ${causeOf(error)}`;
      diagnostics.push({ code: "warning", file, line: null, message });
      return [];
    }
  });
}
