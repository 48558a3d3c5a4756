// What is in `screens/golden/`: a file for each screen, and beside it our record of that file.
import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { Bounds, type Surface } from "@screens/model";
import { stampOf } from "@screens/readers";
import * as z from "zod";
import { sha256 } from "../digest.ts";
import type { Screen } from "../history/roster.ts";
import type { Project } from "../project/project.ts";
import { badInput } from "../refusal.ts";
import { list, remembered, staysInside } from "../store/read.ts";
import { FILES, pathOf, type Workspace } from "../workspace.ts";

export const PICTURES = ["png", "jpg", "jpeg", "webp"];
/** What a page's capture keeps beside its picture. `text` is what a person could read on it. */
export const COMPANIONS = ["html", "css", "text"];

const SIGNATURES = [
  { extension: "png", type: "image/png", start: /^\x89PNG/ },
  { extension: "jpg", type: "image/jpeg", start: /^\xff\xd8\xff/ },
  { extension: "webp", type: "image/webp", start: /^RIFF[\s\S]{4}WEBP/ },
] as const;
type PictureFormat = (typeof SIGNATURES)[number];

export function pictureFormat(bytes: Buffer): PictureFormat | undefined {
  return SIGNATURES.find(({ start }) => start.test(bytes.toString("latin1", 0, 12)));
}

export function requirePicture(bytes: Buffer): PictureFormat {
  const format = pictureFormat(bytes);
  if (!format) throw badInput("A screenshot must be a PNG, JPEG or WebP picture.");
  return format;
}

/** The first is the one that we suggest. A screenshot of a terminal is no golden, but meets RF-13. */
export function extensionsOf(surface: Surface): readonly string[] {
  return surface === "terminal" ? ["txt"] : PICTURES;
}

export function goldenPath(name: string): string {
  return `${FILES.golden}/${name}`;
}

/** Looks files up by name, whatever their letter case. */
export function namedFinder(
  names: readonly string[],
): (screen: Screen, extensions: readonly string[]) => string[] {
  const files = new Map(names.map((name) => [name.normalize().toLowerCase(), name]));
  const stems = new Set([...files.keys()].map((name) => name.split(".")[0]));
  return ({ canonicalName }, extensions) =>
    stems.has(canonicalName)
      ? extensions.flatMap((extension) => files.get(`${canonicalName}.${extension}`) ?? [])
      : [];
}

export function isOwnFile(workspace: Workspace, file: string): boolean {
  const path = pathOf(workspace, file);
  return staysInside(workspace, path) && statSync(path).isFile();
}

/** Gives the name of a screen's golden file, where there is one. */
export function goldenFinder({ workspace }: Project): (screen: Screen) => string | undefined {
  const filesOf = namedFinder(list(workspace, FILES.golden));
  return (screen) =>
    filesOf(screen, extensionsOf(screen.surface)).find((name) =>
      isOwnFile(workspace, goldenPath(name)),
    );
}

/** The goldens whose name no screen has. */
export function obsoleteGoldens({ workspace, roster, survey }: Project): string[] {
  const names = new Set(roster.screens.map(({ canonicalName }) => canonicalName));
  return (survey ? list(workspace, FILES.golden) : []).filter((file) => {
    const { name, ext } = posix.parse(file.normalize().toLowerCase());
    const isGolden = [...PICTURES, "txt"].includes(ext.slice(1)) && !name.startsWith(".");
    return isGolden && !names.has(name) && isOwnFile(workspace, goldenPath(file));
  });
}

/** Makes a hasher that reads a file once for as long as it stays the same. */
export function fileHasher(prepare: (bytes: Buffer) => Buffer | string): (path: string) => string {
  const known = new Map<string, { stamp: string; hash: string }>();
  return (path) => {
    const stamp = stampOf(path);
    let entry = known.get(path);
    if (entry?.stamp !== stamp) {
      entry = { stamp, hash: stamp === "missing" ? stamp : sha256(prepare(readFileSync(path))) };
      known.set(path, entry);
    }
    return entry.hash;
  };
}

const hashOfFile = fileHasher((bytes) => bytes);

export function goldenHash(workspace: Workspace, name: string): string {
  return hashOfFile(pathOf(workspace, goldenPath(name)));
}

/** `<name>.json` */
export const GoldenRecord = z.object({
  version: z.literal(1),
  sha256: z.string(),
  /** Digests of the screen's source files, and of what was read from them, at that time. */
  sources: z.string(),
  look: z.string(),
  /** The keys or the route that a person confirmed. */
  reachedBy: z.string().optional(),
  /** Present, even if empty, when captures differed (RF-21). */
  varying: z.array(Bounds).optional(),
  missingFonts: z.array(z.string()).optional(),
  ignore: z.array(Bounds).optional(),
});
export type GoldenRecord = z.infer<typeof GoldenRecord>;

/** Reads a JSON file of ours. One that is damaged counts as absent. */
export function jsonReader<Value>(
  schema: z.ZodType<Value>,
): (workspace: Workspace, file: string) => Value | undefined {
  return remembered((text) => {
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  });
}

const readRecord = jsonReader(GoldenRecord);

export function recordPath({ canonicalName }: Screen): string {
  return goldenPath(`${canonicalName}.json`);
}

/** The record as it is on disk, which may be of an earlier golden. */
export function lastRecord(workspace: Workspace, screen: Screen): GoldenRecord | undefined {
  return readRecord(workspace, recordPath(screen));
}
