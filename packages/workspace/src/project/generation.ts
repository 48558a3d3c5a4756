// `screens/generation.json`: what the specs were made from, and the deviations that they hold. With
// it a verdict needs neither the legacy nor the cache.
import { Cause, ScreenMode, Token } from "@screens/model";
import * as z from "zod";
import { badInput } from "../refusal.ts";
import { hasConflict, sidesOf } from "../store/conflict.ts";
import { toJsonLines } from "../store/json.ts";
import type { Rendered } from "../store/publish.ts";
import { remembered } from "../store/read.ts";
import { GENERATOR, ownershipOf, stampJson } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";

const GENERATION_VERSION = 1;

const GeneratedSpec = z.object({
  name: z.string(),
  identity: z.string(),
  isPart: z.boolean(),
  mode: z.enum([...ScreenMode.options, "excluded"]),
  /** Of all that its translation depends on, apart from the generation's `settings`. */
  inputs: z.string(),
  /** The hash in its spec file; null when it is excluded. */
  hash: z.string().nullable(),
  deviations: z.array(z.string()),
  /** The names of those that it uses. */
  tokens: z.array(z.string()).default([]),
  emptyProse: z.array(z.string()),
});
export type GeneratedSpec = z.infer<typeof GeneratedSpec>;

const GeneratedCause = Cause.extend({
  id: z.string(),
  screens: z.array(z.string()),
  /** Each place is a control and a line. */
  occurrences: z.array(
    z.object({
      identity: z.string(),
      name: z.string(),
      file: z.string(),
      places: z.array(z.tuple([z.string(), z.int()])),
    }),
  ),
});
export type GeneratedCause = z.infer<typeof GeneratedCause>;

const Generation = z.object({
  settings: z.string(),
  targetScreensHash: z.string(),
  specs: z.array(GeneratedSpec),
  causes: z.array(GeneratedCause),
  tokens: z.array(Token.extend({ fingerprint: z.string().optional() })),
});
export type Generation = z.infer<typeof Generation>;

const read = remembered((text, file): Generation | undefined => {
  const whole = hasConflict(text) ? sidesOf(text).ours : text;
  const version = Number(/^ {2}"version": (\d+),$/m.exec(whole)?.[1]);
  if (version > GENERATION_VERSION)
    throw badInput(`A newer reversa-screens wrote ${file}. Upgrade.`);
  // One that was merged or edited says nothing that can be trusted, and is made again.
  return ownershipOf(text) === "ours" ? Generation.parse(JSON.parse(text)) : undefined;
});

export function readGeneration(workspace: Workspace): Generation | undefined {
  return read(workspace, FILES.generation);
}

export function renderGeneration(generation: Generation): Rendered {
  const { settings, targetScreensHash, specs, causes, tokens } = generation;
  const document = {
    generator: GENERATOR,
    version: GENERATION_VERSION,
    settings,
    targetScreensHash,
    specs,
    causes,
    tokens,
  };
  const text = stampJson(toJsonLines(document));
  return { file: FILES.generation, render: () => text };
}
