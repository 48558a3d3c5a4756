import { type ReviewAction, type Ruled, type SeenReviewRequest } from "@screens/model";
import { useRef, useState } from "react";
import { refresh, useSource } from "../data/DataProvider.tsx";
import type { Foresight } from "./foresight.ts";
import type { Entry } from "./queue.ts";

/** Far more than can be given while the queue is being fetched once. */
const VERDICTS_KEPT = 30;

/** What an action applies to, as its reviewer saw it. */
export interface Subject {
  count: number;
  /** Those of its deviations that are at hand. */
  rows: Pick<Entry, "id" | "version">[];
  /** Set where it is all that the action can apply to in a card. */
  card?: SeenReviewRequest["card"];
}

export interface VerdictSender {
  /** Includes the approvals, and the undo of one deviation, that are still on their way. */
  known: Foresight[];
  isPending: boolean;
  /** The latest action that the server took, and its deviations as it left them. */
  last: { action: ReviewAction; deviations: Ruled } | undefined;
  /** The deviations of the last approval or rejection, until it is undone. A comment leaves it. */
  justGiven: Ruled;
  error: Error | null;
  /** Gives the refusal, where there is one. Several may be on their way at once. */
  send: (
    action: ReviewAction,
    subject: Subject,
    words?: Pick<SeenReviewRequest, "reason" | "alternative">,
  ) => Promise<Ruled | Error>;
  clearError: () => void;
}

/** A card's version cannot be worked out ahead of the server, so undoing many waits for it. */
export function isUndoneAtOnce({ rows, card }: Subject): boolean {
  return !card && rows.length === 1;
}

export function useVerdictSender(): VerdictSender {
  const source = useSource();
  const [known, setKnown] = useState<Foresight[]>([]);
  const [underWay, setUnderWay] = useState(0);
  const [last, setLast] = useState<VerdictSender["last"]>();
  const [justGiven, setJustGiven] = useState<Ruled>([]);
  const [error, setError] = useState<Error | null>(null);

  const lastUndo = useRef<Promise<Ruled | Error>>(undefined);

  const submit: VerdictSender["send"] = async (action, subject, words) => {
    const { rows, card } = subject;
    const approval = action === "undo" ? "pending" : "approved";
    const settledCard = action === "approve" || action === "reject" ? card?.version : undefined;
    const hoped: Foresight = {
      rows: new Map(rows.map(({ version }) => [version, { version, approval, reopened: null }])),
      settledCard,
    };
    const replaceHoped = (...by: Foresight[]): void =>
      setKnown((all) => [...all.filter((each) => each !== hoped), ...by].slice(-VERDICTS_KEPT));
    setError(null);
    setUnderWay((count) => count + 1);
    if (action === "approve" || (action === "undo" && isUndoneAtOnce(subject))) replaceHoped(hoped);
    try {
      const named = card ? [] : rows.map(({ id, version }) => ({ id, version }));
      const deviations = await source.review({ action, deviations: named, card, ...words });
      replaceHoped({ rows: new Map(deviations.map((row) => [row.was, row])), settledCard });
      setLast({ action, deviations });
      if (action !== "comment") setJustGiven(action === "undo" ? [] : deviations);
      return deviations;
    } catch (thrown) {
      const refusal = thrown instanceof Error ? thrown : new Error(String(thrown));
      replaceHoped();
      setLast(undefined);
      setJustGiven([]);
      setError(refusal);
      return refusal;
    } finally {
      setUnderWay((count) => count - 1);
      void refresh();
    }
  };
  const send: VerdictSender["send"] = async (action, subject, words) => {
    if (action === "undo") return (lastUndo.current = submit(action, subject, words));
    // What was seen while an undo was on its way has the version that the undo then gave it.
    const undone = await lastUndo.current;
    const versions = new Map(
      Array.isArray(undone) ? undone.map(({ was, version }) => [was, version]) : [],
    );
    const rows = subject.rows.map(({ id, version }) => ({
      id,
      version: versions.get(version) ?? version,
    }));
    return submit(action, { ...subject, rows }, words);
  };
  return {
    known,
    isPending: underWay > 0,
    last,
    justGiven,
    error,
    send,
    clearError: () => setError(null),
  };
}
