import { counted, type Deviation, type ReviewAction, type SeenReviewRequest } from "@screens/model";
import { type ReactNode, useState } from "react";
import { refusalCode } from "../data/data-source.ts";
import { useAction } from "../data/queries.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { enter, type Place } from "./queue.ts";
import { ReasonDialog } from "./ReasonDialog.tsx";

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
  onMove,
  onSettled,
}: {
  here: Place;
  onMove: (place: Place) => void;
  onSettled: () => void;
}): ReactNode {
  const { card, entry } = here;
  const review = useAction((source, request: SeenReviewRequest) => source.review(request));
  // What a dialog is about is fixed when it opens, so that it cites the versions that were seen.
  const [asking, setAsking] = useState<{ action: "reject" | "comment"; deviations: Deviation[] }>();
  const [reason, setReason] = useState("");

  const open = entry ? [entry].filter(({ retired }) => !retired) : card.pending;
  const approvable = open.filter(({ approval }) => approval !== "approved");
  const scope = entry ? [entry] : card.deviations;
  // A verdict moves the reviewer on, so Undo first means the verdict that was just given.
  const last = review.isSuccess ? review.variables : undefined;
  const lastIds = new Set(
    last?.action === "approve" || last?.action === "reject"
      ? last.deviations.map(({ id }) => id)
      : [],
  );
  const justGiven = review.data?.deviations.filter(({ id }) => lastIds.has(id)) ?? [];
  const undoable = (
    scope.some(hasVerdict) && open.length === 0 ? scope : justGiven.length > 0 ? justGiven : scope
  ).filter(hasVerdict);

  const send = (
    action: ReviewAction,
    deviations: Deviation[],
    more?: Partial<SeenReviewRequest>,
  ): void => {
    if (review.isPending || deviations.length === 0) return;
    review.mutate(
      { action, deviations: deviations.map(({ id, version }) => ({ id, version })), ...more },
      {
        onSuccess: () => {
          setAsking(undefined);
          setReason("");
          if (action === "approve" || action === "reject") onSettled();
        },
        // The reason is kept, and the dialog makes way for what has changed.
        onError: (error) => refusalCode(error) === "stale" && setAsking(undefined),
      },
    );
  };
  const ask = (action: "reject" | "comment", deviations: Deviation[]): void => {
    if (review.isPending || deviations.length === 0) return;
    review.reset();
    setAsking({ action, deviations });
  };
  // A key held down must not approve what nobody has seen.
  useShortcut("approve", ({ repeat }) => !repeat && send("approve", approvable));
  useShortcut("reject", () => ask("reject", open));
  useShortcut("undo", ({ repeat }) => !repeat && send("undo", undoable));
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
              label: "Whole group",
              refusal: card.group.singly ? "These are approved one by one." : null,
            },
            { value: "entry", label: "One by one" },
          ]}
          onChange={(value) =>
            onMove(value === "group" ? enter(card) : { card, entry: entry ?? card.deviations[0] })
          }
        />
        <output className="muted clip grow">
          {last && `${DONE[last.action]} ${nameOf(last.deviations)}.`}
        </output>
        <Button shortcut="comment" onClick={() => ask("comment", scope)}>
          Comment
        </Button>
        <Button
          shortcut="undo"
          disabled={undoable.length === 0}
          onClick={() => send("undo", undoable)}
        >
          Undo {undoable.length > 0 && nameOf(undoable)}
        </Button>
        <Button shortcut="reject" disabled={open.length === 0} onClick={() => ask("reject", open)}>
          Reject
        </Button>
        <Button
          primary
          shortcut="approve"
          disabled={approvable.length === 0}
          busy={review.isPending}
          onClick={() => send("approve", approvable)}
        >
          Approve {approvable.length > 0 && nameOf(approvable)}
        </Button>
      </div>
      <div className="review-refusal">{!asking && <Failure error={review.error} />}</div>
      {asking && (
        <ReasonDialog
          {...asking}
          subject={nameOf(asking.deviations)}
          group={card.group}
          reason={reason}
          onReason={setReason}
          sending={review}
          onSubmit={(alternative) =>
            send(asking.action, asking.deviations, { reason, alternative })
          }
          onClose={() => {
            setAsking(undefined);
            setReason("");
          }}
        />
      )}
    </>
  );
}
