import { posix, win32 } from "node:path";
import { type Evidence, type LegacyScreen } from "@screens/model";
import { evaluatingFamily, type Findings, markEntry, unreadable } from "../dialogue/family.ts";
import { screensOf } from "../dialogue/screens.ts";
import { nearest } from "../source/nearest.ts";
import type { Source } from "../source/source.ts";
import { expand } from "./copybooks.ts";
import { type Program, programsIn } from "./program.ts";
import { type FindProgram, RunUnit } from "./run-unit.ts";

/** In order of preference: a precompiler writes the later ones from the earlier. */
const EXTENSIONS = [".sqb", ".pco", ".cbl", ".cob", ".cobol"];
const SENDS_MAP = /EXEC\s+CICS\s+SEND\s+MAP/i;
const DRAWN = /\x1b\[|[\u2500-\u257f]/;

function evidenceOf({ body }: LegacyScreen): Evidence | undefined {
  if (body.kind !== "terminal") return undefined;
  const step = body.steps.find((each) => each.kind === "output" && DRAWN.test(each.bytes));
  const signature =
    body.parity === "cells" ? "output at a LINE and COLUMN" : "ANSI escapes or box drawing";
  return step && { ...step.at, signature };
}

function stemOf(file: string): string {
  return file.slice(0, -posix.extname(file).length);
}

function finder(programs: Program[]): FindProgram {
  const byName = Map.groupBy(programs, ({ name }) => name.toUpperCase());
  const byFile = Map.groupBy(programs, ({ file }) => posix.parse(file).name.toUpperCase());
  return (called, from) => {
    const name = win32.parse(called).name.toUpperCase();
    const namesakes = byName.get(name) ?? byFile.get(name) ?? [];
    const file = nearest(
      namesakes.map((each) => each.file),
      from.file,
    );
    return namesakes.find((each) => each.file === file);
  };
}

function evaluate(source: Source): Findings {
  const findings: Required<Findings> = { screens: [], leftOut: [], diagnostics: [] };
  const files = Map.groupBy(source.files(...EXTENSIONS), stemOf);
  const programs = [...files.values()].flat().flatMap((file) =>
    unreadable(file, findings, () => {
      const [original = file] = files.get(stemOf(file)) ?? [];
      if (original.toLowerCase() !== file.toLowerCase()) {
        findings.leftOut.push({ path: file, reason: `precompiled from ${original}` });
        return [];
      }
      return SENDS_MAP.test(source.text(file)) ? [] : programsIn(file, expand(file, source));
    }),
  );
  const find = finder(programs);
  const callees = (program: Program): Program[] =>
    program
      .after("CALL")
      .flatMap(({ text }) => find(text, program) ?? [])
      .filter((each) => each !== program);
  const called = new Set(programs.flatMap(callees));
  // A program that nothing calls starts a run; so does one that no such run came to.
  const mains = programs.toSorted(
    (left, right) =>
      Number(called.has(left)) - Number(called.has(right)) ||
      callees(right).length - callees(left).length,
  );
  const reached = new Set<Program>();
  const byFile = Map.groupBy(programs, ({ file }) => file);
  const runs = mains.map((main) =>
    unreadable(main.file, findings, () => {
      if (reached.has(main) || !main.uses("ACCEPT", "CALL", "STOP")) return [];
      const run = new RunUnit(main, find);
      const screens = screensOf(run.flow, (isPlaced) =>
        isPlaced ? "cobol-screen-section" : "cobol-ansi-tui",
      );
      for (const program of run.reached) reached.add(program);
      return screens;
    }),
  );
  findings.screens = markEntry(runs).map((screen) => {
    const file = screen.key.slice(0, screen.key.lastIndexOf("#"));
    screen.sources = [...new Set([...screen.sources, ...(files.get(stemOf(file)) ?? [])])];
    screen.unresolved.push(...(byFile.get(file)?.[0]?.unresolved ?? []));
    return { screen, evidence: evidenceOf(screen) };
  });
  return findings;
}

export const cobol = evaluatingFamily(evaluate);
