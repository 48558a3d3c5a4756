import {
  counted,
  hasVerdict,
  isNarrowed,
  isPending,
  type QueueFilter,
  type ReviewAction,
} from "@screens/model";
import { type ReactNode, useRef, useState } from "react";
import { refusalCode } from "../data/data-source.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { enter, type Entry, type Place } from "./queue.ts";
import { ReasonDialog } from "./ReasonDialog.tsx";
import { isUndoneAtOnce, type Subject, type VerdictSender } from "./verdict-sender.ts";

/** After a refusal, a key that was meant for the next deviation must not approve this one. */
const PAUSE_MS = 800;

const DONE: Record<ReviewAction, string> = {
  approve: "Approved",
  reject: "Rejected",
  undo: "Undid",
  comment: "Commented on",
};

function nameOf({ count, rows }: Subject): string {
  return (count === 1 && rows[0]?.id) || counted(count, "deviation");
}

function these(rows: Subject["rows"]): Subject {
  return { count: rows.length, rows };
}

export function Verdicts({
  here,
  sender,
  filter,
  isBehind,
  onMove,
  onUndone,
  onSettled,
}: {
  here: Place;
  sender: VerdictSender;
  /** The card holds only what it lets through. */
  filter: QueueFilter;
  /** The card is still that of the last filter, so nothing may be done to it. */
  isBehind: boolean;
  onMove: (place: Place) => void;
  onUndone: (deviations: Pick<Entry, "id" | "group">[]) => void;
  onSettled: () => void;
}): ReactNode {
  const { card, entry } = here;
  const { last, justGiven } = sender;
  const paused = useRef(false);
  // What a dialog is about is fixed when it opens, so that it cites the versions that were seen.
  const [asking, setAsking] = useState<{ action: "reject" | "comment"; subject: Subject }>();
  const [reason, setReason] = useState("");

  const scope = entry ? [entry] : card.rows;
  const seen = { ...filter, group: card.group.id, version: card.version };
  const subjectOf = (applies: (row: Entry) => boolean, count: number): Subject => {
    if (isBehind) return these([]);
    return entry
      ? these(scope.filter(applies))
      : { count, rows: scope.filter(applies), card: seen };
  };
  const open = subjectOf((row) => (entry ? !row.retired : isPending(row)), card.pending);
  const approvable = entry?.approval === "approved" ? these([]) : open;
  const ruled = subjectOf(hasVerdict, card.ruled);
  const whole = subjectOf(() => true, card.total);
  // A verdict moves the reviewer on, so Undo first means the verdict that was just given.
  const wasGivenHere = justGiven.some(({ id, group }) =>
    entry ? id === entry.id : group === card.group.id,
  );
  const leftBehind = open.count === 0 && ruled.count > 0 && !wasGivenHere;
  const undoable =
    leftBehind || justGiven.length === 0 ? ruled : these(justGiven.filter(hasVerdict));

  const approve = async (): Promise<void> => {
    if (paused.current || approvable.count === 0) return;
    onSettled();
    if (!((await sender.send("approve", approvable)) instanceof Error)) return;
    paused.current = true;
    setTimeout(() => (paused.current = false), PAUSE_MS);
    onMove(here);
  };
  const undo = async (): Promise<void> => {
    if (sender.isPending || undoable.count === 0) return;
    const sent = sender.send("undo", undoable);
    if (isUndoneAtOnce(undoable)) {
      // It is the verdict just given, or else one in this card.
      const group = (undoable === ruled ? undefined : justGiven[0]?.group) ?? card.group.id;
      onUndone(undoable.rows.map(({ id }) => ({ id, group })));
      return;
    }
    const undone = await sent;
    if (!(undone instanceof Error)) onUndone(undone);
  };
  const ask = (action: "reject" | "comment", subject: Subject): void => {
    if (subject.count === 0) return;
    sender.clearError();
    setAsking({ action, subject });
  };
  const answer = async (
    action: "reject" | "comment",
    subject: Subject,
    alternative: string | undefined,
  ): Promise<void> => {
    const result = await sender.send(action, subject, { reason, alternative });
    // A stale one keeps its reason, and the dialog makes way for what has changed.
    if (!(result instanceof Error) || refusalCode(result) === "stale") setAsking(undefined);
    if (result instanceof Error) return;
    setReason("");
    if (action === "reject") onSettled();
  };
  // A key held down must not approve what nobody has seen.
  useShortcut("approve", ({ repeat }) => !repeat && approve());
  useShortcut("reject", () => ask("reject", open));
  useShortcut("undo", ({ repeat }) => !repeat && undo());
  useShortcut("comment", () => ask("comment", whole));

  return (
    <>
      <div className="review-refusal">{!asking && <Failure error={sender.error} />}</div>
      <div className="bar review-verdicts">
        <Segmented
          label="A verdict applies to"
          value={entry ? "entry" : "group"}
          options={[
            {
              value: "group",
              label: isNarrowed(filter) ? "All that match" : "Whole group",
              refusal: card.group.singly ? "These are approved one by one." : null,
            },
            { value: "entry", label: "One by one" },
          ]}
          onChange={(value) =>
            onMove(value === "group" ? enter(card) : { card, entry: entry ?? card.rows[0] })
          }
        />
        <output className="muted clip grow">
          {sender.isPending
            ? "Saving…"
            : last && `${DONE[last.action]} ${nameOf(these(last.deviations))}.`}
        </output>
        <Button shortcut="comment" onClick={() => ask("comment", whole)}>
          Comment
        </Button>
        <Button shortcut="undo" disabled={undoable.count === 0 || sender.isPending} onClick={undo}>
          Undo {undoable.count > 0 && nameOf(undoable)}
        </Button>
        <Button shortcut="reject" disabled={open.count === 0} onClick={() => ask("reject", open)}>
          Reject
        </Button>
        <Button
          primary
          shortcut="approve"
          disabled={approvable.count === 0}
          onClick={({ detail: clicks }) => clicks < 2 && approve()}
        >
          Approve {approvable.count > 0 && nameOf(approvable)}
        </Button>
      </div>
      {asking && (
        <ReasonDialog
          action={asking.action}
          sample={asking.subject.rows[0]?.id ?? ""}
          subject={nameOf(asking.subject)}
          group={card.group}
          reason={reason}
          onReason={setReason}
          sending={sender}
          onSubmit={(alternative) => void answer(asking.action, asking.subject, alternative)}
          onClose={() => {
            setAsking(undefined);
            setReason("");
          }}
        />
      )}
    </>
  );
}
