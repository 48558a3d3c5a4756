import { posix } from "node:path";
import type { Notice } from "@screens/model";
import * as z from "zod";
import { digestOf } from "../digest.ts";
import { lastResult } from "../memo.ts";
import { toJsonLines } from "../store/json.ts";
import { list, remembered } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { HISTORY_VERSION, HistoryEvent, type Recorded } from "./event.ts";

export interface History {
  events: Recorded[];
  /** One for each file that cannot be read. It may be a verdict, so it blocks the handoff. */
  unreadable: Notice[];
}

const Versioned = z.object({ version: z.int() });

const readEvent = remembered((text, file): Recorded | Notice => {
  let cause: string;
  try {
    const value: unknown = JSON.parse(text);
    if (Versioned.parse(value).version === HISTORY_VERSION) {
      return { ...HistoryEvent.parse(value), id: posix.parse(file).name };
    }
    cause = "a newer reversa-screens wrote it. Upgrade";
  } catch {
    cause = "it is damaged. Restore it from version control";
  }
  return { code: "unreadable-event", message: `${file} cannot be read: ${cause}.` };
});

const lastHistory = lastResult<History>();

export function readHistory(workspace: Workspace): History {
  const files = list(workspace, FILES.reviews)
    .filter((name) => name.endsWith(".json") && !name.startsWith("."))
    .flatMap((name) => readEvent(workspace, `${FILES.reviews}/${name}`) ?? []);
  return lastHistory(files, () => ({
    events: files.filter((file) => "kind" in file),
    unreadable: files.filter((file) => "code" in file),
  }));
}

export function eventsOf<Kind extends HistoryEvent["kind"]>(
  history: History,
  kind: Kind,
): Recorded<Kind>[] {
  return history.events.filter((event): event is Recorded & Recorded<Kind> => event.kind === kind);
}

/** Those that no other supersedes. More than one means that their authors did not see each other. */
export function headsOf<Entry extends { id: string; supersedes: string[] }>(
  entries: readonly Entry[],
): Entry[] {
  const superseded = new Set(entries.flatMap((entry) => entry.supersedes));
  return entries.filter((entry) => !superseded.has(entry.id));
}

/** The file is named by its content, so two branches that do the same thing write the same file. */
function serialise(event: HistoryEvent): { id: string; text: string } {
  const text = toJsonLines({ version: HISTORY_VERSION, ...event });
  return { id: `${event.kind}-${digestOf(text)}`, text };
}

export function record(store: Store, event: HistoryEvent): void {
  const { id, text } = serialise(event);
  store.write(`${FILES.reviews}/${id}.json`, text, { durable: true });
}

/** The history as it will be once some events are recorded. */
export function including(history: History, events: readonly HistoryEvent[]): History {
  return {
    ...history,
    events: [...history.events, ...events.map((event) => ({ ...event, id: serialise(event).id }))],
  };
}
