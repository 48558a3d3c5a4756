import "./Entries.css";
import type { Deviation, Token } from "@screens/model";
import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { APPROVAL_TONES } from "../screen/findings.ts";
import { Badge } from "../ui/Badge.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { EntryDetail } from "./EntryDetail.tsx";
import type { Place } from "./queue.ts";
import { Swatch } from "./Sample.tsx";

/** A group's deviations, beside the one on view. For a whole group, that is its first pending one. */
export function Entries({
  here: { card, entry },
  tokens,
  onChoose,
}: {
  here: Place;
  tokens: Token[];
  onChoose: (entry: Deviation) => void;
}): ReactNode {
  const shown = entry ?? card.pending[0] ?? card.deviations[0];
  if (!shown) return null;
  return (
    <div className="entries">
      <VirtualList
        label="Deviations"
        items={card.deviations}
        rowHeight={32}
        reveal={card.deviations.indexOf(shown)}
      >
        {(deviation) => (
          <button
            type="button"
            className="list-row"
            aria-current={deviation === entry}
            title={deviation.description}
            onClick={() => onChoose(deviation)}
          >
            <code className="muted entry-id">{deviation.id}</code>
            {deviation.sample === "color" && <Swatch color={deviation.before} />}
            <span className="clip grow">{deviation.description}</span>
            {deviation.comments > 0 && (
              <MessageSquare className="muted" aria-label="Has comments" />
            )}
            <Standing deviation={deviation} />
          </button>
        )}
      </VirtualList>
      <EntryDetail key={shown.id} deviation={shown} tokens={tokens} />
    </div>
  );
}

function Standing({
  deviation: { retired, reopened, approval },
}: {
  deviation: Deviation;
}): ReactNode {
  if (retired) return <Badge>retired</Badge>;
  if (reopened)
    return <Badge tone="bad">{reopened === "disputed" ? "disputed" : "reopened"}</Badge>;
  return <Badge tone={APPROVAL_TONES[approval]}>{approval}</Badge>;
}
