import type { Session } from "@screens/model";
import { type Query, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { DataSource } from "./data-source.ts";

const SourceContext = createContext<DataSource | null>(null);
export const ConnectedContext = createContext(true);

// Nothing goes stale by age: the source says when something changed. And the server is local, so
// whether the browser thinks that it is online says nothing.
const client = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

export function DataProvider({
  source,
  children,
}: {
  source: DataSource;
  children: ReactNode;
}): ReactNode {
  const [connected, setConnected] = useState(true);
  useEffect(
    () =>
      source.watch((event) => {
        setConnected(event.kind !== "disconnected");
        if (event.kind !== "activity") void refresh();
        else
          client.setQueryData<Session>(
            ["session"],
            (session) => session && { ...session, ...event.work },
          );
      }),
    [source],
  );
  return (
    <SourceContext value={source}>
      <ConnectedContext value={connected}>
        <QueryClientProvider client={client}>{children}</QueryClientProvider>
      </ConnectedContext>
    </SourceContext>
  );
}

/** An answer that is on its way may predate the change. It is let through, so that none starves. */
async function renew(query: Query): Promise<void> {
  if (query.state.fetchStatus === "fetching") await query.promise?.catch(() => {});
  await client.invalidateQueries(
    { queryKey: query.queryKey, exact: true },
    { cancelRefetch: false },
  );
}

function isStatus({ queryKey }: Query): boolean {
  return queryKey[0] === "status";
}

/** Reads again all that is on view. A legacy screen is kept by its digest, so it never goes stale. */
export async function refresh(): Promise<void> {
  const queries = client
    .getQueryCache()
    .getAll()
    .filter(({ queryKey }) => queryKey[0] !== "legacy");
  for (const query of queries) if (!query.isActive()) query.invalidate();
  await Promise.all(
    queries
      .filter((query) => query.isActive() || query.state.fetchStatus === "fetching")
      // The server answers in turn, and the status takes it longest.
      .toSorted((left, right) => Number(isStatus(left)) - Number(isStatus(right)))
      .map(renew),
  );
}

export function useSource(): DataSource {
  const source = use(SourceContext);
  if (!source) throw new Error("The pages need a DataProvider around them.");
  return source;
}
