import type { Transport } from "./api-source.ts";
import { NO_TOKEN, Refusal } from "./data-source.ts";

export const httpTransport: Transport = {
  async send(path, init) {
    const response = await fetch(`/api/${path}`, init).catch(() => {
      throw new Error("The server does not answer. Check that `reversa-screens serve` is running.");
    });
    if (response.status === 401) {
      throw new Refusal({ code: NO_TOKEN, message: "Open the link that the server printed." });
    }
    if (!response.ok) throw new Refusal(await response.json());
    return response;
  },
  addressOf: (path) => `/api/${path}`,
  watch(listener) {
    const events = new EventSource("/api/events");
    // Anything may have happened while we were not listening.
    events.onopen = () => listener({ kind: "changed" });
    events.onmessage = ({ data }) => listener(JSON.parse(data));
    events.onerror = () => listener({ kind: "disconnected" });
    return () => events.close();
  },
};
