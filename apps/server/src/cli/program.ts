// Declares the commands. Each imports its code only when it runs, so `--help` loads none of it.
import { Argument, Command, InvalidArgumentError, Option } from "commander";

function commaList(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
  ];
}

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(value);
}

const BY = ["--by <name>", "who does this (default: git's user name)"] as const;
const ORIGIN = ["--origin <slug>", "the legacy platform, where detection is in doubt"] as const;
const TARGET = ["--target <slug>", "the new platform, such as web-spa"] as const;
const FORCE = [
  "--force",
  "replace files that someone else wrote or edited, after a backup",
] as const;

function dashboardCommand(program: Command, usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option("--port <number>", "0 takes a free one (default: 4680, or a free one)", portNumber)
    .option("--no-open", "print the link, and open no browser");
}

function drivingCommand(program: Command, name: string, purpose: string, whose: string): Command {
  return program
    .command(name)
    .description(purpose)
    .option("--run <command>", `start ${whose} terminal program, in a scratch copy of the folder`)
    .option("--url <base>", `where ${whose} site is running`)
    .option("--state <file>", "with --url: a login that Playwright saved")
    .option("--only <screens>", "these screens alone, by id or name", commaList)
    .option("--yes", "use the keys and routes that were worked out, without asking");
}

export function buildProgram(): Command {
  const program = new Command("reversa-screens")
    .description(
      "Turns the screens of a legacy system into executable specs, and holds the handoff until each deviation is approved.",
    )
    .version(PACKAGE_VERSION)
    .option("-C <dir>", "the legacy project's folder", ".")
    .option("--json", "print one JSON document")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Run `reversa-screens --help` for the commands and their options.")
    .exitOverride();

  dashboardCommand(program, "serve [dir]", "open the dashboard")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option(
      "--public-url <url>",
      "the address of a proxy in front, such as https://screens.example.com",
    )
    .action(async (dir: string | undefined, _, command: Command) =>
      (await import("./commands/serve.ts")).serveCommand(dir, command.optsWithGlobals()),
    );
  dashboardCommand(
    program,
    "demo [example]",
    "open the dashboard on a scratch copy of a bundled example",
  ).action(async (example: string | undefined, _, command: Command) =>
    (await import("./commands/demo.ts")).demoCommand(example, command.optsWithGlobals()),
  );

  program
    .command("scan")
    .description("detect the platform and list the screens")
    .option(...ORIGIN)
    .option("--encoding <name>", "the code page of files that are not Unicode")
    .action(async (_, command: Command) =>
      (await import("./commands/scan.ts")).scanCommand(command.optsWithGlobals()),
    );

  program
    .command("decide")
    .description("choose the translation mode, and approve it")
    .addOption(new Option("--mode <mode>").choices(["literal", "modernized", "hybrid"]))
    .option(...TARGET)
    .option(...ORIGIN)
    .option(
      "--literal <screens>",
      "hybrid: the literal screens, by id or name; * is all the rest",
      commaList,
    )
    .option("--modernized <screens>", "hybrid: the modernized screens", commaList)
    .option("--exclude <screens>", "screens not to translate; needs --reason", commaList)
    .option("--raw", "write raw-prose where no adapter serves the pair (EC-01)")
    .option("--accept-divergence", "accept the gap to ui/inventory.md (EC-03); needs --reason")
    .option("--accept-approximate", "accept that literal screens are approximate (RF-13)")
    .addOption(
      new Option("--confirm", "approve the decision that is already on disk").conflicts([
        "mode",
        "target",
        "literal",
        "modernized",
        "exclude",
        "raw",
      ]),
    )
    .option("--reason <text>", "why")
    .option(...BY)
    .option(...FORCE)
    .action(async (_, command: Command) =>
      (await import("./commands/decide.ts")).decideCommand(command.optsWithGlobals()),
    );

  program
    .command("generate")
    .description("write the specs of new and changed screens")
    .addOption(
      new Option(
        "--regenerate-phase <phase>",
        "move that phase's files to a backup, and start it again",
      ).choices(["mode", "generation"]),
    )
    .option(...FORCE)
    .action(async (_, command: Command) =>
      (await import("./commands/generate.ts")).generateCommand(command.optsWithGlobals()),
    );

  program
    .command("run")
    .description("do whatever comes next")
    .option("--auto", "take the recommended mode and generate; approves nothing")
    .option(...ORIGIN)
    .option(...TARGET)
    .action(async (_, command: Command) =>
      (await import("./commands/run.ts")).runCommand(command.optsWithGlobals()),
    );

  program
    .command("review")
    .description("list the deviations, or rule on some")
    .addArgument(new Argument("<action>").choices(["list", "approve", "reject", "undo", "comment"]))
    .argument("[ids...]", "such as DEV-001")
    .option("--group <id>", "every pending deviation of a group")
    .option("--reason <text>", "a rejection's reason, or a comment's text")
    .option("--use <name>", "reject: the token or component to use instead")
    .option("--all", "list: include retired deviations")
    .option(...BY)
    .action(async (action: string, ids: string[], _, command: Command) =>
      (await import("./commands/review.ts")).reviewCommand(action, ids, command.optsWithGlobals()),
    );

  program
    .command("correct <screen> <text> <replacement>")
    .description("propose new wording for one text (EC-11)")
    .option("--reason <text>", "why")
    .option(...BY)
    .action(async (screen: string, from: string, to: string, _, command: Command) =>
      (await import("./commands/settle.ts")).correctCommand(
        { screen, from, to },
        command.optsWithGlobals(),
      ),
    );

  program
    .command("link <entry> <screen>")
    .description("say which screen an entry of ui/inventory.md is (EC-03)")
    .action(async (entry: string, screen: string, _, command: Command) =>
      (await import("./commands/settle.ts")).linkCommand(
        { entry, screen },
        command.optsWithGlobals(),
      ),
    );

  program
    .command("acknowledge")
    .description("accept the gap to ui/inventory.md (EC-03)")
    .requiredOption("--reason <text>", "why")
    .option(...BY)
    .action(async (_, command: Command) =>
      (await import("./commands/settle.ts")).acknowledgeCommand(command.optsWithGlobals()),
    );

  drivingCommand(program, "capture", "record what the legacy shows, as goldens", "the legacy")
    .option("--import <dir>", "take the files named <screen>.png, .jpg, .webp or .txt")
    .action(async (_, command: Command) =>
      (await import("./commands/goldens.ts")).captureCommand(command.optsWithGlobals()),
    );

  drivingCommand(program, "verify", "compare the new system with goldens and specs", "the new")
    .option("--actual <dir>", "compare the files named <screen>.png, .jpg, .webp or .txt")
    .option("--junit <file>", "also write the answer as JUnit XML")
    .action(async (_, command: Command) =>
      (await import("./commands/goldens.ts")).verifyCommand(command.optsWithGlobals()),
    );

  program
    .command("report")
    .description("write the dashboard as one read-only HTML file")
    .option("--out <file>", "where to write it", "screens-report.html")
    .action(async (_, command: Command) =>
      (await import("./commands/report.ts")).reportCommand(command.optsWithGlobals()),
    );

  program
    .command("status")
    .description("say where things stand")
    .action(async (_, command: Command) =>
      (await import("./commands/status.ts")).statusCommand(command.optsWithGlobals()),
    );

  program
    .command("check")
    .description("exit 0 only when the Inspector may start")
    .option("--junit <file>", "also write the answer as JUnit XML")
    .action(async (_, command: Command) =>
      (await import("./commands/status.ts")).checkCommand(command.optsWithGlobals()),
    );

  return program;
}
