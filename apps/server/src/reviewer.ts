import { spawnSync } from "node:child_process";
import { userInfo } from "node:os";
import type { Workspace } from "@screens/workspace";

/** The name that a decision or verdict carries: the one given, else git's, else the account's. */
export function reviewerName(workspace: Workspace, given?: string): string {
  const gitName = (): string | undefined =>
    spawnSync("git", ["-C", workspace.root, "config", "user.name"], {
      encoding: "utf8",
    }).stdout?.trim();
  return given?.trim() || gitName() || userInfo().username;
}
