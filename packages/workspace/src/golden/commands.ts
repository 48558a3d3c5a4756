// The commands that we suggest for a screen. None is ever run by us.
import { shellQuoted } from "@screens/golden";
import type { Screen } from "../history/roster.ts";
import { shown, type Workspace } from "../workspace.ts";
import { goldenPath } from "./files.ts";

/** A PowerShell script that waits for a click on the window, and saves it through the clipboard. */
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

export function suggestedCommands(
  workspace: Workspace,
  { canonicalName, surface, origin }: Screen,
): { capture: string; verify: string } {
  const only = `--only ${shellQuoted(canonicalName)}`;
  const path = `./${shown(workspace, goldenPath(`${canonicalName}.png`))}`;
  const ours = (option: string, variable: string): { capture: string; verify: string } => ({
    capture: `npx reversa-screens capture ${option} "$LEGACY_${variable}" ${only}`,
    verify: `npx reversa-screens verify ${option} "$NEW_${variable}" ${only}`,
  });
  if (surface === "terminal") return ours("--run", "PROGRAM");
  if (surface === "page") return ours("--url", "URL");
  const onPhone = origin.startsWith("ios")
    ? `xcrun simctl io booted screenshot ${shellQuoted(path)}`
    : `adb exec-out screencap -p > ${shellQuoted(path)}`;
  return {
    capture: surface === "phone" ? onPhone : windowsCommand(path),
    verify: `npx reversa-screens verify --actual "$NEW_SCREENSHOTS" ${only}`,
  };
}
