// Goldens: what the legacy really showed, and how the new system compares. Served under /api/goldens.
import * as z from "zod";
import type { Notice } from "./api.ts";
import type { Surface } from "./screen.ts";
import { Bounds } from "./widget.ts";

/** `stale`: its screen's source has changed since. `obsolete`: no screen has its name. */
export type GoldenState = "missing" | "present" | "stale" | "obsolete";

/** `missing`: there was no golden, or nothing from the new system. `failed`: the capture broke. */
export const Outcome = z.enum(["match", "differs", "missing", "failed"]);
export type Outcome = z.infer<typeof Outcome>;

/** What is compared: a terminal's bytes or cells, a picture's pixels, or a page with its spec. */
export const Comparison = z.enum(["bytes", "cells", "pixels", "contract"]);
export type Comparison = z.infer<typeof Comparison>;

/** The manifest's `normalizationRules`. */
export const Rules = z.object({
  /** Unless false, a carriage return before a line feed does not count. */
  lineEndings: z.union([z.string(), z.literal(false)]).default("\n"),
  trimTrailingSpaces: z.boolean().default(false),
  stripAnsiColors: z.boolean().default(false),
  normalizeUtf8: z.boolean().default(true),
  injectClock: z.iso.datetime({ offset: true }).default("2026-01-01T00:00:00Z"),
  seedRandom: z.int().default(42),
});
export type Rules = z.infer<typeof Rules>;

export interface GoldenEntry {
  /** The screen's id, or for an obsolete golden its file's name. */
  id: string;
  name: string;
  title: string | null;
  /** Null for an obsolete golden, as is `comparison`. */
  surface: Surface | null;
  comparison: Comparison | null;
  state: GoldenState;
  /** Its name in `screens/golden/`, once it is there. */
  file: string | null;
  /** Of the last `verify`. Null before the first, and once the golden has been replaced. */
  outcome: Outcome | null;
  /** The outcome in one sentence, such as "1 cell differs, the first at row 3, column 12." */
  summary: string | null;
  /** The deviation that accepts this very difference. */
  accepted: { id: string; approval: "pending" | "approved" | "rejected" } | null;
}

/** A text, field or action of a spec that the running page must have. */
export const ContractItem = z.object({
  kind: z.enum(["text", "field", "action"]),
  text: z.string(),
  /** `file:line` in the legacy. */
  legacyOrigin: z.string().nullable(),
});
export type ContractItem = z.infer<typeof ContractItem>;

/** GET /api/goldens/:id, by a screen's id or name, or an obsolete golden's file name. */
export interface GoldenDetail extends GoldenEntry {
  /** The commands to suggest, quoted for a POSIX shell, or for a form's capture PowerShell. Null for an obsolete golden. */
  commands: { capture: string; verify: string } | null;
  sha256: string | null;
  /** The keys or the route that lead to the screen, or why none is known. */
  reachedBy: string | null;
  /** Fonts that the page asks for and the capturing machine lacked (EC-10). */
  missingFonts: string[];
  /** What a terminal was sent, as text with its escapes. Draw each with `new Terminal({ raw })`. */
  terminal: {
    golden: string | null;
    actual: string | null;
    raw: boolean;
    columns: number;
    rows: number;
  } | null;
  /**
   * URLs of GET /api/goldens/:id/pictures/:side, which change with the picture. The mask is a PNG
   * that marks the changed pixels. `regions` are boxes around them.
   */
  pictures: {
    golden: string | null;
    actual: string | null;
    mask: string | null;
    changedPixels: number | null;
    regions: Bounds[];
  } | null;
  /** For a web page, once verified. */
  page: {
    /** Lines of visible text, golden against actual. Empty if either side has none. */
    text: { kind: "same" | "removed" | "added"; text: string }[];
    /** How many items of the contract were checked, and those that the page lacks. */
    checked: number;
    failed: ContractItem[];
  } | null;
  /** Regions that a person left out of the comparison: in pixels, or for a terminal in cells. */
  ignore: Bounds[];
  /** Regions that differed between two captures of the legacy (RF-21), in the same unit. */
  varying: Bounds[];
  /** Names the difference on show. Null when there is none to accept. */
  version: string | null;
}

export const PictureSide = z.enum(["golden", "actual", "mask"]);
export type PictureSide = z.infer<typeof PictureSide>;
export const PictureParams = z.object({ id: z.string(), side: PictureSide });

// PUT /api/goldens/:id/file takes a dropped golden as its body, sent as application/octet-stream:
// a PNG, JPEG or WebP, or for a terminal its bytes. It gives the GoldenDetail.

/** PUT /api/goldens/:id/ignore replaces the regions, compares again, and gives the GoldenDetail. */
export const IgnoreRequest = z.object({ regions: z.array(Bounds).max(200) });
export type IgnoreRequest = z.infer<typeof IgnoreRequest>;

/**
 * POST /api/goldens/:id/accept opens a pending deviation for the difference, and gives the
 * GoldenDetail. The golden stays as it is. A stale `version` is refused with 409 and `stale`.
 */
export const AcceptRequest = z.object({ reason: z.string(), version: z.string() });
export type AcceptRequest = z.infer<typeof AcceptRequest>;

export const MAX_UPLOAD_MB = 200;

/**
 * POST /api/capture records goldens, and POST /api/verify compares the new system with them. Each
 * takes a multipart form of files that are named after screens, as `--import` and `--actual` do.
 */
export interface Uploaded {
  screens: { name: string; outcome: Outcome | "captured"; summary: string }[];
  notices: Notice[];
}
