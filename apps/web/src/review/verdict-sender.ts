import type { Deviation, ReviewAction, ReviewQueue, SeenReviewRequest } from "@screens/model";
import { useQueryClient } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { refresh, useSource } from "../data/DataProvider.tsx";

export interface VerdictSender {
  /** The queue, in which an approval that is on its way already shows. */
  queue: ReviewQueue;
  isPending: boolean;
  /** The latest action that the server took, and its deviations as it left them. */
  last: { action: ReviewAction; deviations: Deviation[] } | undefined;
  error: Error | null;
  /** Gives the refusal, if there is one. Several may be on their way at once. */
  send: (request: SeenReviewRequest) => Promise<Error | null>;
  clearError: () => void;
}

function withRows(queue: ReviewQueue, rows: Deviation[]): ReviewQueue {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return { ...queue, deviations: queue.deviations.map((row) => byId.get(row.id) ?? row) };
}

function withApprovals(queue: ReviewQueue, requests: SeenReviewRequest[]): ReviewQueue {
  const approvals = requests.filter(({ action }) => action === "approve");
  const ids = new Set(approvals.flatMap(({ deviations }) => deviations.map(({ id }) => id)));
  if (ids.size === 0) return queue;
  const rows = queue.deviations.filter(({ id }) => ids.has(id));
  return withRows(
    queue,
    rows.map((row) => ({ ...row, approval: "approved", reopened: null })),
  );
}

export function useVerdictSender(known: ReviewQueue): VerdictSender {
  const source = useSource();
  const client = useQueryClient();
  const [underWay, setUnderWay] = useState<SeenReviewRequest[]>([]);
  const [last, setLast] = useState<VerdictSender["last"]>();
  const [error, setError] = useState<Error | null>(null);

  const send = async (request: SeenReviewRequest): Promise<Error | null> => {
    setError(null);
    setUnderWay((others) => [...others, request]);
    try {
      const ids = new Set(request.deviations.map(({ id }) => id));
      const deviations = (await source.review(request)).deviations.filter(({ id }) => ids.has(id));
      // An answer that is on its way may predate the verdict.
      await client.cancelQueries({ queryKey: ["queue"] });
      client.setQueryData<ReviewQueue>(["queue"], (old) => old && withRows(old, deviations));
      // The pages hear of the new rows in the next task, and must not be without them meanwhile.
      await new Promise((resolve) => setTimeout(resolve));
      setLast({ action: request.action, deviations });
      return null;
    } catch (thrown) {
      const refusal = thrown instanceof Error ? thrown : new Error(String(thrown));
      setLast(undefined);
      setError(refusal);
      return refusal;
    } finally {
      setUnderWay((all) => all.filter((each) => each !== request));
      void refresh();
    }
  };
  const queue = useMemo(() => withApprovals(known, underWay), [known, underWay]);
  const isPending = underWay.length > 0;
  return { queue, isPending, last, error, send, clearError: () => setError(null) };
}
