import { evaluatingFamily, type Findings, markEntry, unreadable } from "../dialogue/family.ts";
import { screensOf } from "../dialogue/screens.ts";
import { lineFinder } from "../source/lines.ts";
import type { Source } from "../source/source.ts";
import { Evaluator } from "./evaluator.ts";
import { Project } from "./project.ts";

const ORIGIN = "ncurses-c";
const STARTS_CURSES = /\b(?:initscr|newterm)\s*\(/;

function evaluate(source: Source): Findings {
  const findings: Required<Findings> = { screens: [], leftOut: [], diagnostics: [] };
  const files = source.files(".c", ".cpp", ".cc", ".cxx");
  const [evidence] = files.flatMap((file) =>
    unreadable(file, findings, () => {
      const bytes = source.bytes(file);
      const text = bytes.includes("initscr") || bytes.includes("newterm") ? source.text(file) : "";
      const match = STARTS_CURSES.exec(text);
      return match
        ? [{ file, line: lineFinder(text)(match.index), signature: `${match[0]})` }]
        : [];
    }),
  );
  if (!evidence) return { screens: [] };
  const runs = unreadable(evidence.file, findings, () => {
    const project = new Project(source, files);
    return project
      .all("main")
      .map((main) =>
        unreadable(main.unit.file, findings, () =>
          screensOf(new Evaluator(project, main).flow, () => ORIGIN),
        ),
      );
  });
  findings.screens = markEntry(runs).map((screen) => ({ screen, evidence }));
  if (findings.screens.length === 0) {
    // It has an interface all the same, and must not pass for a program without one.
    const message = "curses is started here, but no way from main to a screen could be followed";
    findings.diagnostics.push({
      code: "unreadable",
      file: evidence.file,
      line: evidence.line,
      message,
    });
  }
  return findings;
}

export const curses = evaluatingFamily(evaluate);
