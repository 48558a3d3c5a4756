import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../package-path.ts";
import { EXIT, print } from "../outcome.ts";
import { type ServeOptions, serveCommand } from "./serve.ts";

const DEFAULT_EXAMPLE = "delphi";

export async function demoCommand(asked: string | undefined, options: ServeOptions): Promise<void> {
  const folders = readdirSync(packagePath("examples"), { withFileTypes: true });
  const examples = folders
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  const example = examples.find((name) => name.startsWith(asked ?? DEFAULT_EXAMPLE));
  if (!example) {
    const problem = {
      code: "bad-input",
      message: `No example is called "${asked}". The examples are ${examples.join(", ")}.`,
    };
    print(
      { document: { error: problem }, lines: [], notices: [problem], exit: EXIT.badInput },
      options.json,
    );
    return;
  }
  const scratch = mkdtempSync(join(tmpdir(), "reversa-screens-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  cpSync(packagePath("examples", example), join(scratch, example), { recursive: true });
  process.stderr.write(
    `Working on a scratch copy in ${join(scratch, example)}, which is deleted on exit.\n`,
  );
  await serveCommand(join(scratch, example), options);
}
