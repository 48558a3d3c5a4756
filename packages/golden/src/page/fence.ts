// Keeps a browser to one address: it reads from that origin alone, and submits nothing.
import type { Page, Route } from "playwright-core";
import { firstLine } from "./browser.ts";

const MOST_REDIRECTS = 10;

export function isSamePage(left: URL, right: URL): boolean {
  const pathOf = (url: URL): string => url.origin + url.pathname.replace(/\/$/, "");
  return pathOf(left) === pathOf(right);
}

export class Fence {
  /** Requests that have no answer yet. */
  pending = 0;
  /** Why the page itself could not be shown. */
  problem: string | undefined;
  /** The other origins that it asked for. */
  readonly blocked = new Set<string>();

  constructor(
    readonly page: Page,
    readonly address: URL,
  ) {}

  async raise(): Promise<void> {
    const context = this.page.context();
    await context.routeWebSocket(/./, (socket) => socket.close());
    await context.route(/./, async (route) => {
      this.pending++;
      const answered = await this.#answer(route).catch(() => false);
      // An aborted navigation leaves the page as it was.
      if (!answered) await route.abort("aborted").catch(() => {});
      this.pending--;
    });
  }

  /** The browser would follow a redirect without asking, so each is followed here. */
  async #answer(route: Route): Promise<boolean> {
    const request = route.request();
    const isPage = request.isNavigationRequest() && !request.frame().parentFrame();
    if (isPage && request.frame().page() !== this.page) return false;
    if (!["GET", "HEAD"].includes(request.method()) || request.resourceType() === "eventsource")
      return false;
    let url = new URL(request.url());
    for (let hops = 0; hops < MOST_REDIRECTS; hops++) {
      if (isPage && !isSamePage(url, this.address)) {
        this.problem ??= leadsAway(url);
        return false;
      }
      if (url.origin !== this.address.origin) {
        this.blocked.add(url.origin);
        return false;
      }
      const response = await route.fetch({ url: url.href, maxRedirects: 0 }).catch((error) => {
        if (isPage) this.problem ??= `It does not answer: ${firstLine(error)}.`;
        throw error;
      });
      const { location } = response.headers();
      const status = response.status();
      if (isPage && status >= 400) this.problem ??= `It answers with status ${status}.`;
      if (!location || status < 300 || status >= 400) {
        await route.fulfill({ response });
        return true;
      }
      url = new URL(location, url);
    }
    if (isPage) this.problem ??= "It redirects to itself without end.";
    return false;
  }
}

export function leadsAway(url: URL): string {
  return `It leads to ${url.origin}${url.pathname}. If that is a sign-in, give a saved login with --state.`;
}
