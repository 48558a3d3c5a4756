// `npx vitest run schemas -u` writes references/schemas again after a change to the model.
import { Config, Spec } from "@screens/model";
import { expect, test } from "vitest";
import * as z from "zod";
import { HistoryEvent } from "./history/event.ts";

test.each([
  ["spec", Spec],
  ["config", Config],
  ["review-event", HistoryEvent],
])("the published %s schema is the one that the product uses", async (name, schema) => {
  const text = `${JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`../../../references/schemas/${name}.schema.json`);
});
