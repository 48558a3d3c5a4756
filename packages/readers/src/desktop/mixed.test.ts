import { join } from "node:path";
import { Config } from "@screens/model";
import { expect, test } from "vitest";
import { surveyProject } from "../survey.ts";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/mixed-boatyard");

test("two desktop platforms with equal shares are ambiguous, until a person names one", () => {
  const { detection } = surveyProject(EXAMPLE, Config.parse({}));
  expect(detection).toMatchObject({ confidence: "ambiguous", screens: 4 });
  expect(detection.candidates.map(({ origin }) => origin).sort()).toEqual([
    "csharp-winforms",
    "vb6",
  ]);
  expect(surveyProject(EXAMPLE, Config.parse({ origin: "vb6" })).detection.confidence).toBe(
    "confirmed",
  );
});
