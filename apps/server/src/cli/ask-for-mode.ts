import { isCancel, select } from "@clack/prompts";
import type { ScreenMode } from "@screens/model";
import { decide, modes, type Workspace } from "@screens/workspace";
import { reviewerName } from "../reviewer.ts";

/** Asks on the terminal, and says whether a decision was made. */
export async function askForMode(workspace: Workspace, known: string | null): Promise<boolean> {
  const targets = known
    ? []
    : modes(workspace, { counts: "no" }).targets.filter(({ supported }) => supported);
  const target =
    known ??
    (await select({
      message: "What is the target platform?",
      options: targets.map(({ slug, label }) => ({ value: slug, label })),
    }));
  if (isCancel(target)) return false;

  // A mode that needs lists or screenshots is set up in the dashboard, or with `decide`.
  const direct = modes(workspace, { target }).options.flatMap(
    ({ mode, viability, recommended, definition }) =>
      mode !== "hybrid" && viability === "yes"
        ? { value: mode, label: recommended ? `${mode} (recommended)` : mode, hint: definition }
        : [],
  );
  const mode = await select<ScreenMode | "later">({
    message: "Which mode do you choose?",
    options: [
      {
        value: "later",
        label: "Not now, or another mode",
        hint: "compare all of them with `serve`",
      },
      ...direct,
    ],
  });
  if (isCancel(mode) || mode === "later") return false;
  decide(workspace, { mode, target }, reviewerName(workspace));
  return true;
}
