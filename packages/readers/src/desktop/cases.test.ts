import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";
import { worded } from "../testing/cases.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const SAVED_AS = {
  "it is": (name, bytes) => [name, bytes],
  LF: (name, bytes) => [
    name,
    bytes.includes(0)
      ? bytes
      : Buffer.from(bytes.toString("latin1").replaceAll("\r", ""), "latin1"),
  ],
  "upper-case names": (name, bytes) => [name.toUpperCase(), bytes],
};

describe.each(readdirSync(FIXTURES))("%s", (name) => {
  const files = readdirSync(join(FIXTURES, name)).map((file) => [
    file,
    readFileSync(join(FIXTURES, name, file)),
  ]);
  const want = JSON.parse(readFileSync(join(FIXTURES, name, "expect.json"), "utf8"));

  test.each(Object.entries(SAVED_AS))("saved as %s", (_, save) => {
    const { detection, screens } = surveyFiles(
      Object.fromEntries(files.map(([file, bytes]) => save(file, bytes))),
    );
    const shown = screens
      .map(worded)
      .flatMap((screen) => [
        ...screen.messages.map(({ text }) => text),
        ...Object.values(widgetsOf(screen)).flatMap(({ text, hint, options = [] }) => [
          text,
          hint,
          ...options.map(({ label }) => label),
        ]),
      ])
      .join("\0");
    expect(detection).toMatchObject({
      origin: want.origin,
      screens: want.screens,
      diagnostics: [],
    });
    expect(want.strings.filter((text) => !shown.includes(text))).toEqual([]);
    expect(want.absent.filter((text) => shown.includes(text))).toEqual([]);
  });

  test("a file that is cut short never gains a screen or stops the run", () => {
    for (const [file, bytes] of files)
      for (let length = 1; length < bytes.length; length += 211) {
        const { screens } = surveyFiles({
          ...Object.fromEntries(files),
          [file]: bytes.subarray(0, length),
        });
        expect(screens.length).toBeLessThanOrEqual(want.screens);
      }
  });
});
