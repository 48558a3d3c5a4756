import { setFlagsFromString } from "node:v8";
import { openWorkspace, Refusal, type Workspace } from "@screens/workspace";
import { type CommonOptions, EXIT, type Outcome, print } from "./outcome.ts";

// A run is short, and keeps nearly all that it allocates. So the young heap grows at once, and the
// optimiser does not spend the second core on code that has little time left to run.
const SHORT_RUN = [
  "--semi-space-growth-factor=16",
  "--no-turbo-inlining",
  "--invocation-count-for-turbofan=30000",
];

/** Runs a command on the project's workspace, and turns a refusal into its message and exit code. */
export async function perform(
  options: CommonOptions,
  command: (workspace: Workspace) => Outcome | Promise<Outcome>,
): Promise<void> {
  SHORT_RUN.forEach((flag) => setFlagsFromString(flag));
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
