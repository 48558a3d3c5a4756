import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  compile,
  example,
  GOLDENS,
  isInstalled,
  MINUTES,
  manifestOf,
  outcomes,
} from "../testing/goldens.ts";
import { CONFIG, Legacy, LOG } from "../testing/legacy.ts";

function literal(legacy: Legacy) {
  legacy.ok("decide --mode literal --target go-cli --by Lead");
  legacy.ok("generate");
  return legacy;
}

function cobol(data: string, procedure: string) {
  const lines = [
    "IDENTIFICATION DIVISION.",
    "PROGRAM-ID. TIDES.",
    "DATA DIVISION.",
    "WORKING-STORAGE SECTION.",
    ...data.split("\n"),
    "PROCEDURE DIVISION.",
    ...procedure.split("\n"),
  ];
  return { "TIDES.cbl": lines.map((line) => `       ${line}\n`).join("") };
}

/** One screen. The tests stand shell commands in for its program. */
const TIDES = cobol(
  "01 PORT PIC X(8).",
  'DISPLAY "Tide table for today"\nDISPLAY "Which port: " WITH NO ADVANCING\nACCEPT PORT\nSTOP RUN.',
);
const tides = (extra = "") => `printf 'Tide table for today${extra}\\nWhich port: '; read port`;

describe.skipIf(!isInstalled("cobc"))("a real COBOL program", () => {
  const BUILD = "-o cashpoint CASHPOINT.cbl BANNER.cbl";
  const cashpoint = () => compile(literal(example("cobol-cashpoint")), BUILD);

  test("gives only its entry screen until the keys are confirmed", () => {
    const { exit, outcome, others, said } = outcomes(cashpoint(), "capture --run ./cashpoint");
    expect([exit, outcome.cashpoint, others.length]).toEqual([4, "captured", 6]);
    expect(said).toMatch(/withdraw +1<ENTER> \*{4}<ENTER> 2<ENTER>/);
    expect(said).toContain("Databases and servers are not isolated");
  });

  test("writes the bytes that its specs say, the same ten times in a row", {
    timeout: 5 * MINUTES,
  }, () => {
    const legacy = cashpoint();
    legacy.ok("capture --run ./cashpoint --yes");
    for (const name of ["cashpoint", "main-menu", "withdraw", "deposit", "change-pin"]) {
      const spec = parse(legacy.spec(name));
      const lines = spec["spec.lines"].map(({ bytes }) => bytes).join("");
      expect(legacy.read(`${GOLDENS}/${name}.txt`)).toBe(
        lines + spec["spec.input_prompts"][0].prompt_bytes,
      );
    }
    expect(manifestOf(legacy).screens.filter(({ present }) => present)).toHaveLength(7);
    const first = legacy.snapshot();
    for (let run = 2; run <= 10; run++) {
      legacy.ok("capture --run ./cashpoint --yes");
      expect(legacy.snapshot()).toEqual(first);
    }
  });

  test("passes verify, which catches one changed character on that screen only", () => {
    const legacy = cashpoint().write({
      [CONFIG]: 'capture:\n  answers: { CARD-NUMBER: "55501234" }\n',
    });
    legacy.ok("capture --run ./cashpoint --yes");
    expect(legacy.read(`${GOLDENS}/show-balance.txt`)).toContain("Card          55501234");
    expect(outcomes(legacy, "verify --run ./cashpoint")).toMatchObject({ exit: 0, others: [] });

    const changed = example("cobol-cashpoint").edit("CASHPOINT.cbl", (text) =>
      text.replace('3)" PLAIN " Pay in', '3)" PLAIN " Pay im'),
    );
    compile(changed, BUILD);
    const found = outcomes(
      legacy,
      "verify --junit out.xml --run",
      `'${changed.path("cashpoint")}'`,
    );
    expect(found).toMatchObject({ exit: 1, others: ["main-menu"] });
    expect(found.summary["main-menu"]).toBe("1 cell differs, at row 7, column 11.");
    expect(legacy.read("out.xml")).toContain('tests="7" failures="1" errors="0"');
  });

  test("records nothing for a screen that it did not reach", () => {
    const legacy = cashpoint().write({
      [CONFIG]: 'capture:\n  keys:\n    withdraw: ["1<ENTER>", "1234<ENTER>", "3<ENTER>"]\n',
    });
    const { exit, summary } = outcomes(legacy, "capture --run ./cashpoint --yes --only withdraw");
    expect([exit, legacy.has(`${GOLDENS}/withdraw.txt`)]).toEqual([4, false]);
    expect(summary.withdraw).toMatch(/did not show withdraw.*dry ones/);
  });

  test("with a SCREEN SECTION is compared by cells, under a fixed clock", () => {
    const source = cobol(
      '01 PORT PIC X(8).\n01 NOW PIC 9(8).\nSCREEN SECTION.\n01 TIDE-SCREEN.\n 05 BLANK SCREEN.\n 05 LINE 2 COLUMN 5 VALUE "Tide table" FOREGROUND-COLOR 2.\n 05 LINE 3 COLUMN 5 PIC 9(8) FROM NOW.\n 05 LINE 4 COLUMN 5 VALUE "Which port".\n 05 LINE 4 COLUMN 20 PIC X(8) TO PORT.',
      "ACCEPT NOW FROM DATE YYYYMMDD\nDISPLAY TIDE-SCREEN\nACCEPT TIDE-SCREEN\nSTOP RUN.",
    );
    const legacy = compile(literal(new Legacy(source)), "-o tides TIDES.cbl");
    legacy.ok("capture --run ./tides");
    expect(legacy.read(`${GOLDENS}/${manifestOf(legacy).screens[0].file}`)).toContain("20260101");
    expect(legacy.ok("verify --run ./tides").said).toContain("The cells match.");
    const recoloured = new Legacy(source).edit("TIDES.cbl", (text) =>
      text.replace("COLOR 2", "COLOR 4"),
    );
    compile(recoloured, "-o tides TIDES.cbl");
    expect(legacy.run("verify --run", `'${recoloured.path("tides")}'`).said).toContain(
      "9 cells differ, the first at row 2, column 5.",
    );
  });
});

describe("a program", () => {
  test("changes only a scratch copy, and loses no output when it ends at once", () => {
    const legacy = new Legacy(TIDES);
    legacy.ok(
      "capture --run",
      `rm TIDES.cbl; printf 'Tide table for today\\n'; seq 30000; printf 'Which port: '`,
    );
    expect(legacy.has("TIDES.cbl")).toBe(true);
    const numbers = Array.from({ length: 30_000 }, (_, at) => `${at + 1}\n`).join("");
    expect(legacy.read(`${GOLDENS}/tides.txt`)).toBe(
      `Tide table for today\n${numbers}Which port: `,
    );
  });

  test.each([
    ["hangs", "sleep 500", "within 1 s"],
    ["floods", "yes 'Tide table for today. Which port:' | tr -d '\\n'", "more than 2 MB"],
    ["crashes", "echo Tide table for today Which port; kill -SEGV $$", "signal 11"],
    ["is not there", "./tides", "exit code 127"],
  ])("that %s is stopped with its children, and reported", (_, command, cause) => {
    const seconds = cause.startsWith("within") ? 1 : 20;
    const legacy = new Legacy({ ...TIDES, [CONFIG]: `capture: { seconds: ${seconds} }` });
    const child = `trap '' HUP; sleep 500 & echo $! > '${legacy.path("child")}'`;
    const { exit, outcome, summary } = outcomes(legacy, "capture --run", `${child}; ${command}`);
    expect([exit, outcome.tides, legacy.has(`${GOLDENS}/tides.txt`)]).toEqual([4, "failed", false]);
    expect(summary.tides).toContain(cause);
    const state = spawnSync("ps", ["-o", "stat=", "-p", legacy.read("child").trim()], {
      encoding: "utf8",
    });
    expect(state.stdout).toMatch(/^\s*(Z.*)?$/s);
  });

  test("RF-21: whose screen varies is masked there, and opens a deviation", () => {
    const legacy = literal(new Legacy(TIDES));
    const noisy = (text: string) =>
      tides(` '"$(od -An -N8 -tx8 /dev/urandom | tr -d ' ')"' ${text}`);
    expect(legacy.ok("capture --run", noisy("high")).said).toContain("RF-21");
    expect(manifestOf(legacy).screens[0].varying).toEqual([{ x: 21, y: 0, width: 16, height: 1 }]);
    expect(legacy.json("review list")).toMatchObject([
      { id: "DEV-001", group: "golden-varying", screens: ["tides"] },
    ]);
    expect(legacy.read(LOG)).toContain("### DEV-001");
    expect(legacy.blockers()).toEqual(["pending-deviations"]);
    expect(
      [noisy("high"), noisy("hugh")].map((run) => legacy.run("verify --run", run).exit),
    ).toEqual([0, 1]);

    legacy.ok("review reject DEV-001 --by Ana --reason", "Fix the number");
    expect([legacy.blockers(), legacy.run("verify --run", noisy("high")).exit]).toEqual([[], 1]);
    legacy.ok("generate --regenerate-phase=generation");
    expect(legacy.json("review list")).toEqual([]);
    legacy.ok("capture --run", noisy("high"));
    expect(legacy.json("review list")).toMatchObject([{ id: "DEV-001", approval: "rejected" }]);
    legacy.ok("capture --run", tides());
    expect(legacy.json("review list")).toEqual([]);
    expect(legacy.backups().join()).toContain(" high\nWhich port: ");
  });

  test("is compared under the manifest's rules, and a missing golden is never a pass", () => {
    const legacy = literal(new Legacy(TIDES));
    expect(outcomes(legacy, "verify --run", tides())).toMatchObject({
      exit: 4,
      outcome: { tides: "missing" },
    });
    legacy.ok("capture --run", tides());
    expect(legacy.run("verify --run", tides("  ")).said).toContain("the bytes differ from byte 21");
    legacy.write({ [CONFIG]: "capture:\n  normalize: { trimTrailingSpaces: true }\n" });
    expect(legacy.run("verify --run", tides("  ")).exit).toBe(0);
    expect(manifestOf(legacy).normalizationRules).toContainEqual({ trimTrailingSpaces: true });
    legacy.edit(`${GOLDENS}/manifest.yaml`, (text) =>
      text.replace("Spaces: true", "Spaces: false"),
    );
    expect(legacy.run("verify --run", tides("  ")).exit).toBe(1);
  });
});
