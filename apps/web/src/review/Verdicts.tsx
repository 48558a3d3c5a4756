import { counted, type Deviation, type ReviewAction, type SeenReviewRequest } from "@screens/model";
import { type ReactNode, useRef, useState } from "react";
import { refusalCode } from "../data/data-source.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { enter, type Place } from "./queue.ts";
import { ReasonDialog } from "./ReasonDialog.tsx";
import type { VerdictSender } from "./verdict-sender.ts";

/** After a refusal, a key that was meant for the next deviation must not approve this one. */
const PAUSE_MS = 800;

const DONE: Record<ReviewAction, string> = {
  approve: "Approved",
  reject: "Rejected",
  undo: "Undid",
  comment: "Commented on",
};

function nameOf(deviations: { id: string }[]): string {
  return (deviations.length === 1 && deviations[0]?.id) || counted(deviations.length, "deviation");
}

function hasVerdict({ approval, reopened }: Deviation): boolean {
  return approval !== "pending" || reopened === "disputed";
}

export function Verdicts({
  here,
  sender,
  narrowed,
  onMove,
  onUndone,
  onSettled,
}: {
  here: Place;
  sender: VerdictSender;
  /** A filter is on, so the card holds only what it lets through. */
  narrowed: boolean;
  onMove: (place: Place) => void;
  onUndone: (deviations: Deviation[]) => void;
  onSettled: () => void;
}): ReactNode {
  const { card, entry } = here;
  const { last } = sender;
  const paused = useRef(false);
  // What a dialog is about is fixed when it opens, so that it cites the versions that were seen.
  const [asking, setAsking] = useState<{ action: "reject" | "comment"; deviations: Deviation[] }>();
  const [reason, setReason] = useState("");

  const open = entry ? [entry].filter(({ retired }) => !retired) : card.pending;
  const approvable = open.filter(({ approval }) => approval !== "approved");
  const scope = entry ? [entry] : card.deviations;
  // A verdict moves the reviewer on, so Undo first means the verdict that was just given.
  const justGiven = last?.action === "approve" || last?.action === "reject" ? last.deviations : [];
  const givenIds = new Set(justGiven.map(({ id }) => id));
  const leftBehind =
    open.length === 0 && scope.some(hasVerdict) && !scope.some(({ id }) => givenIds.has(id));
  const undoable = (leftBehind || justGiven.length === 0 ? scope : justGiven).filter(hasVerdict);

  const send = (
    action: ReviewAction,
    deviations: Deviation[],
    more?: Partial<SeenReviewRequest>,
  ): Promise<Error | null> =>
    sender.send({
      action,
      deviations: deviations.map(({ id, version }) => ({ id, version })),
      ...more,
    });
  const approve = async (): Promise<void> => {
    if (paused.current || approvable.length === 0) return;
    onSettled();
    if (!(await send("approve", approvable))) return;
    paused.current = true;
    setTimeout(() => (paused.current = false), PAUSE_MS);
    onMove(here);
  };
  const undo = async (): Promise<void> => {
    if (sender.isPending || undoable.length === 0) return;
    if (!(await send("undo", undoable))) onUndone(undoable);
  };
  const ask = (action: "reject" | "comment", deviations: Deviation[]): void => {
    if (deviations.length === 0) return;
    sender.clearError();
    setAsking({ action, deviations });
  };
  const answer = async (
    action: "reject" | "comment",
    deviations: Deviation[],
    alternative: string | undefined,
  ): Promise<void> => {
    const refusal = await send(action, deviations, { reason, alternative });
    // A stale one keeps its reason, and the dialog makes way for what has changed.
    if (!refusal || refusalCode(refusal) === "stale") setAsking(undefined);
    if (refusal) return;
    setReason("");
    if (action === "reject") onSettled();
  };
  // A key held down must not approve what nobody has seen.
  useShortcut("approve", ({ repeat }) => !repeat && approve());
  useShortcut("reject", () => ask("reject", open));
  useShortcut("undo", ({ repeat }) => !repeat && undo());
  useShortcut("comment", () => ask("comment", scope));

  return (
    <>
      <div className="bar">
        <Segmented
          label="A verdict applies to"
          value={entry ? "entry" : "group"}
          options={[
            {
              value: "group",
              label: narrowed ? "All that match" : "Whole group",
              refusal: card.group.singly ? "These are approved one by one." : null,
            },
            { value: "entry", label: "One by one" },
          ]}
          onChange={(value) =>
            onMove(value === "group" ? enter(card) : { card, entry: entry ?? card.deviations[0] })
          }
        />
        <output className="muted clip grow">
          {sender.isPending
            ? "Saving…"
            : last && `${DONE[last.action]} ${nameOf(last.deviations)}.`}
        </output>
        <Button shortcut="comment" onClick={() => ask("comment", scope)}>
          Comment
        </Button>
        <Button shortcut="undo" disabled={undoable.length === 0 || sender.isPending} onClick={undo}>
          Undo {undoable.length > 0 && nameOf(undoable)}
        </Button>
        <Button shortcut="reject" disabled={open.length === 0} onClick={() => ask("reject", open)}>
          Reject
        </Button>
        <Button
          primary
          shortcut="approve"
          disabled={approvable.length === 0}
          onClick={({ detail: clicks }) => clicks < 2 && approve()}
        >
          Approve {approvable.length > 0 && nameOf(approvable)}
        </Button>
      </div>
      <div className="review-refusal">{!asking && <Failure error={sender.error} />}</div>
      {asking && (
        <ReasonDialog
          {...asking}
          subject={nameOf(asking.deviations)}
          group={card.group}
          reason={reason}
          onReason={setReason}
          sending={sender}
          onSubmit={(alternative) => void answer(asking.action, asking.deviations, alternative)}
          onClose={() => {
            setAsking(undefined);
            setReason("");
          }}
        />
      )}
    </>
  );
}
