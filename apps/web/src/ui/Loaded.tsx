import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { NOT_IN_REPORT, refusalCode } from "../data/data-source.ts";
import type { Answer } from "../data/queries.ts";
import { Sentence } from "./Callout.tsx";
import { Empty } from "./Empty.tsx";

export function Spinner(): ReactNode {
  return <span className="spinner" aria-hidden />;
}

export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <output className="empty loading muted">
      <Spinner />
      {children}
    </output>
  );
}

/** The loading and error states of a query, around what its answer draws. */
export function Loaded<Data>({
  query,
  what,
  children,
}: {
  query: Answer<Data>;
  what: string;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading>Loading {what}…</Loading>;
  if (refusalCode(query.error) === NOT_IN_REPORT)
    return (
      <Empty title={`This report leaves out ${what}`}>
        <Sentence text={query.error.message} />
      </Empty>
    );
  return (
    <Empty
      icon={CircleAlert}
      title={`Could not load ${what}`}
      action={
        <button type="button" className="button" onClick={() => void query.refetch()}>
          Try again
        </button>
      }
    >
      <Sentence text={query.error.message} />
    </Empty>
  );
}
