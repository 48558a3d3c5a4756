import type { Transport } from "./api-source.ts";
import { NO_TOKEN, Refusal } from "./data-source.ts";

const NO_ANSWER = "The server does not answer. Check that `reversa-screens serve` is running.";
const RETRY_MS = 1000;

/** The link has ended. The page says so, and rests until a new one is opened in this browser. */
let shutOut = false;

export const httpTransport: Transport = {
  async send(path, init) {
    const response = await fetch(`/api/${path}`, init).catch(() => {
      throw new Error(NO_ANSWER);
    });
    shutOut = response.status === 401;
    if (shutOut) {
      throw new Refusal({ code: NO_TOKEN, message: "Open the link that the server printed." });
    }
    if (response.ok) return response;
    // A proxy answers with a page of its own while the server is down.
    throw await response.json().then(
      (problem) => new Refusal(problem),
      () => new Error(`${NO_ANSWER} A proxy said ${response.status}.`),
    );
  },
  addressOf: (path) => `/api/${path}`,
  watch(listener) {
    let events: EventSource | undefined;
    let retry: number | undefined;
    const disconnect = (): void => {
      clearTimeout(retry);
      events?.close();
    };
    // A browser opens six connections to a server. Were every tab to listen, the sixth would stall all.
    const listenIfShown = (): void => {
      disconnect();
      if (document.hidden) return;
      events = new EventSource("/api/events");
      events.onopen = () => {
        // Anything may have happened while we were not listening.
        listener({ kind: "changed" });
      };
      events.onmessage = ({ data }) => listener(JSON.parse(data));
      // A browser gives up for good on an answer such as a proxy's 502, so we do the retrying.
      events.onerror = () => {
        disconnect();
        if (!shutOut) listener({ kind: "disconnected" });
        retry = window.setTimeout(listenIfShown, RETRY_MS);
      };
    };
    listenIfShown();
    document.addEventListener("visibilitychange", listenIfShown);
    return () => {
      document.removeEventListener("visibilitychange", listenIfShown);
      disconnect();
    };
  },
};
