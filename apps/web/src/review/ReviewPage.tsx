import "./ReviewPage.css";
import { type DeviationGroup, isNarrowed, type QueueFilter, type QueueView } from "@screens/model";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { useList, useStatus } from "../data/queries.ts";
import { useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded, Loading } from "../ui/Loaded.tsx";
import { Writable } from "../ui/Writable.tsx";
import { Entries } from "./Entries.tsx";
import { FilterBar } from "./FilterBar.tsx";
import { foreseen } from "./foresight.ts";
import { Groups } from "./Groups.tsx";
import {
  type Entry,
  enter,
  findEntry,
  findGroup,
  neighbour,
  nextPending,
  type Place,
} from "./queue.ts";
import { Verdicts } from "./Verdicts.tsx";
import { useVerdictSender } from "./verdict-sender.ts";

const RISK_TONES: Record<DeviationGroup["risk"], Tone> = {
  high: "bad",
  medium: "warn",
  low: "plain",
};

/** What has matched stays listed until the filter changes, so each change names a new view. */
function useFilter(q: string, standing: string): QueueFilter {
  const [visit] = useState(() => Math.random().toString(36));
  const [held, hold] = useState({ changes: 0, filter: { q, standing, view: visit } });
  // React renders again at once, before anything is shown or fetched.
  if (held.filter.q !== q || held.filter.standing !== standing) {
    const changes = held.changes + 1;
    hold({ changes, filter: { q, standing, view: `${visit}.${changes}` } });
  }
  return held.filter;
}

export function ReviewPage(): ReactNode {
  const [read] = useAddress();
  const filter = useFilter(read("q") ?? "", read("standing") ?? "");
  const query = useList("review", { ...filter, group: read("group"), around: read("entry") });
  const [answered, setAnswered] = useState(filter);
  if (!query.isPlaceholderData && answered !== filter) setAnswered(filter);
  return (
    <Loaded query={query} what="the review queue">
      {(view) => (
        <Queue
          view={view}
          filter={filter}
          isMoving={query.isPlaceholderData}
          isFiltering={answered !== filter}
        />
      )}
    </Loaded>
  );
}

interface QueueProps {
  view: QueueView;
  filter: QueueFilter;
  /** The view is still that of an earlier address. */
  isMoving: boolean;
  /** And of an earlier filter. */
  isFiltering: boolean;
}

function Queue({ view, filter, isMoving, isFiltering }: QueueProps): ReactNode {
  const { data: status } = useStatus();
  const [read, change] = useAddress();
  const sender = useVerdictSender();
  const { cards, counts } = foreseen(view, sender.known);
  const setFilter = ({ q, standing }: QueueFilter): void => change({ q, standing, entry: null });
  // An entry that is still on its way must not pass for its whole group.
  const here =
    findEntry(cards, read("entry")) ??
    (isMoving && read("entry") ? undefined : findGroup(cards, read("group")));
  const go = (place: Place | undefined): void =>
    place && change({ group: place.card.group.id, entry: place.entry?.id });
  // The place goes into the URL at once, so that a teammate's verdict never moves the reviewer.
  useEffect(() => {
    if (isMoving) return;
    if (read("group") !== here?.card.group.id || read("entry") !== here?.entry?.id) go(here);
  });
  useShortcut("next", () => go(here && neighbour(cards, here, 1)));
  useShortcut("previous", () => go(here && neighbour(cards, here, -1)));
  useShortcut("entries", () =>
    go(here && (here.entry ? enter(here.card) : { ...here, entry: here.card.rows[0] })),
  );

  const showUndone = ([first, ...others]: Pick<Entry, "id" | "group">[]): void =>
    change({ group: first?.group, entry: others.length === 0 ? first?.id : null });
  const ahead = here && nextPending(cards, here);

  if (counts.all === 0) {
    return (
      <Empty
        title={status?.phase === "generated" ? "There are no deviations" : "Nothing to review yet"}
        action={
          <Link className="button" to="/">
            See the next step
          </Link>
        }
      >
        Once specs are generated, each way in which they differ from the legacy waits here for a
        verdict.
      </Empty>
    );
  }
  return (
    <div className="railed">
      <Groups
        counts={counts}
        cards={cards}
        current={here?.card}
        ready={status?.ready === true}
        onChoose={(card) => go(enter(card))}
      >
        <FilterBar filter={filter} onChange={setFilter} />
        {isNarrowed(filter) && (
          <output className="muted small">
            {cards.reduce((sum, { total }) => sum + total, 0)} of {counts.all} listed. Verdicts skip
            the rest.
          </output>
        )}
      </Groups>
      {here ? (
        <section className="fill" aria-label={here.card.group.title}>
          <GroupHeading group={here.card.group} />
          <Entries
            key={here.card.group.id}
            here={here}
            ahead={ahead}
            filter={filter}
            known={sender.known}
            onChoose={(entry) => go({ card: here.card, entry })}
          />
          <Writable>
            <Verdicts
              here={here}
              sender={sender}
              filter={filter}
              isBehind={isFiltering}
              onMove={go}
              onUndone={showUndone}
              onSettled={() => go(ahead)}
            />
          </Writable>
        </section>
      ) : isMoving ? (
        <Loading>Loading the deviation…</Loading>
      ) : (
        <Empty
          title="No deviation matches"
          action={
            <Button onClick={() => setFilter({ q: "", standing: "" })}>Clear the filter</Button>
          }
        >
          The filter looks at ids, groups, descriptions, values, screens and who gave the verdict.
        </Empty>
      )}
    </div>
  );
}

function GroupHeading({ group }: { group: DeviationGroup }): ReactNode {
  return (
    <div className="review-heading stack">
      <div className="row">
        <h2>{group.title}</h2>
        <Badge tone={RISK_TONES[group.risk]}>{group.risk} risk</Badge>
        <Badge>{group.type}</Badge>
      </div>
      <dl className="review-terms">
        <div>
          <dt>Why it differs</dt>
          <dd>{group.reason}</dd>
        </div>
        <div>
          <dt>Effect on parity tests</dt>
          <dd>{group.parity}</dd>
        </div>
        <div>
          <dt>If you reject it</dt>
          <dd>{group.rejection}</dd>
        </div>
      </dl>
    </div>
  );
}
