import type {
  DeviationDetail,
  FlowExit,
  FlowNode,
  GoldenDetail,
  GoldenEntry,
  Inventory,
  LegacyScreen,
  Modes,
  ModesQuery,
  PreviewQuery,
  ReviewQueue,
  ScreenDetail,
  ScreenEntry,
  SearchResult,
  Session,
  SourceText,
  Status,
  Team,
  TokenUse,
} from "@screens/model";
import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { refresh, useSource } from "./DataProvider.tsx";
import type { DataSource } from "./data-source.ts";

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

export function useSearch(text: string): UseQueryResult<SearchResult> {
  const source = useSource();
  return useQuery({
    queryKey: ["search", text],
    queryFn: () => source.search(text),
    enabled: text !== "",
    placeholderData: keepPreviousData,
  });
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

export function useQueue(): UseQueryResult<ReviewQueue> {
  return useQuery({ queryKey: ["queue"], queryFn: useSource().queue });
}

export function useDeviation(id: string): UseQueryResult<DeviationDetail> {
  const source = useSource();
  return useQuery({ queryKey: ["deviation", id], queryFn: () => source.deviation(id) });
}

export function useFlow(): UseQueryResult<FlowNode[]> {
  return useQuery({ queryKey: ["flow"], queryFn: useSource().flow });
}

export function useExits(name: string): UseQueryResult<FlowExit[]> {
  const source = useSource();
  return useQuery({ queryKey: ["exits", name], queryFn: () => source.exits(name) });
}

export function useTokens(): UseQueryResult<TokenUse[]> {
  return useQuery({ queryKey: ["tokens"], queryFn: useSource().tokens });
}

export function useGoldens(): UseQueryResult<GoldenEntry[]> {
  return useQuery({ queryKey: ["goldens"], queryFn: useSource().goldens });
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
