import * as z from "zod";
import { Location } from "./location.ts";

export const Confidence = z.enum(["confirmed", "inferred", "gap", "ambiguous"]);
export type Confidence = z.infer<typeof Confidence>;

export const Evidence = Location.extend({ signature: z.string() });
export type Evidence = z.infer<typeof Evidence>;

export const Candidate = z.object({
  origin: z.string(),
  label: z.string(),
  confidence: Confidence,
  screens: z.int(),
  /** Whether we have a reader for it. */
  readable: z.boolean(),
  evidence: z.array(Evidence),
});
export type Candidate = z.infer<typeof Candidate>;

export const Diagnostic = z.object({
  /** `unreadable` is a screen file that could not be read; it blocks the handoff. */
  code: z.enum(["unreadable", "warning"]),
  file: z.string(),
  line: z.int().nullable(),
  message: z.string(),
});
export type Diagnostic = z.infer<typeof Diagnostic>;

/** A file or folder that holds no screen of the application, and why. */
export const LeftOut = z.object({ path: z.string(), reason: z.string() });
export type LeftOut = z.infer<typeof LeftOut>;

export const Detection = z.object({
  /** An origin's slug, `none` when there is no UI, or `unknown` for a UI that we cannot name. */
  origin: z.string(),
  confidence: Confidence.nullable(),
  screens: z.int(),
  candidates: z.array(Candidate),
  diagnostics: z.array(Diagnostic),
  leftOut: z.array(LeftOut),
});
export type Detection = z.infer<typeof Detection>;
