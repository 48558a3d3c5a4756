import type { Session } from "@screens/model";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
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
            (session) => session && { ...session, activity: event.activity },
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

/** Reads again all that is on view. A legacy screen is kept by its digest, so it never goes stale. */
export async function refresh(): Promise<void> {
  const filter = {
    predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => queryKey[0] !== "legacy",
  };
  // An answer that is on its way may predate the change.
  await client.cancelQueries(filter);
  await client.invalidateQueries(filter);
}

export function useSource(): DataSource {
  const source = use(SourceContext);
  if (!source) throw new Error("The pages need a DataProvider around them.");
  return source;
}
