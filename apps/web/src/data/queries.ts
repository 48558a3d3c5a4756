import type {
  FlowExit,
  GoldenDetail,
  Inventory,
  LegacyScreen,
  ListAnswer,
  ListQuery,
  ListRoute,
  Modes,
  ModesQuery,
  PreviewQuery,
  ScreenDetail,
  ScreenEntry,
  Session,
  SourceText,
  Status,
  Team,
} from "@screens/model";
import {
  hashKey,
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useState } from "react";
import { refresh, useSource } from "./DataProvider.tsx";
import { type DataSource, Refusal } from "./data-source.ts";

export interface Answer<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => Promise<unknown>;
  /** `data` answers an earlier question. */
  isPlaceholderData: boolean;
}

export function useStatus(): UseQueryResult<Status> {
  return useQuery({ queryKey: ["status"], queryFn: useSource().status });
}

export function useSession(): UseQueryResult<Session> {
  return useQuery({ queryKey: ["session"], queryFn: useSource().session });
}

export function useTeam(): UseQueryResult<Team> {
  return useQuery({ queryKey: ["team"], queryFn: useSource().team });
}

export function useInventory(): UseQueryResult<Inventory> {
  return useQuery({ queryKey: ["inventory"], queryFn: useSource().inventory });
}

/** Fetches other rows of the list that a query asks for. */
export interface Pager<Rows> {
  key: unknown[];
  fetch: (rows: { offset: number; limit: number }) => Promise<Rows>;
}

export function usePager<Route extends ListRoute>(
  route: Route,
  query: ListQuery<Route>,
): Pager<ListAnswer<Route>> {
  const source = useSource();
  const whole = { ...query, around: undefined };
  return { key: [route, whole], fetch: (rows) => source.list(route, { ...whole, ...rows }) };
}

/**
 * Some rows of a long list. The last answer stays on view until the next has come, and it holds the
 * neighbours of the chosen row, so a key is answered at once. No older one is kept to be shown again.
 */
export function useList<Route extends ListRoute>(
  route: Route,
  query: ListQuery<Route>,
): Answer<ListAnswer<Route>> {
  const source = useSource();
  const [asked, setAsked] = useState(query);
  const { data, error, refetch, isPending } = useQuery<ListAnswer<Route>>({
    queryKey: [route, asked],
    queryFn: () => source.list(route, asked),
    gcTime: 0,
  });
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  // One question at a time: were each key to drop the last one, a held key would get no answer.
  const isBehind = hashKey([asked]) !== hashKey([query]);
  if (isBehind && !isPending) setAsked(query);
  // While the server is away, too, the page stays as it was.
  const shown = error instanceof Refusal ? data : (data ?? last);
  return { data: shown, error, refetch, isPlaceholderData: isBehind || shown !== data };
}

export function useScreen(id: string, query: PreviewQuery = {}): UseQueryResult<ScreenDetail> {
  const source = useSource();
  return useQuery({
    queryKey: ["screen", id, query],
    queryFn: () => source.screen(id, query),
    placeholderData: (previous, last) => (last?.queryKey[1] === id ? previous : undefined),
  });
}

export function useLegacy({
  id,
  digest,
}: Pick<ScreenEntry, "id" | "digest">): UseQueryResult<LegacyScreen> {
  const source = useSource();
  return useQuery({ queryKey: ["legacy", id, digest], queryFn: () => source.legacy(id) });
}

export function useSourceText(id: string, index: number): UseQueryResult<SourceText> {
  const source = useSource();
  return useQuery({ queryKey: ["source", id, index], queryFn: () => source.sourceText(id, index) });
}

export function useModes(query: ModesQuery): UseQueryResult<Modes> {
  const source = useSource();
  return useQuery({
    queryKey: ["modes", query],
    queryFn: () => source.modes(query),
    placeholderData: keepPreviousData,
  });
}

export function useDeviation(id: string, offset = 0): UseQueryResult<ListAnswer<"deviation">> {
  const source = useSource();
  return useQuery({
    queryKey: ["deviation", id, offset],
    queryFn: () => source.list("deviation", { id, offset }),
    placeholderData: (previous, last) => (last?.queryKey[1] === id ? previous : undefined),
  });
}

export function useExits(name: string): UseQueryResult<FlowExit[]> {
  const source = useSource();
  return useQuery({ queryKey: ["exits", name], queryFn: () => source.exits(name) });
}

export function useGolden(id: string): UseQueryResult<GoldenDetail> {
  const source = useSource();
  return useQuery({ queryKey: ["golden", id], queryFn: () => source.golden(id) });
}

export type Action<Input, Result = unknown> = UseMutationResult<Result, Error, Input>;

/** A write. It counts as pending until the page shows what it did, or why it was refused. */
export function useAction<Input = void, Result = unknown>(
  write: (source: DataSource, input: Input) => Promise<Result>,
): Action<Input, Result> {
  const source = useSource();
  return useMutation({ mutationFn: (input: Input) => write(source, input), onSettled: refresh });
}
