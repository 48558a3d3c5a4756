import { type Invitation, InviteRequest, type Team } from "@screens/model";
import type { FastifyInstance } from "fastify";
import { forOwner, idOf } from "./guards.ts";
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
    links.revoke(idOf(request));
    live.changed();
    return team();
  });
}
