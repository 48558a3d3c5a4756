import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { REPORT_ELEMENT } from "@screens/model";
import { badInput, status, writeReport } from "@screens/workspace";
import { reportOf } from "../../report/page.ts";
import type { CommonOptions } from "../outcome.ts";
import { perform } from "../perform.ts";

/** The folder may be full of legacy pages, and a slip must not replace one. */
function holdsSomethingElse(file: string): boolean {
  if (!existsSync(file)) return false;
  if (!statSync(file).isFile()) return true;
  const content = readFileSync(file);
  return content.length > 0 && !content.includes(`id="${REPORT_ELEMENT}"`);
}

export function reportCommand(options: CommonOptions & { out: string }): Promise<void> {
  return perform(options, (workspace) => {
    const file = resolve(options.out);
    if (holdsSomethingElse(file))
      throw badInput(`${file} exists, and is not a report. Name another file with --out.`);
    const page = reportOf(workspace, status(workspace));
    writeReport(file, page);
    const bytes = Buffer.byteLength(page);
    return {
      document: { file, bytes },
      lines: [`Wrote ${file} (${(bytes / 1e6).toFixed(1)} MB).`],
      next: "Open it in a browser. It needs no server.",
    };
  });
}
