import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { surveyFiles } from "../testing/survey.ts";
import { casesIn, worded } from "../testing/cases.ts";

const CASES = ["android", "ios"].flatMap((family) =>
  casesIn(join(import.meta.dirname, "..", family, "fixtures")),
);
const mapped = (files: Record<string, string>, change: (text: string) => string) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, change(text)]));

describe.each(CASES)("$name", ({ files, want }) => {
  test("gives its screens and their text, and nothing that never ships", () => {
    const { detection, screens } = surveyFiles(files);
    expect(detection).toMatchObject({
      origin: want.origin,
      screens: want.screens,
      diagnostics: [],
    });
    const shown = JSON.stringify(screens.map(worded)).replaceAll("\\n", " ");
    expect(
      want.strings.filter((text) => !shown.includes(JSON.stringify(text).slice(1, -1))),
    ).toEqual([]);
    expect(want.absent.filter((text) => shown.includes(text))).toEqual([]);
  });

  test("reads the same with CRLF and a byte order mark", () => {
    expect(
      surveyFiles(mapped(files, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`)).screens,
    ).toEqual(surveyFiles(files).screens);
  });

  test("is still surveyed when every file is cut short", () => {
    for (const share of [0.2, 0.5, 0.7, 0.9]) {
      const { diagnostics } = surveyFiles(
        mapped(files, (text) => text.slice(0, text.length * share)),
      ).detection;
      expect(diagnostics.filter(({ message }) => message !== "it holds no XML element")).toEqual(
        [],
      );
    }
  });
});
