// The commands that we suggest for a screen. None is ever run by us.
import { shellQuoted } from "@screens/golden";
import type { Comparison } from "@screens/model";
import type { Screen } from "../history/roster.ts";
import { shown, type Workspace } from "../workspace.ts";
import { goldenPath } from "./files.ts";

/** A PowerShell script that waits five seconds, then saves the window in front. */
function windowsCommand(path: string): string {
  const quoted = `'${path.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return [
    "Add-Type -AssemblyName System.Windows.Forms",
    "Start-Sleep 5",
    "[Windows.Forms.SendKeys]::SendWait('%{PRTSC}')",
    "Start-Sleep 1",
    `[Windows.Forms.Clipboard]::GetImage().Save((Join-Path $PWD ${quoted}))`,
  ].join("; ");
}

export function captureCommand(
  workspace: Workspace,
  { canonicalName, surface, origin }: Screen,
): string {
  const path = `./${shown(workspace, goldenPath(`${canonicalName}.png`))}`;
  if (surface === "desktop") return windowsCommand(path);
  if (surface === "phone") {
    return origin.startsWith("ios")
      ? `xcrun simctl io booted screenshot ${shellQuoted(path)}`
      : `adb exec-out screencap -p > ${shellQuoted(path)}`;
  }
  const source = surface === "terminal" ? '--run "$LEGACY_PROGRAM"' : '--url "$LEGACY_URL"';
  return `npx reversa-screens capture ${source} --only ${shellQuoted(canonicalName)}`;
}

export function verifyCommand({ canonicalName, surface }: Screen, comparison: Comparison): string {
  const literal = surface === "terminal" ? '--run "$NEW_PROGRAM"' : '--actual "$NEW_SCREENSHOTS"';
  const source = comparison === "contract" || surface === "page" ? '--url "$NEW_URL"' : literal;
  return `npx reversa-screens verify ${source} --only ${shellQuoted(canonicalName)}`;
}
