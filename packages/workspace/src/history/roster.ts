// Gives each screen and shared part an identity, an id and a name that survive edits and moves.
import { posix } from "node:path";
import { compareText, kebabCase } from "@screens/model";
import { pairOff } from "../pair-off.ts";
import type { Summary } from "../project/summary.ts";
import type { ScreenRecord } from "./event.ts";
import { eventsOf, type History } from "./history.ts";
import { Labels } from "./labels.ts";

const MAX_NAME_LENGTH = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])$/;

export interface Named extends Summary {
  identity: string;
  canonicalName: string;
}

export interface Screen extends Named {
  id: string;
  /** Its id or name on a branch where another screen had taken it. */
  formerly: string | undefined;
}

export interface Roster {
  screens: Screen[];
  parts: Named[];
  /** What the history does not hold yet. Whoever writes a file that cites a label records it. */
  unrecorded: ScreenRecord[];
}

function fileOf(key: string): string {
  return key.replace(/#[^/]*$/, "");
}

/** From the surest sign that two are the same screen to the weakest. */
const TRAITS: readonly ((
  screen: Omit<ScreenRecord, "identity" | "revision" | "name">,
) => string | undefined)[] = [
  ({ key }) => key,
  ({ key, legacyName }) => `${posix.basename(key)}\n${legacyName}`,
  ({ legacyName, shape }) => shape && `${legacyName}\n${shape}`,
  ({ legacyName, title }) => `${legacyName}\n${title}`,
  ({ shape, title }) => shape && `${shape}\n${title}`,
  ({ key, shape }) => shape && `${fileOf(key)}\n${shape}`,
  ({ legacyName }) => legacyName,
  ({ shape }) => shape,
];

function freeName(summary: Summary, names: Labels): string {
  const shorten = (text: string): string =>
    kebabCase(text)
      .slice(0, MAX_NAME_LENGTH)
      .replace(/-?\p{Cs}?$/u, "");
  const stem = shorten(summary.legacyName) || "screen";
  const own = RESERVED_ON_WINDOWS.test(stem) ? `${stem}-screen` : stem;
  const file = posix.parse(summary.at.file);
  const candidates = [
    own,
    shorten(`${posix.basename(file.dir)} ${own}`),
    shorten(`${file.name} ${own}`),
  ];
  let name = candidates.find((candidate) => !names.isTaken(candidate));
  for (let count = 2; name === undefined || names.isTaken(name); count++) name = `${own}-${count}`;
  return name;
}

/** `inherited` holds the ids that Reversa's agent gave, by file: a screen keeps its own. */
export function buildRoster(
  found: { screens: readonly Summary[]; parts: readonly Summary[] },
  history: History,
  inherited: ReadonlyMap<string, string> = new Map(),
): Roster {
  const records = eventsOf(history, "screens").flatMap((event) => event.screens);
  const latest = [...Map.groupBy(records, ({ identity }) => identity).values()].flatMap(
    (revisions) =>
      revisions
        .sort((left, right) => right.revision - left.revision || compareText(left.key, right.key))
        .slice(0, 1),
  );
  const ids = new Labels(
    records.flatMap(({ identity, id }) => (id ? { owner: identity, label: id } : [])),
  );
  const names = new Labels(records.map(({ identity, name }) => ({ owner: identity, label: name })));
  const unclaimed = new Map([...inherited].filter(([, id]) => !ids.isTaken(id)));
  for (const id of inherited.values()) ids.reserve(id);

  // A base form that is also shown is one thing, with one name.
  const screenKeys = new Set(found.screens.map(({ key }) => key));
  const all = [...found.screens, ...found.parts.filter(({ key }) => !screenKeys.has(key))];
  const known = pairOff(
    all,
    latest,
    TRAITS.map((trait) => [trait, trait]),
  );
  const identities = new Set(records.map(({ identity }) => identity));
  const unrecorded: ScreenRecord[] = [];
  const byKey = new Map<string, ScreenRecord>();

  for (const summary of all) {
    const { key, legacyName, title, shape } = summary;
    const before = known.get(summary);
    let identity = before?.identity ?? key;
    while (!before && identities.has(identity)) identity += "'";
    const name = names.of(identity) ?? names.give(identity, freeName(summary, names));
    let id = ids.of(identity);
    if (id === undefined && screenKeys.has(key)) {
      const theirs = unclaimed.get(summary.at.file);
      unclaimed.delete(summary.at.file);
      id = theirs ? ids.give(identity, theirs) : ids.giveNext(identity, "SCR", 4);
    }
    const now = {
      identity,
      revision: before?.revision ?? 0,
      key,
      id,
      name,
      legacyName,
      title,
      shape,
    };
    byKey.set(key, now);
    if (JSON.stringify(now) !== JSON.stringify(before)) {
      unrecorded.push({ ...now, revision: now.revision + 1 });
    }
  }

  const label = (summary: Summary): Screen[] => {
    const held = byKey.get(summary.key);
    if (!held) return [];
    const { identity, name: canonicalName, id = "" } = held;
    const formerly = ids.formerOf(identity) ?? names.formerOf(identity);
    // An object that starts with a spread gets a shape of its own in V8, and is slow to read in bulk.
    return [{ identity, canonicalName, id, formerly, ...summary }];
  };
  return { screens: found.screens.flatMap(label), parts: found.parts.flatMap(label), unrecorded };
}
