// The legacy tree is not trusted, and neither is any other page that is open in the browser.
import { hostname, networkInterfaces } from "node:os";
import { IdParams, type Problem } from "@screens/model";
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from "fastify";
import * as z from "zod";
import { LINK_SECONDS, type Links, type Person } from "./links.ts";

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
  message:
    "Open the link that `reversa-screens serve` printed in the terminal, or ask its owner for a new one.",
};
const LinkQuery = z.object({ token: z.string() });

/** For each request that was let into the API: who holds its token now. */
const holders = new WeakMap<FastifyRequest, () => Person | undefined>();

export interface Address {
  host: string;
  port?: number;
  /** Where people reach the dashboard, if a proxy stands in front of it. */
  publicUrl?: URL;
}

export class NotAdmitted extends Error {
  readonly problem = NO_TOKEN;
}

/** Whether a link still holds. It may be revoked while its request is being received or answered. */
export function isAdmitted(request: FastifyRequest): boolean {
  return holders.get(request)?.() !== undefined;
}

export function personOf(request: FastifyRequest): Person {
  const person = holders.get(request)?.();
  if (!person) throw new NotAdmitted();
  return person;
}

export function idOf(request: FastifyRequest): string {
  return IdParams.parse(request.params).id;
}

export function isLoopback(host: string): boolean {
  return LOOPBACK.includes(inUrl(host));
}

export function inUrl(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

export function listensEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function knownHosts({ host, publicUrl }: Address): Set<string> {
  const addresses = Object.values(networkInterfaces()).flatMap((entries = []) =>
    entries.map(({ address }) => address),
  );
  const own = listensEverywhere(host) ? [hostname(), ...addresses] : [host];
  const names = own.map((name) => inUrl(name).toLowerCase());
  return new Set([...LOOPBACK, ...names, ...(publicUrl ? [publicUrl.hostname] : [])]);
}

/** Browsers share cookies between ports, so each dashboard has a name of its own. */
function cookieName(request: FastifyRequest): string {
  return `reversa-screens-${request.socket.localPort}`;
}

export function addGuards(server: FastifyInstance, address: Address, links: Links): void {
  const hosts = knownHosts(address);
  const { publicUrl } = address;

  server.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const { host: asked = "", origin, authorization } = request.headers;
    if (!hosts.has(asked.toLowerCase().replace(/:\d+$/, "")))
      return reply.code(403).send(FOREIGN_HOST);
    if (origin !== undefined && origin !== (publicUrl?.origin ?? `http://${asked}`))
      return reply.code(403).send(FOREIGN_ORIGIN);

    // The matched route decides, so no spelling of a path can reach the API around this check.
    if (request.routeOptions.url?.startsWith("/api")) {
      reply.header("cache-control", "no-store");
      const bearer = /^Bearer (.+)$/i.exec(authorization ?? "")?.[1];
      const token = bearer ?? request.cookies[cookieName(request)];
      if (!links.holderOf(token)) throw new NotAdmitted();
      holders.set(request, () => links.holderOf(token));
      // A browser sends the cookie by itself, so a write must also prove where it comes from.
      const writes = request.method !== "GET" && request.method !== "HEAD";
      const unproven = writes && bearer === undefined && origin === undefined;
      return unproven ? reply.code(403).send(FOREIGN_ORIGIN) : undefined;
    }
    const token = LinkQuery.safeParse(request.query).data?.token;
    if (token === undefined || !links.holderOf(token)) return undefined;
    links.opened(token);
    return reply
      .header("cache-control", "no-store")
      .setCookie(cookieName(request), token, {
        path: "/",
        httpOnly: true,
        sameSite: "strict",
        secure: publicUrl?.protocol === "https:",
        maxAge: LINK_SECONDS,
      })
      .redirect("/");
  });
  // A body can take any time to arrive, so its link is looked at again once it has.
  server.addHook("preHandler", async (request) => {
    if (request.body !== undefined && holders.has(request)) personOf(request);
  });
}

const OWNER_ONLY: Problem = {
  code: "owner-only",
  message:
    "Only the person who started the dashboard can manage links, or decide for the whole project.",
};

/** The options of a route that a reviewer's link may not call. */
export const forOwner: RouteShorthandOptions = {
  onRequest: async (request, reply) =>
    personOf(request).owner ? undefined : reply.code(403).send(OWNER_ONLY),
};
