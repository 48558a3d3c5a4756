#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { CommanderError } from "commander";
import { EXIT, printable } from "./outcome.ts";
import { buildProgram } from "./program.ts";

enableCompileCache();

// A reader such as `head` may close the pipe before we have finished.
process.stdout.on("error", () => process.exit());

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError)
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  else {
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    process.stderr.write(
      `reversa-screens has a fault of its own. Please report it, with this:\n${printable(detail)}\n`,
    );
    process.exitCode = EXIT.ourFault;
  }
}
