import { IdParams, type Invitation, InviteRequest, type Team } from "@screens/model";
import type { FastifyInstance } from "fastify";
import { forOwner } from "./guards.ts";
import type { Links } from "./links.ts";
import type { Live } from "./live.ts";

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
