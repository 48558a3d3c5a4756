import { openWorkspace, Refusal, type Workspace } from "@screens/workspace";
import { type CommonOptions, EXIT, type Outcome, print } from "./outcome.ts";

/** Runs a command on the project's workspace, and turns a refusal into its message and exit code. */
export async function perform(
  options: CommonOptions,
  command: (workspace: Workspace) => Outcome | Promise<Outcome>,
): Promise<void> {
  try {
    print(await command(openWorkspace(options.C)), options.json);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { problem, kind } = error;
    print(
      {
        document: { error: problem },
        lines: problem.difference ? [problem.difference] : [],
        notices: [problem],
        exit: kind === "waiting" ? EXIT.waiting : EXIT.badInput,
      },
      options.json,
    );
  }
}
