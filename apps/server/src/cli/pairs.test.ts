import pairs from "@screens/references/pairs.json";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { SAMPLES } from "../../../../packages/readers/src/detect/testing/samples.ts";
import { Legacy } from "../testing/legacy.ts";

test.each(pairs)(
  "$origin to $target runs, and writes $kind",
  ({ origin, target, kind, recommended }) => {
    const legacy = new Legacy(SAMPLES[origin]);
    expect(legacy.json(`run --auto --target ${target}`)).toMatchObject({
      origin,
      mode: recommended,
      screens: 1,
    });
    const spec = legacy.spec(Object.keys(legacy.screens())[0]);
    expect(parse(spec)["spec.kind"]).toBe(kind);
    expect(spec).toMatch(/(text|title|label|bytes): .*(Till|Pay)/);
  },
);
