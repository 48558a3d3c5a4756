import { useSearchParams } from "react-router";

type Changes = Record<string, string | null | undefined>;

/** A view's state, kept in its URL. An empty value takes its name out of the URL. */
export function useAddress(): [(name: string) => string | undefined, (changes: Changes) => void] {
  const [search, setSearch] = useSearchParams();
  const change = (changes: Changes): void => {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace: true });
  };
  return [(name) => search.get(name) ?? undefined, change];
}

export function flowAddress(name: string): string {
  return `/flow/${encodeURIComponent(name)}`;
}

export function goldenAddress(name: string): string {
  return `/goldens/${encodeURIComponent(name)}`;
}

export function screenAddress(name: string, control?: string): string {
  const search = control ? `?${new URLSearchParams({ control })}` : "";
  return `/screens/${encodeURIComponent(name)}${search}`;
}
