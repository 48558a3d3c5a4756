import "./ReviewPage.css";
import type { Deviation, DeviationGroup, ReviewQueue } from "@screens/model";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { Link } from "react-router";
import { useQueue, useStatus } from "../data/queries.ts";
import { useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { Writable } from "../ui/Writable.tsx";
import { Entries } from "./Entries.tsx";
import { type Filter, isNarrowed, useFiltered } from "./filter.ts";
import { QueueFilter } from "./QueueFilter.tsx";
import {
  type Card,
  cardsOf,
  enter,
  isPending,
  locate,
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

export function ReviewPage(): ReactNode {
  return (
    <Loaded query={useQueue()} what="the review queue">
      {(queue) => <Queue known={queue} />}
    </Loaded>
  );
}

function Queue({ known }: { known: ReviewQueue }): ReactNode {
  const { data: status } = useStatus();
  const [read, change] = useAddress();
  const sender = useVerdictSender(known);
  const { queue } = sender;
  const filter = { text: read("q") ?? "", standing: read("standing") ?? "" };
  const setFilter = ({ text, standing }: Filter): void =>
    change({ q: text, standing, entry: null });
  const listed = useFiltered(queue, filter);
  const cards = useMemo(() => cardsOf(listed), [listed]);
  const here = locate(cards, read("group"), read("entry"));
  const go = (place: Place | undefined): void =>
    place && change({ group: place.card.group.id, entry: place.entry?.id });
  // The place goes into the URL at once, so that a teammate's verdict never moves the reviewer.
  useEffect(() => {
    if (read("group") !== here?.card.group.id || read("entry") !== here?.entry?.id) go(here);
  });
  useShortcut("next", () => go(here && neighbour(cards, here, 1)));
  useShortcut("previous", () => go(here && neighbour(cards, here, -1)));
  useShortcut("entries", () =>
    go(here && (here.entry ? enter(here.card) : { ...here, entry: here.card.deviations[0] })),
  );

  const showUndone = ([first, ...others]: Deviation[]): void =>
    go(locate(cards, first?.group, others.length === 0 ? first?.id : undefined));

  if (queue.deviations.length === 0) {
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
    <div className="review">
      <Rail
        all={queue.deviations}
        cards={cards}
        current={here?.card}
        ready={status?.ready === true}
        onChoose={(card) => go(enter(card))}
      >
        <QueueFilter filter={filter} onChange={setFilter} />
        {isNarrowed(filter) && (
          <output className="muted small">
            {listed.deviations.length} of {queue.deviations.length} listed. Verdicts skip the rest.
          </output>
        )}
      </Rail>
      {here ? (
        <section className="fill" aria-label={here.card.group.title}>
          <GroupHeading group={here.card.group} />
          <Writable>
            <Verdicts
              here={here}
              sender={sender}
              narrowed={isNarrowed(filter)}
              onMove={go}
              onUndone={showUndone}
              onSettled={() => go(nextPending(cards, here))}
            />
          </Writable>
          <Entries
            key={here.card.group.id}
            here={here}
            tokens={queue.tokens}
            onChoose={(entry) => go({ card: here.card, entry })}
          />
        </section>
      ) : (
        <Empty
          title="No deviation matches"
          action={
            <Button onClick={() => setFilter({ text: "", standing: "" })}>Clear the filter</Button>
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

function Rail({
  all,
  cards,
  current,
  ready,
  onChoose,
  children,
}: {
  all: Deviation[];
  cards: Card[];
  current: Card | undefined;
  ready: boolean;
  onChoose: (card: Card) => void;
  children: ReactNode;
}): ReactNode {
  const total = all.filter(({ retired }) => !retired).length;
  const pending = all.filter(isPending).length;
  return (
    <div className="fill review-rail">
      <div className="review-progress stack">
        <div className="row">
          <h1 className="grow">Review</h1>
          <span className="muted">
            {total - pending} of {total} settled
          </span>
        </div>
        <progress aria-label="Deviations settled" max={total} value={total - pending} />
        {children}
        {pending === 0 && (
          <Link className="button primary" to="/">
            {ready ? "The Inspector may start" : "See what is left"}
          </Link>
        )}
      </div>
      <VirtualList
        label="Groups"
        items={cards}
        rowHeight={54}
        measured
        reveal={cards.findIndex((card) => card === current)}
      >
        {(card) => (
          <button
            type="button"
            className="list-row review-card"
            aria-current={card === current}
            onClick={() => onChoose(card)}
          >
            <span className="grow">
              <strong>{card.group.title}</strong>
              <span className="muted small">
                <i className={`risk-dot ${card.group.risk}`} /> {card.group.risk} risk ·{" "}
                {card.group.type}
              </span>
            </span>
            {card.pending.length > 0 ? (
              <Badge title="Pending">{card.pending.length}</Badge>
            ) : (
              <CircleCheck aria-label="Settled" />
            )}
          </button>
        )}
      </VirtualList>
    </div>
  );
}
