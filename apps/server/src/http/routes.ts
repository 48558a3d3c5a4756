import {
  AcknowledgeRequest,
  CorrectionRequest,
  DecideRequest,
  ExcludeRequest,
  GenerateRequest,
  LabelRequest,
  LinkRequest,
  LIST_ROUTES,
  ModesQuery,
  PairRequest,
  PreviewQuery,
  ProseRequest,
  REPORT_FILE,
  ScanRequest,
  SeenReviewRequest,
  type Session,
  SourceParams,
} from "@screens/model";
import {
  exitsOf,
  inventoryOf,
  legacyScreenOf,
  listsOf,
  modesOf,
  screenDetail,
  sourceOf,
  spelledOut,
} from "@screens/workspace";
import type { FastifyInstance, RouteShorthandOptions } from "fastify";
import * as z from "zod";
import { type Backend, SCANNING, WRITING } from "./backend.ts";
import { forOwner, idOf, isAdmitted, personOf } from "./guards.ts";

export function addRoutes(server: FastifyInstance, backend: Backend): void {
  const { workspace, live, slow, quick } = backend;
  const posting =
    (options: RouteShorthandOptions) =>
    <Body>(
      path: string,
      schema: z.ZodType<Body>,
      act: (body: Body, reviewer: string) => Promise<unknown>,
    ): void => {
      server.post(`/api/${path}`, options, (request) =>
        act(schema.parse(request.body ?? {}), personOf(request).name).finally(() => live.changed()),
      );
    };
  // Reviewers give verdicts and work on single screens. What holds for the project is the owner's.
  const [post, ownerPost] = [posting({}), posting(forOwner)];

  server.get("/api/session", (request): Session => {
    const { name, owner } = personOf(request);
    return { reviewer: name, owner, version: PACKAGE_VERSION, ...live.work };
  });
  server.get("/api/events", (request, reply) =>
    live.join(reply.hijack().raw, () => isAdmitted(request)),
  );
  server.get("/api/status", () => backend.status());
  server.get("/api/inventory", () => inventoryOf(backend.project()));
  for (const [path, { answer }] of Object.entries(LIST_ROUTES))
    server.get(`/api/${path}`, (request) => answer(listsOf(backend.project()), request.query));
  server.get("/api/modes", (request) => {
    const query = ModesQuery.parse(request.query);
    return query.counts === "no"
      ? modesOf(backend.project(), query)
      : backend.counting.run("modes", workspace, query);
  });
  server.get("/api/flow/:id", (request) => exitsOf(backend.project(), idOf(request)));

  server.get("/api/screens/:id", (request) =>
    screenDetail(backend.project(), idOf(request), PreviewQuery.parse(request.query)),
  );
  server.get("/api/screens/:id/legacy", (request) =>
    legacyScreenOf(backend.project(), idOf(request)),
  );
  server.get("/api/screens/:id/sources/:index", (request) =>
    sourceOf(backend.project(), idOf(request), SourceParams.parse(request.params).index),
  );
  server.get("/api/report", async (_, reply) => {
    const page = backend.counting.run("reportOf", workspace, backend.status());
    const html = await live.during("Writing the report", page);
    return reply
      .type("text/html; charset=utf-8")
      .header("content-disposition", `attachment; filename="${REPORT_FILE}"`)
      .send(html);
  });

  ownerPost("scan", ScanRequest, async (body) => {
    const detection = await backend.writing(SCANNING, () => slow.run("scan", workspace, body));
    backend.scanned();
    return detection;
  });
  ownerPost("exclusions", ExcludeRequest, (body) =>
    backend.writing(SCANNING, () => slow.run("excludeFile", workspace, body)),
  );
  ownerPost("decide", DecideRequest, (body, reviewer) =>
    backend.writing("Recording the decision", () => slow.run("decide", workspace, body, reviewer)),
  );
  ownerPost("decide/confirm", z.object({}), (_, reviewer) =>
    slow.run("confirmDecision", workspace, reviewer),
  );
  ownerPost("generate", GenerateRequest, (body) =>
    backend.writing(WRITING, () => slow.run("generate", workspace, body)),
  );
  post("review", SeenReviewRequest, async (body, reviewer) => {
    const request = spelledOut(backend.project(), body);
    const { ruled, touchesSpecs } = await quick.run("reviewSeen", workspace, request, reviewer);
    if (touchesSpecs) void backend.followVerdicts();
    return ruled;
  });
  ownerPost("links", LinkRequest, (body) => slow.run("link", workspace, body));
  ownerPost("acknowledge", AcknowledgeRequest, (body, reviewer) =>
    slow.run("acknowledge", workspace, body, reviewer),
  );
  post("corrections", CorrectionRequest, (body, reviewer) =>
    backend.writing(WRITING, () => slow.run("correct", workspace, body, reviewer)),
  );
  post("prose", ProseRequest, (body) =>
    backend.writing(WRITING, () => slow.run("writeProse", workspace, body)),
  );
  ownerPost("pairs", PairRequest, (body) => slow.run("enablePair", workspace, body));
  post("labels", LabelRequest, (body) =>
    backend.writing(WRITING, () => slow.run("pairLabel", workspace, body)),
  );
  server.all("/api/*", (_, reply) =>
    reply.code(404).send({ code: "not-found", message: "The API has no such route." }),
  );
}
