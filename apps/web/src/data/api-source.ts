import type { DataSource } from "./data-source.ts";

/** What carries the API's requests: a server, or the answers that a report holds. */
export interface Transport {
  /** Throws a Refusal where the answer is one. */
  send(path: string, init?: RequestInit): Promise<Response>;
  /** What an `img` can load. */
  addressOf(path: string): string;
  watch: DataSource["watch"];
}

type Query = object;

function screenPath(id: string): string {
  return `screens/${encodeURIComponent(id)}`;
}

function goldenPath(id: string): string {
  return `goldens/${encodeURIComponent(id)}`;
}

export function apiSource({ send, addressOf, watch }: Transport): DataSource {
  async function get<Result>(path: string, query: Query = {}): Promise<Result> {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query))
      if (value || value === 0) search.set(name, String(value));
    return (await send(search.size > 0 ? `${path}?${search}` : path)).json();
  }

  async function post<Result>(path: string, body: object = {}, method = "POST"): Promise<Result> {
    const headers = { "content-type": "application/json" };
    return (await send(path, { method, headers, body: JSON.stringify(body) })).json();
  }

  return {
    status: () => get("status"),
    session: () => get("session"),
    inventory: () => get("inventory"),
    list: get,
    screen: (id, query) => get(screenPath(id), query),
    legacy: (id) => get(`${screenPath(id)}/legacy`),
    sourceText: (id, index) => get(`${screenPath(id)}/sources/${index}`),
    screenshotAddress: (id, v) =>
      addressOf(`${screenPath(id)}/screenshot?${new URLSearchParams({ v })}`),
    modes: (query) => get("modes", query),
    exits: (name) => get(`flow/${encodeURIComponent(name)}`),
    golden: (id) => get(goldenPath(id)),
    team: () => get("team"),
    report: async () => (await send("report")).blob(),
    watch,

    scan: (request) => post("scan", request),
    decide: (request) => post("decide", request),
    confirm: () => post("decide/confirm"),
    generate: (request) => post("generate", request),
    review: (request) => post("review", request),
    link: (request) => post("links", request),
    acknowledge: (request) => post("acknowledge", request),
    correct: (request) => post("corrections", request),
    label: (request) => post("labels", request),
    writeProse: (request) => post("prose", request),
    enablePair: (request) => post("pairs", request),
    exclude: (request) => post("exclusions", request),
    async saveScreenshot(id, picture) {
      await send(`${screenPath(id)}/screenshot`, { method: "PUT", body: picture });
    },
    async saveGolden(id, body) {
      const headers = { "content-type": "application/octet-stream" };
      return (await send(`${goldenPath(id)}/file`, { method: "PUT", headers, body })).json();
    },
    async upload(to, files) {
      const body = new FormData();
      for (const file of files) body.append("file", file);
      return (await send(to, { method: "POST", body })).json();
    },
    ignoreRegions: (id, request) => post(`${goldenPath(id)}/ignore`, request, "PUT"),
    acceptDifference: (id, request) => post(`${goldenPath(id)}/accept`, request),
    invite: (request) => post("team", request),
    revoke: (id) => post(`team/${encodeURIComponent(id)}`, {}, "DELETE"),
  };
}
