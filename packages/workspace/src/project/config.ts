import { Config } from "@screens/model";
import { isKnownCodePage, ORIGINS } from "@screens/readers";
import { TARGETS } from "@screens/translate";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { badInput } from "../refusal.ts";
import { readIntact, readText, remembered } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, type Workspace } from "../workspace.ts";

type Path = readonly PropertyKey[];
interface Fault {
  path: Path;
  message: string;
}

export function unknownOrigin(origin: string): string | undefined {
  if (ORIGINS.has(origin) || origin === "none" || origin === "unknown") return undefined;
  return `"${origin}" is not an origin. The origins are ${[...ORIGINS.keys()].join(", ")}.`;
}

export function unknownTarget(target: string): string | undefined {
  if (TARGETS.some(({ slug }) => slug === target)) return undefined;
  return `"${target}" is not a target. The targets are ${TARGETS.map(({ slug }) => slug).join(", ")}.`;
}

export function unknownCodePage(name: string): string | undefined {
  if (isKnownCodePage(name)) return undefined;
  return `"${name}" is not a code page that we know. Use a name such as windows-1251, cp850 or gbk.`;
}

function unknownNames({ origin, codePage, pairs }: Config): Fault[] {
  const checks: [Path, string | undefined][] = [
    [["origin"], origin && unknownOrigin(origin)],
    [["codePage"], codePage && unknownCodePage(codePage)],
    ...pairs.flatMap((pair, index): [Path, string | undefined][] => [
      [["pairs", index, "origin"], unknownOrigin(pair.origin)],
      [["pairs", index, "target"], unknownTarget(pair.target)],
    ]),
  ];
  return checks.flatMap(([path, message]) => (message ? { path, message } : []));
}

/** Where a key is written, or else the nearest one above it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent: unknown = document.getIn(path.slice(0, -1), true);
  const named = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(named) ? named.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

function parseConfig(text: string, file: string): Config {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;
  const [syntaxError] = document.errors;
  if (syntaxError) throw badInput(`${at(syntaxError.pos[0])}: ${syntaxError.message}`, "config");
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      const fix = `Put it in quotes: "*${alias.source}"`;
      throw badInput(
        `${at(alias.range?.[0] ?? 0)}: YAML takes * for a reference. ${fix}`,
        "config",
      );
    },
  });

  const written: unknown = document.toJS() ?? {};
  // A key with nothing after it is as good as absent.
  const filled =
    isMap(document.contents) && typeof written === "object" && written !== null
      ? Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null))
      : written;
  const { data, error } = Config.safeParse(filled);
  const faults = data
    ? unknownNames(data)
    : error.issues.flatMap((issue): Fault[] =>
        issue.code === "unrecognized_keys"
          ? issue.keys.map((key) => ({
              path: [...issue.path, key],
              message: "no such key. docs/configuration.md lists them.",
            }))
          : [issue],
      );
  if (data && faults.length === 0) return data;
  const lines = faults.map(
    ({ path, message }) =>
      `${at(offsetOf(document, path))}: ${path.join(".") || "the file"}: ${message}`,
  );
  throw badInput(lines.join("\n"), "config");
}

const read = remembered(parseConfig, readIntact);
const DEFAULTS = Config.parse({});

export function readConfig(workspace: Workspace): Config {
  return read(workspace, FILES.config) ?? DEFAULTS;
}

/** The file as written, so that a change keeps the person's comments and order. */
function openConfig({ workspace }: Store): Document {
  readConfig(workspace);
  return parseDocument(readText(workspace, FILES.config) ?? "version: 1\n");
}

function saveConfig(store: Store, document: Document): void {
  store.write(FILES.config, document.toString({ lineWidth: 0 }), { durable: true });
}

export function addToConfig(store: Store, list: string, row: object | string): void {
  const document = openConfig(store);
  if (!isSeq(document.get(list))) document.set(list, document.createNode([]));
  document.addIn([list], document.createNode(row, { flow: true }));
  saveConfig(store, document);
}

export function setConfig(store: Store, path: readonly string[], value: string | null): void {
  const document = openConfig(store);
  if (document.getIn(path) === value) return;
  for (let depth = 1; depth < path.length; depth++) {
    const parent = path.slice(0, depth);
    if (document.hasIn(parent) && !isMap(document.getIn(parent))) document.deleteIn(parent);
  }
  document.setIn(path, value);
  saveConfig(store, document);
}
