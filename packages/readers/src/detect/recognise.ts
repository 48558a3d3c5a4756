// The `discover` step of every origin that is known by its signatures alone.
import { posix } from "node:path";
import type { Evidence } from "@screens/model";
import type { Discovery, Family, FoundScreen } from "../family.ts";
import { lineFinder } from "../source/lines.ts";
import type { Source } from "../source/source.ts";
import { SIGNATURES, type Signature } from "./signatures.ts";

const QUOTED_LENGTH = 80;

function evidenceAt(file: string, text: string, match: RegExpExecArray): Evidence {
  const line = lineFinder(text)(match.index + match[0].length - match[0].trimStart().length);
  return { file, line, signature: match[0].trim().replace(/\s+/g, " ").slice(0, QUOTED_LENGTH) };
}

function languageOf(
  { languages }: Signature,
  source: Source,
): { origin: string; evidence: Evidence } | undefined {
  const counted = languages.flatMap(({ origin, extensions, pattern }) => {
    const expression = new RegExp(pattern, "m");
    const files = source.files(...extensions).filter((file) => expression.test(source.text(file)));
    const [file] = files;
    const match = file && expression.exec(source.text(file));
    return file && match
      ? { origin, count: files.length, evidence: evidenceAt(file, source.text(file), match) }
      : [];
  });
  return counted.sort((left, right) => right.count - left.count)[0];
}

function screensOf(signature: Signature, files: readonly string[], source: Source): FoundScreen[] {
  const compile = (pattern: string, flags = ""): RegExp =>
    new RegExp(pattern, `m${flags}${signature.anyCase ? "i" : ""}`);
  const [screen, requires, strong] = [
    compile(signature.screen, "g"),
    signature.requires.map((pattern) => compile(pattern)),
    signature.strong.map((pattern) => compile(pattern)),
  ];
  const [unless, named] = [signature.unless, signature.name].map((pattern) =>
    pattern ? compile(pattern) : undefined,
  );
  const includes = signature.includes && compile(signature.includes, "g");
  const included = new Set(
    includes
      ? files.flatMap((file) =>
          [...source.text(file).matchAll(includes)].map(([, path = ""]) =>
            posix.basename(path.replaceAll("\\", "/")).toLowerCase(),
          ),
        )
      : [],
  );
  const language = files.length > 0 ? languageOf(signature, source) : undefined;

  return files.flatMap((file) => {
    const text = source.text(file);
    if (included.has(posix.basename(file).toLowerCase()) || text.search(screen) < 0) return [];
    if (unless?.test(text) || !requires.every((pattern) => pattern.test(text))) return [];
    const proof = strong.map((pattern) => pattern.exec(text)).find((match) => match !== null);
    const found = new Map<string, FoundScreen>();
    for (const match of text.matchAll(screen)) {
      const own = evidenceAt(file, text, match);
      const name = match[1] ?? named?.exec(text)?.[1] ?? posix.parse(file).name;
      const key = signature.each ? `${file}#${match[1] ?? found.size + 1}` : file;
      const evidence = signature.what
        ? { ...own, signature: signature.what }
        : (language?.evidence ??
          (proof
            ? evidenceAt(file, text, proof)
            : strong.length === 0 && signature.each
              ? own
              : undefined));
      if (!found.has(key))
        found.set(key, {
          key,
          origin: language?.origin ?? signature.origin,
          name,
          kind: signature.kind,
          at: { file, line: own.line },
          evidence,
        });
      if (!signature.each) break;
    }
    return [...found.values()];
  });
}

/** Finds the screens of these origins. A file belongs to the first signature that it matches. */
export function recognising(origins: (origin: string) => boolean): Family {
  const discover = (source: Source): Discovery => {
    const claimed = new Set<string>();
    const screens = SIGNATURES.filter(({ origin }) => origins(origin)).flatMap((signature) => {
      const documents = signature.notIn ? new RegExp(signature.notIn, "i") : undefined;
      const files = source
        .files(...signature.extensions)
        .filter((file) => !claimed.has(file) && !documents?.test(file));
      const found = screensOf(signature, files, source);
      for (const { at } of found) claimed.add(at.file);
      return found;
    });
    return { screens };
  };
  return { discover };
}
