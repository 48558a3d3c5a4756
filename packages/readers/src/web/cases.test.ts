import { join } from "node:path";
import { Config } from "@screens/model";
import { expect, test } from "vitest";
import { casesIn, worded } from "../testing/cases.ts";
import { surveyProject } from "../survey.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");

test.each(casesIn(FIXTURES))("$name", ({ name, want }) => {
  const { detection, screens } = surveyProject(join(FIXTURES, name), Config.parse({}));
  const shown = JSON.stringify(
    screens.map(worded).map(({ body, messages, validations }) => [body, messages, validations]),
  );
  expect(detection).toMatchObject({ origin: want.origin, screens: want.screens, diagnostics: [] });
  expect(want.strings.filter((text: string) => !shown.includes(text))).toEqual([]);
  expect(want.absent.filter((text: string) => shown.includes(text))).toEqual([]);
});
