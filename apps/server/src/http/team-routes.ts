import { IdParams, type Invitation, InviteRequest, type Problem, type Team } from "@screens/model";
import type { FastifyInstance, RouteShorthandOptions } from "fastify";
import { personOf } from "./guards.ts";
import type { Links } from "./links.ts";
import type { Live } from "./live.ts";

const OWNER_ONLY: Problem = {
  code: "owner-only",
  message: "Only the person who started the dashboard can make, list or revoke links.",
};
const forOwner: RouteShorthandOptions = {
  onRequest: async (request, reply) =>
    personOf(request).owner ? undefined : reply.code(403).send(OWNER_ONLY),
};

export function addTeamRoutes(
  server: FastifyInstance,
  links: Links,
  live: Live,
  { reachable, linkWith }: { reachable: boolean; linkWith: (token: string) => string },
): void {
  const team = (): Team => ({ links: links.list(), reachable });
  server.get("/api/team", forOwner, team);
  server.post("/api/team", forOwner, (request): Invitation => {
    const { link, token } = links.invite(InviteRequest.parse(request.body).name);
    live.changed();
    return { ...link, url: linkWith(token) };
  });
  server.delete("/api/team/:id", forOwner, (request) => {
    links.revoke(IdParams.parse(request.params).id);
    live.changed();
    return team();
  });
}
