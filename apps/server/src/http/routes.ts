import {
  AcknowledgeRequest,
  CorrectionRequest,
  DecideRequest,
  GenerateRequest,
  LabelRequest,
  LinkRequest,
  ModesQuery,
  PreviewQuery,
  ReviewRequest,
  ScanRequest,
  type Session,
} from "@screens/model";
import {
  deviationDetail,
  inventoryOf,
  legacyScreenOf,
  reviewQueue,
  screenDetail,
  screenshotOf,
  searchScreens,
  sourceOf,
} from "@screens/workspace";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import type { Backend } from "./backend.ts";

const MAX_SCREENSHOT_BYTES = 25 * 1024 * 1024;
const SearchQuery = z.object({ q: z.string().default("") });
const SourceParams = z.object({ index: z.coerce.number().int().nonnegative() });

function idOf(request: FastifyRequest): string {
  return z.object({ id: z.string() }).parse(request.params).id;
}

export function addRoutes(server: FastifyInstance, backend: Backend, reviewer: string): void {
  const { workspace, live, slow, quick } = backend;
  const post = <Body>(
    path: string,
    schema: z.ZodType<Body>,
    act: (body: Body) => Promise<unknown>,
  ): void => {
    server.post(`/api/${path}`, (request) =>
      act(schema.parse(request.body ?? {})).finally(() => live.changed()),
    );
  };

  server.get(
    "/api/session",
    (): Session => ({ reviewer, version: PACKAGE_VERSION, activity: live.activity }),
  );
  server.get("/api/events", (_, reply) => live.join(reply.hijack().raw));
  server.get("/api/status", () => backend.status());
  server.get("/api/inventory", () => inventoryOf(backend.project()));
  server.get("/api/search", (request) =>
    searchScreens(backend.project(), SearchQuery.parse(request.query).q),
  );
  server.get("/api/modes", (request) =>
    slow.run("modes", workspace, ModesQuery.parse(request.query).target),
  );
  server.get("/api/review", () => reviewQueue(workspace));
  server.get("/api/review/:id", (request) => deviationDetail(workspace, idOf(request)));

  server.get("/api/screens/:id", (request) =>
    screenDetail(backend.project(), idOf(request), PreviewQuery.parse(request.query)),
  );
  server.get("/api/screens/:id/legacy", (request) =>
    legacyScreenOf(backend.project(), idOf(request)),
  );
  server.get("/api/screens/:id/sources/:index", (request) =>
    sourceOf(backend.project(), idOf(request), SourceParams.parse(request.params).index),
  );
  server.get("/api/screens/:id/screenshot", (request, reply) => {
    const { type, bytes } = screenshotOf(backend.project(), idOf(request));
    return reply.type(type).send(bytes);
  });
  server.addContentTypeParser(/^image\//, { parseAs: "buffer" }, (_, body, done) =>
    done(null, body),
  );
  server.put(
    "/api/screens/:id/screenshot",
    { bodyLimit: MAX_SCREENSHOT_BYTES },
    async (request) => {
      await quick.run(
        "saveScreenshot",
        workspace,
        idOf(request),
        z.instanceof(Buffer).parse(request.body),
      );
      live.changed();
      return backend.status();
    },
  );

  post("scan", ScanRequest, async (body) => {
    const detection = await live.during(
      "Reading the legacy source",
      slow.run("scan", workspace, body),
    );
    backend.scanned();
    return detection;
  });
  post("decide", DecideRequest, (body) =>
    live.during("Recording the decision", slow.run("decide", workspace, body, reviewer)),
  );
  post("decide/confirm", z.object({}), () => slow.run("confirmDecision", workspace, reviewer));
  post("generate", GenerateRequest, (body) =>
    live.during("Writing the specs", slow.run("generate", workspace, body)),
  );
  post("review", ReviewRequest, (body) => quick.run("review", workspace, body, reviewer));
  post("links", LinkRequest, (body) => slow.run("link", workspace, body));
  post("acknowledge", AcknowledgeRequest, (body) =>
    slow.run("acknowledge", workspace, body, reviewer),
  );
  post("corrections", CorrectionRequest, (body) =>
    live.during("Writing the specs", slow.run("correct", workspace, body, reviewer)),
  );
  post("labels", LabelRequest, (body) =>
    live.during("Writing the specs", slow.run("pairLabel", workspace, body)),
  );
  server.all("/api/*", (_, reply) =>
    reply.code(404).send({ code: "not-found", message: "The API has no such route." }),
  );
}
