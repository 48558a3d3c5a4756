// The legacy tree is not trusted, and neither is any other page that is open in the browser.
import { createHash, timingSafeEqual } from "node:crypto";
import { hostname, networkInterfaces } from "node:os";
import type { Problem } from "@screens/model";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];
const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};
const FOREIGN_HOST: Problem = {
  code: "foreign-host",
  message: "The dashboard does not answer to that host name. Use the link that `serve` printed.",
};
const FOREIGN_ORIGIN: Problem = {
  code: "foreign-origin",
  message: "Only the dashboard's own page may send this request.",
};
const NO_TOKEN: Problem = {
  code: "no-token",
  message: "Open the link that `reversa-screens serve` printed in the terminal.",
};
const LinkQuery = z.object({ token: z.string() });

export function inUrl(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

export function listensEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function knownHosts(host: string): Set<string> {
  const addresses = Object.values(networkInterfaces()).flatMap((entries = []) =>
    entries.map(({ address }) => address),
  );
  const own = listensEverywhere(host) ? [hostname(), ...addresses] : [host];
  return new Set([...LOOPBACK, ...own.map((name) => inUrl(name).toLowerCase())]);
}

/** Browsers share cookies between ports, so each dashboard has a name of its own. */
function cookieName(request: FastifyRequest): string {
  return `reversa-screens-${request.socket.localPort}`;
}

export function addGuards(server: FastifyInstance, host: string, token: string): void {
  const hosts = knownHosts(host);
  const hashOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  const isToken = (offered: string | undefined): boolean =>
    offered !== undefined && timingSafeEqual(hashOf(offered), hashOf(token));

  server.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const { host: asked = "", origin, authorization } = request.headers;
    if (!hosts.has(asked.toLowerCase().replace(/:\d+$/, "")))
      return reply.code(403).send(FOREIGN_HOST);
    if (origin !== undefined && origin !== `http://${asked}`)
      return reply.code(403).send(FOREIGN_ORIGIN);

    // The matched route decides, so no spelling of a path can reach the API around this check.
    if (request.routeOptions.url?.startsWith("/api")) {
      reply.header("cache-control", "no-store");
      if (isToken(/^Bearer (.+)$/i.exec(authorization ?? "")?.[1])) return undefined;
      if (!isToken(request.cookies[cookieName(request)])) return reply.code(401).send(NO_TOKEN);
      // A browser sends the cookie by itself, so a write must also prove where it comes from.
      const writes = request.method !== "GET" && request.method !== "HEAD";
      return writes && origin === undefined ? reply.code(403).send(FOREIGN_ORIGIN) : undefined;
    }
    if (!isToken(LinkQuery.safeParse(request.query).data?.token)) return undefined;
    return reply
      .setCookie(cookieName(request), token, { path: "/", httpOnly: true, sameSite: "strict" })
      .redirect("/");
  });
}
