import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { capture, openWorkspace, Refusal, verify, type Workspace } from "@screens/workspace";
import { packagePath } from "../../package-path.ts";
import { EXIT, print } from "../outcome.ts";
import { type ServeOptions, serveCommand } from "./serve.ts";

const DEFAULT_EXAMPLE = "delphi";

/** An example may hold captures of itself, and of a copy with one change. */
async function bringCaptures(workspace: Workspace): Promise<void> {
  const captures = join(workspace.root, ".captures");
  if (!existsSync(captures)) return;
  const never = async (): Promise<boolean> => false;
  try {
    await capture(workspace, { folder: join(captures, "golden") }, never);
    await verify(workspace, { folder: join(captures, "actual") }, never);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.stderr.write(`${error.message}\n`);
  }
}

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
  // Its links end with it.
  process.env.XDG_STATE_HOME = scratch;
  cpSync(packagePath("examples", example), join(scratch, example), { recursive: true });
  await bringCaptures(openWorkspace(join(scratch, example)));
  process.stderr.write(
    `Working on a scratch copy in ${join(scratch, example)}, which is deleted on exit.\n`,
  );
  await serveCommand(join(scratch, example), options);
}
