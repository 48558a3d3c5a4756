import type { Diagnostic } from "@screens/model";
import { Program } from "../code/program.ts";
import { parsePascal } from "../code/syntax/pascal.ts";
import type { Source } from "../source/source.ts";
import { declaredCodePage } from "./form-file.ts";

/** Every unit and program file. Include files often hold the resource strings. */
export function readProgram(source: Source, diagnostics: Diagnostic[]): Program {
  const units = source.files(".pas", ".dpr", ".inc").flatMap((file) => {
    try {
      return parsePascal(file, source.text(file, declaredCodePage(source)));
    } catch (error) {
      diagnostics.push({
        code: "warning",
        file,
        line: null,
        message: `Its code was not read: ${String(error)}`,
      });
      return [];
    }
  });
  return new Program(units);
}
