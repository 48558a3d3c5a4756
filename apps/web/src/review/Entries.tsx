import "./Entries.css";
import type { QueueFilter } from "@screens/model";
import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useDeviation, usePager, useScreen } from "../data/queries.ts";
import { APPROVAL_TONES } from "../screen/findings.ts";
import { Badge } from "../ui/Badge.tsx";
import { PagedList } from "../ui/PagedList.tsx";
import { EntryDetail } from "./EntryDetail.tsx";
import { foreseenRow, type Foresight } from "./foresight.ts";
import { type Entry, firstOpen, type Place } from "./queue.ts";
import { Swatch } from "./Sample.tsx";

/** A group's deviations, beside the one on view. For a whole group, that is its first pending one. */
export function Entries({
  here: { card, entry },
  ahead,
  filter,
  known,
  onChoose,
}: {
  here: Place;
  /** Where a verdict will lead. */
  ahead: Place | undefined;
  filter: QueueFilter;
  known: Foresight[];
  onChoose: (entry: Entry) => void;
}): ReactNode {
  const shown = entry ?? firstOpen(card);
  const next = ahead && (ahead.entry ?? firstOpen(ahead.card));
  const more = usePager("card", { ...filter, group: card.group.id });
  if (!shown) return null;
  const isAlone = card.total === 1;
  const draw = (deviation: Entry): ReactNode => (
    <button
      type="button"
      className="list-row"
      aria-current={deviation.id === entry?.id}
      title={deviation.description}
      onClick={() => onChoose(deviation)}
    >
      <code className="muted entry-id">{deviation.id}</code>
      {deviation.sample === "color" && <Swatch color={deviation.before} />}
      <span className={isAlone ? "grow" : "clip grow"}>{deviation.description}</span>
      {deviation.comments > 0 && <MessageSquare className="muted" aria-label="Has comments" />}
      <Standing deviation={deviation} />
    </button>
  );
  return (
    <div className={isAlone ? "entries alone" : "entries"} style={{ "--rows": `${card.total}` }}>
      {isAlone ? (
        draw(shown)
      ) : (
        <PagedList
          label="Deviations"
          page={card}
          more={more}
          amend={(row) => foreseenRow(row, known)}
          rowHeight={32}
          reveal={shown.index}
        >
          {draw}
        </PagedList>
      )}
      <EntryDetail key={shown.id} deviation={shown} isDescribed={isAlone} />
      {next && <Prefetch id={next.id} />}
    </div>
  );
}

/** Fetches what a deviation will show, before the reviewer gets there. */
function Prefetch({ id }: { id: string }): ReactNode {
  const screen = useDeviation(id).data?.rows[0]?.screen;
  return screen && <PrefetchScreen name={screen} />;
}

function PrefetchScreen({ name }: { name: string }): ReactNode {
  useScreen(name);
  return null;
}

function Standing({ deviation: { retired, reopened, approval } }: { deviation: Entry }): ReactNode {
  if (retired) return <Badge>retired</Badge>;
  if (reopened)
    return <Badge tone="bad">{reopened === "disputed" ? "disputed" : "reopened"}</Badge>;
  return <Badge tone={APPROVAL_TONES[approval]}>{approval}</Badge>;
}
