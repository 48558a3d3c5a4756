import { join } from "node:path";
import { Config } from "@screens/model";
import { expect, test } from "vitest";
import { surveyFiles } from "../testing/survey.ts";
import { surveyProject } from "../survey.ts";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/cobol-cashpoint");
const example = new Map(
  surveyProject(EXAMPLE, Config.parse({})).screens.map((each) => [each.name, each]),
);
const cobol = (procedure, data = "") =>
  surveyFiles({
    "a.cob": `PROGRAM-ID. A.\nDATA DIVISION.\nWORKING-STORAGE SECTION.\n01 K PIC X.\n01 N PIC 9(9).\n${data}\nPROCEDURE DIVISION.\n${procedure}`,
  });
const curses = (code) => surveyFiles({ "a.c": `#include <curses.h>\n${code}` }).screens;
const written = ({ body }) => body.steps.map(({ bytes = "" }) => bytes).join("");
const ways = ({ transitions }) =>
  transitions.map(({ to = "#exit", answer }) =>
    `${to.split("#")[1]} ${answer?.values ?? ""}`.trim(),
  );

test("a banner that screens share is none itself, and each menu choice is a transition", () => {
  expect([...example.keys()].sort()).toEqual([
    "CASHPOINT",
    "CHANGE-PIN",
    "DEPOSIT",
    "MAIN-MENU",
    "RECENT-PAYMENTS",
    "SHOW-BALANCE",
    "WITHDRAW",
  ]);
  expect(example.get("MAIN-MENU").body.steps.at(-1).valid.sort()).toEqual([..."012345"]);
  expect(ways(example.get("MAIN-MENU"))).toEqual(expect.arrayContaining(["WITHDRAW 2", "exit 0"]));
  expect(ways(example.get("WITHDRAW"))).toEqual(["MAIN-MENU"]);
});

test("conditional output is a message, and what input changes is a placeholder", () => {
  const withdraw = example.get("WITHDRAW");
  expect(withdraw.messages.map(({ text }) => text).sort()).toEqual([
    "Insufficient funds.",
    "Please take your cash.",
    "The amount must be in tens.",
  ]);
  expect(written(withdraw)).not.toContain("Please take");
  expect(example.get("SHOW-BALANCE").interpolations.BALANCE).toMatchObject({
    type: "number",
    width: 10,
  });
});

test("a continued literal keeps its blanks up to column 72, and column 7 comments print nothing", () => {
  const lines = [
    " PROGRAM-ID. A.",
    " PROCEDURE DIVISION.",
    "     DISPLAY 'LEFT",
    "*    DISPLAY 'NO'",
    "-    'RIGHT'",
    "     ACCEPT OMITTED.",
  ];
  const [screen] = surveyFiles({
    "a.cbl": lines.map((line) => `000100${line}\r\n`).join(""),
  }).screens;
  expect(written(screen)).toBe(`${"LEFT".padEnd(52)}RIGHT\n`);
});

test("an endless loop and a missing copybook are unresolved items", () => {
  const [screen] = cobol(
    'DISPLAY "Go" ACCEPT K PERFORM VARYING N FROM 1 BY 1 UNTIL N < 0 DISPLAY "Tick" END-PERFORM.',
    "COPY GONE.",
  ).screens;
  expect(screen.unresolved.map(({ what }) => what).sort()).toEqual([
    "The copybook GONE is not in the project",
    "This loop goes on past 256 rounds",
  ]);
});

test("evaluation stops at its limit", () => {
  const nested = `${"PERFORM 200 TIMES ".repeat(4)} CONTINUE ${"END-PERFORM ".repeat(4)}`;
  const [screen] = cobol(`DISPLAY "Go" ACCEPT K ${nested}.`).screens;
  expect(screen.unresolved[0].what).toContain("limit of 400,000 evaluation steps");
});

test("source that is cut off anywhere is still read", () => {
  const procedure =
    'M. DISPLAY "Menu" (1:2) AT 0101 ACCEPT K EVALUATE K WHEN "1" THRU "3" PERFORM M WHEN OTHER IF (N > 1 OR 2) GO TO M END-EVALUATE STRING K DELIMITED SIZE INTO K.';
  const code =
    'int main() { initscr(); char *a[] = {"x"}; for (;;) { mvprintw(1, 1, "%s %*d", a[0]); switch (getch()) { case 1: goto out; } } out: ; }';
  for (let end = 0; end < procedure.length; end += 3)
    expect(cobol(procedure.slice(0, end)).detection.diagnostics).toEqual([]);
  expect(curses(code.slice(0, -30))).toHaveLength(1);
});

test("each page of a key loop is a screen, and gettext fills the catalog", () => {
  const screens = curses(`int page;
    void title(void) { mvaddstr(1, 1, _("Start here")); }
    void help(void) { mvaddstr(1, 1, "How to play"); }
    int main() { initscr();
      for (;;) { erase(); if (page) help(); else title();
        int key = getch(); if (key == 'h') page = 1; if (key == 27) page = 0; if (key == 'q') break; } }`);
  expect(screens.map(({ name }) => name)).toEqual(["title", "help"]);
  expect(screens[0].body.steps.at(-1).valid).toEqual(["h", "ESC", "q"]);
  expect(screens[0].catalog["start-here"].text).toBe("Start here");
});

test("one COPY may follow another, and a copybook's name may have its extension", () => {
  const [screen] = surveyFiles({
    "a.cob": "PROGRAM-ID. A.\nPROCEDURE DIVISION.\nCOPY ONE.\nCOPY TWO.cpy.\nACCEPT OMITTED.",
    "ONE.cpy": 'DISPLAY "One".',
    "TWO.cpy": 'DISPLAY "Two".',
  }).screens;
  expect(written(screen)).toBe("One\nTwo\n");
});

test("a helper that forwards its format is evaluated, in a program that needs an argument", () => {
  const [screen] =
    curses(`void say(const char *f, ...) { va_list a; va_start(a, f); vw_printw(stdscr, f, a); }
    int main(int argc, char **argv) { if (argc < 2) return 1; initscr(); say("Bay %d of %s", 3, "ten"); getch(); }`);
  expect(written(screen)).toContain("Bay 3 of ten");
});
