import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Config, flatten, type LegacyScreen } from "@screens/model";
import { surveyProject } from "../survey.ts";

export function surveyFiles(files: Record<string, string | Buffer>, config = {}) {
  const root = mkdtempSync(join(tmpdir(), "survey-"));
  try {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), content);
    }
    return surveyProject(root, Config.parse(config));
  } finally {
    rmSync(root, { recursive: true });
  }
}

export function widgetsOf({ body }: LegacyScreen) {
  return Object.fromEntries(
    (body.kind === "widgets" ? flatten(body.root) : []).map((widget) => [widget.id, widget]),
  );
}
