#!/usr/bin/env node
import module from "node:module";
import { CommanderError } from "commander";
import { EXIT, printable } from "./outcome.ts";
import { buildProgram } from "./program.ts";

// From version 22.8, Node can keep what it has compiled for the next command.
if ("enableCompileCache" in module && typeof module.enableCompileCache === "function")
  module.enableCompileCache();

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
