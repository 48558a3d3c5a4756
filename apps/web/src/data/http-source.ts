import { type DataSource, NO_TOKEN, Refusal } from "./data-source.ts";

type Query = Record<string, string | undefined>;

async function send(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("The server does not answer. Check that `reversa-screens serve` is running.");
  });
  if (response.status === 401) {
    throw new Refusal({ code: NO_TOKEN, message: "Open the link that the server printed." });
  }
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

async function get<Result>(path: string, query: Query = {}): Promise<Result> {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, value);
  return (await send(search.size > 0 ? `${path}?${search}` : path)).json();
}

async function post<Result>(path: string, body: object = {}, method = "POST"): Promise<Result> {
  const headers = { "content-type": "application/json" };
  return (await send(path, { method, headers, body: JSON.stringify(body) })).json();
}

function screenPath(id: string): string {
  return `screens/${encodeURIComponent(id)}`;
}

function goldenPath(id: string): string {
  return `goldens/${encodeURIComponent(id)}`;
}

export const httpSource: DataSource = {
  status: () => get("status"),
  session: () => get("session"),
  inventory: () => get("inventory"),
  search: (q) => get("search", { q }),
  screen: (id, query) => get(screenPath(id), query),
  legacy: (id) => get(`${screenPath(id)}/legacy`),
  sourceText: (id, index) => get(`${screenPath(id)}/sources/${index}`),
  screenshotAddress: (id) => `/api/${screenPath(id)}/screenshot`,
  modes: (target) => get("modes", { target }),
  queue: () => get("review"),
  deviation: (id) => get(`review/${encodeURIComponent(id)}`),
  goldens: () => get("goldens"),
  golden: (id) => get(goldenPath(id)),
  watch(listener) {
    const events = new EventSource("/api/events");
    // Anything may have happened while we were not listening.
    events.onopen = () => listener({ kind: "changed" });
    events.onmessage = ({ data }) => listener(JSON.parse(data));
    events.onerror = () => listener({ kind: "disconnected" });
    return () => events.close();
  },

  scan: (request) => post("scan", request),
  decide: (request) => post("decide", request),
  confirm: () => post("decide/confirm"),
  generate: (request) => post("generate", request),
  review: (request) => post("review", request),
  link: (request) => post("links", request),
  acknowledge: (request) => post("acknowledge", request),
  correct: (request) => post("corrections", request),
  label: (request) => post("labels", request),
  async saveScreenshot(id, picture) {
    await send(`${screenPath(id)}/screenshot`, { method: "PUT", body: picture });
  },
  async saveGolden(id, body) {
    const headers = { "content-type": "application/octet-stream" };
    return (await send(`${goldenPath(id)}/file`, { method: "PUT", headers, body })).json();
  },
  ignoreRegions: (id, request) => post(`${goldenPath(id)}/ignore`, request, "PUT"),
  acceptDifference: (id, request) => post(`${goldenPath(id)}/accept`, request),
};
