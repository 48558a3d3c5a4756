import { hostname } from "node:os";
import cookie from "@fastify/cookie";
import staticFiles from "@fastify/static";
import type { Problem } from "@screens/model";
import { badInput, Refusal, type RefusalKind, type Workspace } from "@screens/workspace";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import * as z from "zod";
import { packagePath } from "../package-path.ts";
import { reviewerName } from "../reviewer.ts";
import { Backend } from "./backend.ts";
import { addGoldenRoutes } from "./golden-routes.ts";
import {
  type Address,
  addGuards,
  inUrl,
  isLoopback,
  listensEverywhere,
  NotAdmitted,
} from "./guards.ts";
import { Links, linksFile } from "./links.ts";
import { addRoutes } from "./routes.ts";
import { addTeamRoutes } from "./team-routes.ts";

const DEFAULT_PORT = 4680;
const MAX_BODY_BYTES = 8 * 1024 * 1024;
const STATUS_CODES: Readonly<Record<RefusalKind, number>> = {
  input: 400,
  missing: 404,
  waiting: 409,
};

export interface Dashboard {
  /** Holds the token. */
  link: string;
  close: () => Promise<void>;
}

function answerTo(error: FastifyError): [number, Problem] {
  if (error instanceof Refusal) return [STATUS_CODES[error.kind], error.problem];
  if (error instanceof NotAdmitted) return [401, error.problem];
  if (error instanceof z.ZodError)
    return [400, { code: "bad-input", message: z.prettifyError(error) }];
  if (error.statusCode && error.statusCode < 500)
    return [error.statusCode, { code: "bad-input", message: error.message }];
  console.error(error);
  return [
    500,
    { code: "fault", message: `reversa-screens has a fault of its own: ${error.message}` },
  ];
}

/** Gives the port that it got. Only the default one gives way to a free one. */
async function listen(
  server: FastifyInstance,
  host: string,
  port: number | undefined,
): Promise<number | undefined> {
  try {
    await server.listen({ host, port: port ?? DEFAULT_PORT });
    const address = server.server.address();
    return typeof address === "object" ? address?.port : port;
  } catch (error) {
    if (port === undefined) return listen(server, host, 0);
    throw badInput(
      `The dashboard cannot listen on ${host}:${port} (${error}). Try another --port; 0 takes a free one.`,
    );
  }
}

export async function startDashboard(workspace: Workspace, address: Address): Promise<Dashboard> {
  const { host, port, publicUrl } = address;
  const links = new Links(linksFile(workspace.root), reviewerName(workspace));
  let bound = port;
  const name = listensEverywhere(host) ? hostname() : inUrl(host);
  const linkWith = (token: string): string =>
    `${publicUrl?.origin ?? `http://${name}:${bound}`}/?token=${token}`;
  const server = Fastify({
    forceCloseConnections: true,
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { maxParamLength: 1000 },
  });
  const backend = new Backend(workspace);
  server.addHook("onClose", () => backend.close());
  server.setErrorHandler((error: FastifyError, _, reply) => {
    const [status, problem] = answerTo(error);
    return reply.code(status).send(problem);
  });
  await server.register(cookie);
  addGuards(server, address, links);
  addRoutes(server, backend);
  addGoldenRoutes(server, backend);
  const reachable = publicUrl !== undefined || !isLoopback(host);
  addTeamRoutes(server, links, backend.live, { reachable, linkWith });
  await server.register(staticFiles, { root: packagePath("dist", "web") });
  server.setNotFoundHandler((request, reply) =>
    request.url.startsWith("/assets/") ? reply.code(404).send() : reply.sendFile("index.html"),
  );
  try {
    // A proxy points at one port, so with one in front no other will do.
    bound = await listen(server, host, publicUrl ? (port ?? DEFAULT_PORT) : port);
    return { link: linkWith(links.ownerToken), close: () => server.close() };
  } catch (error) {
    await server.close();
    throw error;
  }
}
