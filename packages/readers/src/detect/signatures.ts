import { ScreenKind } from "@screens/model";
import table from "@screens/references/signatures.json";
import * as z from "zod";

/** How a file shows that it holds a screen. Patterns are regular expressions over its text. */
const Signature = z.object({
  origin: z.string(),
  /** For origin `unknown`: the kind of interface that it is. */
  what: z.string().optional(),
  extensions: z.array(z.string()),
  kind: ScreenKind,
  /** Its first group, if it has one, is the screen's name. */
  screen: z.string(),
  /** Each match is a screen, not only the first. */
  each: z.boolean().default(false),
  anyCase: z.boolean().default(false),
  name: z.string().optional(),
  requires: z.array(z.string()).default([]),
  unless: z.string().optional(),
  /** Paths that hold documents, not screens. */
  notIn: z.string().optional(),
  /** Its group names another file, which is then a part and not a screen. */
  includes: z.string().optional(),
  /** One of these makes the origin CONFIRMED. */
  strong: z.array(z.string()).default([]),
  /** Where the code beside the screens tells the origin: the one that most files match. */
  languages: z
    .array(z.object({ origin: z.string(), extensions: z.array(z.string()), pattern: z.string() }))
    .default([]),
});
export type Signature = z.infer<typeof Signature>;

const Hints = z.object({
  /** How Reversa's `inventory.md` would name the platform. */
  words: z.string(),
  /** Names, or extensions. */
  buildFiles: z.array(z.string()).default([]),
  folders: z.array(z.string()).default([]),
});

const Ties = z.object({
  /** Origins that live side by side in one project, so that neither makes the other AMBIGUOUS. */
  oneProject: z.array(z.array(z.string())),
  /** An origin that never leads or rivals while one of these has a real share. */
  yields: z.record(z.string(), z.array(z.string())),
  /** Origins whose screens, when they lack a strong signature and another leads, are its documents. */
  incidental: z.array(z.string()),
  /** Folders beside a build file, whose screens only host that origin's own. */
  hosts: z.array(
    z.object({
      origin: z.string(),
      buildFile: z.string(),
      folders: z.array(z.string()),
      reason: z.string(),
    }),
  ),
});

export const {
  screens: SIGNATURES,
  hints: HINTS,
  ties: TIES,
} = z
  .object({ screens: z.array(Signature), hints: z.record(z.string(), Hints), ties: Ties })
  .parse(table);
