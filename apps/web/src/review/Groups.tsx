import type { Card, QueueView } from "@screens/model";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Badge } from "../ui/Badge.tsx";
import { Rail } from "../ui/Rail.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

/** How far the review has come, and its groups. */
export function Groups({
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
    <Rail
      title="Review"
      summary={`${total - pending} of ${total} settled`}
      tools={
        <>
          <progress aria-label="Deviations settled" max={total} value={total - pending} />
          {children}
          {pending === 0 && (
            <Link className="button primary" to="/">
              {ready ? "The Inspector may start" : "See what is left"}
            </Link>
          )}
        </>
      }
    >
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
    </Rail>
  );
}
