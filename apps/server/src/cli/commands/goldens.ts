import {
  badInput,
  type Confirm,
  capture,
  type DriveRequest,
  type Verified,
  verify,
  writeReport,
} from "@screens/workspace";
import { type TestCase, toJUnit } from "../junit.ts";
import { type CommonOptions, columns, EXIT, printable } from "../outcome.ts";
import { perform } from "../perform.ts";

type DriveOptions = CommonOptions & Omit<DriveRequest, "folder"> & { yes?: boolean };
type VerifiedScreen = Verified["screens"][number];

const NOT_ISOLATED =
  "A program runs in a scratch copy of this folder, and a page submits nothing. Databases and servers are not isolated, and may change.";

function requestOf(
  options: DriveOptions,
  folder: string | undefined,
  option: string,
): DriveRequest {
  const { run, url, state, only } = options;
  const given = [run, url, folder].filter((source) => source !== undefined);
  if (given.length !== 1 || !given[0]?.trim())
    throw badInput(`Give one of --run COMMAND, --url BASE and ${option} DIR.`);
  if (state !== undefined && !url) throw badInput("--state goes with --url.");
  return { run, url, folder, state, only };
}

function confirmer({ yes, json }: DriveOptions): Confirm {
  return async (plan) => {
    const rows = columns(plan.map(({ name, reachedBy }) => [name, reachedBy]));
    const lines = ["These lead to each screen:", ...rows.map((row) => `  ${row}`), NOT_ISOLATED];
    process.stderr.write(`${printable(lines.join("\n"))}\n`);
    if (yes || json || !process.stdin.isTTY || !process.stdout.isTTY) return yes ?? false;
    const { confirm } = await import("@clack/prompts");
    return (await confirm({ message: "Use them?", initialValue: false })) === true;
  };
}

export function captureCommand(options: DriveOptions & { import?: string }): Promise<void> {
  return perform(options, async (workspace) => {
    const request = requestOf(options, options.import, "--import");
    const { screens, notices } = await capture(workspace, request, confirmer(options));
    const isWhole = screens.every(({ outcome }) => outcome === "captured");
    return {
      document: { screens, notices },
      lines: columns(screens.map(({ name, outcome, summary }) => [name, outcome, summary])),
      notices,
      next: isWhole
        ? "Commit the goldens. Run `verify` once the new system shows these screens."
        : "Mend what the list names, and run `capture` again. `--only` takes single screens.",
      exit: isWhole ? EXIT.done : EXIT.noCapture,
    };
  });
}

function testCaseOf({ name, outcome, summary, accepted }: VerifiedScreen): TestCase {
  if (outcome === "match" || accepted?.approval === "approved") return { name };
  return outcome === "differs" ? { name, failure: summary } : { name, error: summary };
}

export function verifyCommand(
  options: DriveOptions & { actual?: string; junit?: string },
): Promise<void> {
  return perform(options, async (workspace) => {
    const request = requestOf(options, options.actual, "--actual");
    const { screens, notices } = await verify(workspace, request, confirmer(options));
    const cases = screens.map(testCaseOf);
    if (options.junit) writeReport(options.junit, toJUnit("verify", cases));
    const [exit, next] = cases.some(({ failure }) => failure)
      ? [EXIT.gateShut, "Run `serve` to see each difference, and to accept those that are meant."]
      : cases.some(({ error }) => error)
        ? [EXIT.noCapture, "Mend what the list names, and run `verify` again."]
        : [EXIT.done, "Nothing is left to mend in these screens."];
    const rows = screens.map(({ name, outcome, summary, accepted }) => [
      name,
      outcome,
      accepted ? `${summary} ${accepted.id} is ${accepted.approval}.` : summary,
    ]);
    // To a script, a capture that failed is one that is missing.
    const listed = screens.map((screen) => ({
      ...screen,
      outcome: screen.outcome === "failed" ? "missing" : screen.outcome,
      failed: screen.outcome === "failed",
    }));
    return { document: { screens: listed, notices }, lines: columns(rows), notices, next, exit };
  });
}
