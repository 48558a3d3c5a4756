import type { Card, QueueView } from "@screens/model";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Badge } from "../ui/Badge.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

/** How far the review has come, and its groups. */
export function Rail({
  counts: { live: total, pending },
  cards,
  current,
  ready,
  onChoose,
  children,
}: {
  counts: QueueView["counts"];
  cards: Card[];
  current: Card | undefined;
  ready: boolean;
  onChoose: (card: Card) => void;
  children: ReactNode;
}): ReactNode {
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
            {card.pending > 0 ? (
              <Badge title="Pending">{card.pending}</Badge>
            ) : (
              <CircleCheck aria-label="Settled" />
            )}
          </button>
        )}
      </VirtualList>
    </div>
  );
}
