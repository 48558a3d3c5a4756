import type { Diagnostic } from "@screens/model";
import { Program } from "../code/program.ts";
import { parsePascal } from "../code/syntax/pascal.ts";
import type { CodeUnit } from "../code/syntax/tree.ts";
import { parseEach } from "../code/units.ts";
import type { Source } from "../source/source.ts";
import { declaredCodePage } from "./form-file.ts";

/** Every unit and program file. Include files often hold the resource strings. */
export function readProgram(source: Source, diagnostics: Diagnostic[]): Program {
  const files = source.files(".pas", ".dpr", ".inc");
  const parse = (file: string): CodeUnit =>
    parsePascal(file, source.text(file, declaredCodePage(source)));
  return new Program(parseEach(files, parse, diagnostics));
}
