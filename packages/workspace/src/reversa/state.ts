// `migration/.state.json` is the orchestrator's. We set our keys, and keep the rest as it is.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Notice } from "@screens/model";
import * as z from "zod";
import { sha256 } from "../digest.ts";
import { waiting } from "../refusal.ts";
import { hasConflict, sidesOf } from "../store/conflict.ts";
import { readIntact, readText, remembered } from "../store/read.ts";
import { splitFrontMatter } from "../store/stamp.ts";
import type { Store } from "../store/store.ts";
import { FILES, shown, type Workspace } from "../workspace.ts";
import { notUnderstood } from "./input.ts";

const JsonObject = z.record(z.string(), z.unknown());
type JsonObject = z.infer<typeof JsonObject>;

/** Our own key: the digest of the decision file that was last decided or confirmed. */
const DECISION_KEY = "screenModeDecision";
const TRACKED = [
  FILES.decision,
  FILES.targetScreens,
  FILES.log,
  FILES.inventory,
  FILES.manifest,
  FILES.derivedTokens,
];
const SHA256 = /\b[\da-f]{64}\b/i;

export interface PipelineState {
  approved: boolean;
  decisionDigest: string | undefined;
  problem?: Notice;
}

function objectOf(value: unknown): JsonObject {
  return JsonObject.safeParse(value).data ?? {};
}

/** Rewrites each hash that `artifacts` records for a file of ours, in whichever shape it has. */
function mapHashes(
  value: unknown,
  rehash: (file: string, hash: string) => string,
  name = "",
): unknown {
  if (Array.isArray(value)) return value.map((entry) => mapHashes(entry, rehash, name));
  const file = TRACKED.find((path) =>
    [posix.basename(path), posix.parse(path).name].includes(name),
  );
  if (typeof value === "string")
    return file ? value.replace(SHA256, (hash) => rehash(file, hash)) : value;
  if (typeof value !== "object" || value === null) return value;
  const { path } = objectOf(value);
  const isOurs = (text: string): boolean =>
    TRACKED.some((tracked) => text.endsWith(tracked) || tracked.endsWith(text));
  const entries = Object.entries(value).map(([key, entry]) => {
    const owner = /^(hash|sha256|sha)$/i.test(key) ? (typeof path === "string" ? path : name) : key;
    const slashed = owner.replaceAll("\\", "/");
    return [
      key,
      mapHashes(
        entry,
        rehash,
        !slashed.includes("/") || isOurs(slashed) ? posix.basename(slashed) : "",
      ),
    ];
  });
  return Object.fromEntries(entries);
}

function withApproval(state: JsonObject, approved: boolean, digest: unknown): JsonObject {
  const { currentAgent } = state;
  const agent = typeof currentAgent === "string" ? { agent: currentAgent } : objectOf(currentAgent);
  return {
    ...state,
    currentAgent: { ...agent, screenModeApproved: approved },
    [DECISION_KEY]: digest,
  };
}

function parseState(text: string): JsonObject {
  const parse = (side: string): JsonObject => JsonObject.parse(JSON.parse(side));
  if (!hasConflict(text)) return parse(text);
  const sides = sidesOf(text);
  const [ours, theirs] = [parse(sides.ours), parse(sides.theirs)];
  const othersOf = (state: JsonObject): unknown =>
    withApproval({ ...state, artifacts: mapHashes(state.artifacts, () => "") }, false, "");
  if (!isDeepStrictEqual(othersOf(ours), othersOf(theirs))) {
    throw new Error("it holds git conflict markers around keys that are not ours");
  }
  return objectOf(ours.currentAgent).screenModeApproved === true ? ours : theirs;
}

function load(
  workspace: Workspace,
  read = readText,
): { text?: string; state: JsonObject; problem?: Notice } {
  const text = read(workspace, FILES.state);
  try {
    return { text, state: text === undefined ? {} : parseState(text) };
  } catch (error) {
    const cause = error instanceof z.ZodError ? "it is not a JSON object" : String(error);
    return {
      state: {},
      ...notUnderstood(shown(workspace, FILES.state), `${cause}. Mend it by hand.`),
    };
  }
}

export function readState(workspace: Workspace): PipelineState {
  const { state, problem } = load(workspace);
  const digest = state[DECISION_KEY];
  return {
    approved: objectOf(state.currentAgent).screenModeApproved === true,
    decisionDigest: typeof digest === "string" ? digest : undefined,
    problem,
  };
}

function update(store: Store, change: (state: JsonObject) => JsonObject): void {
  const { text, state, problem } = load(store.workspace, readIntact);
  if (problem) throw waiting(problem);
  const next = change(state);
  const conflicted = text !== undefined && hasConflict(text);
  if (!conflicted && JSON.stringify(next) === JSON.stringify(state)) return;
  if (conflicted) store.backUp(FILES.state);
  const indent = /^[ \t]+/m.exec(text ?? "")?.[0] ?? "  ";
  store.write(FILES.state, `${JSON.stringify(next, null, indent)}\n`, { durable: true });
}

export function setApproval(
  store: Store,
  approved: boolean,
  decisionDigest: string | undefined,
): void {
  update(store, (state) => withApproval(state, approved, decisionDigest));
}

const hashesOf = remembered((text) => ({
  whole: sha256(text),
  body: sha256(splitFrontMatter(text).body),
}));

/**
 * Runs `work`, then brings up to date the hashes that the state records for our files: the
 * orchestrator pauses on one that differs. Some states hash a whole file and some its body, and
 * each keeps its way.
 */
export function keepingHashes<Result>(store: Store, work: () => Result): Result {
  const { workspace } = store;
  const { state, problem } = load(workspace);
  const bodyHashed = new Set<string>();
  mapHashes(state.artifacts, (file, hash) => {
    const before = hashesOf(workspace, file);
    if (before?.body === hash && before.whole !== hash) bodyHashed.add(file);
    return hash;
  });
  const result = work();
  if (problem) return result;
  const rehash = (file: string, hash: string): string =>
    hashesOf(workspace, file)?.[bodyHashed.has(file) ? "body" : "whole"] ?? hash;
  update(store, (now) => ({ ...now, artifacts: mapHashes(now.artifacts, rehash) }));
  return result;
}
