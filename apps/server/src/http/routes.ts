import {
  AcceptRequest,
  AcknowledgeRequest,
  IgnoreRequest,
  IdParams,
  PictureParams,
  type GoldenDetail,
  CorrectionRequest,
  DecideRequest,
  GenerateRequest,
  LabelRequest,
  LinkRequest,
  ModesQuery,
  PairRequest,
  PreviewQuery,
  ProseRequest,
  ScanRequest,
  SearchQuery,
  SeenReviewRequest,
  searchScreens,
  type Session,
  SourceParams,
  SinceQuery,
} from "@screens/model";
import {
  deviationDetail,
  exitsOf,
  flowOf,
  goldenDetail,
  goldenList,
  goldenPicture,
  inventoryOf,
  legacyScreenOf,
  modes,
  reviewQueue,
  screenDetail,
  screenshotOf,
  screenTexts,
  sourceOf,
  tokenUses,
} from "@screens/workspace";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import type { Backend } from "./backend.ts";
import { isAdmitted, personOf } from "./guards.ts";
import { Revisions } from "./revisions.ts";

const MAX_SCREENSHOT_BYTES = 25 * 1024 * 1024;

function idOf(request: FastifyRequest): string {
  return IdParams.parse(request.params).id;
}

export function addRoutes(server: FastifyInstance, backend: Backend): void {
  const { workspace, live, slow, quick } = backend;
  const post = <Body>(
    path: string,
    schema: z.ZodType<Body>,
    act: (body: Body, reviewer: string) => Promise<unknown>,
  ): void => {
    server.post(`/api/${path}`, (request) =>
      act(schema.parse(request.body ?? {}), personOf(request).name).finally(() => live.changed()),
    );
  };
  const getLists = (path: string, read: () => object): void => {
    const revisions = new Revisions();
    server.get(`/api/${path}`, (request) => {
      const { since } = SinceQuery.parse(request.query);
      return since === undefined ? read() : revisions.since(since, read());
    });
  };

  server.get("/api/session", (request): Session => {
    const { name, owner } = personOf(request);
    return { reviewer: name, owner, version: PACKAGE_VERSION, activity: live.activity };
  });
  server.get("/api/events", (request, reply) =>
    live.join(reply.hijack().raw, () => isAdmitted(request)),
  );
  server.get("/api/status", () => backend.status());
  getLists("inventory", () => inventoryOf(backend.project()));
  server.get("/api/search", (request) =>
    searchScreens(screenTexts(backend.project()), SearchQuery.parse(request.query).q),
  );
  server.get("/api/modes", (request) => {
    const query = ModesQuery.parse(request.query);
    return query.counts === "no" ? modes(workspace, query) : slow.run("modes", workspace, query);
  });
  server.get("/api/flow", () => flowOf(backend.project()));
  server.get("/api/flow/:id", (request) => exitsOf(backend.project(), idOf(request)));
  server.get("/api/tokens", () => tokenUses(backend.project()));
  getLists("review", () => reviewQueue(workspace));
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
  server.addContentTypeParser(
    /^(image\/|application\/octet-stream)/,
    { parseAs: "buffer" },
    (_, body, done) => done(null, body),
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

  const changedGolden = async (id: string, change: Promise<unknown>): Promise<GoldenDetail> => {
    await change.finally(() => live.changed());
    return goldenDetail(backend.project(), id);
  };
  server.get("/api/goldens", () => goldenList(backend.project()));
  server.get("/api/goldens/:id", (request) => goldenDetail(backend.project(), idOf(request)));
  server.get("/api/goldens/:id/pictures/:side", (request, reply) => {
    const { side } = PictureParams.parse(request.params);
    const { type, bytes } = goldenPicture(backend.project(), idOf(request), side);
    return reply.type(type).send(bytes);
  });
  server.put("/api/goldens/:id/file", { bodyLimit: MAX_SCREENSHOT_BYTES }, (request) => {
    const [id, bytes] = [idOf(request), z.instanceof(Buffer).parse(request.body)];
    return changedGolden(id, quick.run("dropGolden", workspace, id, bytes));
  });
  server.put("/api/goldens/:id/ignore", (request) => {
    const [id, { regions }] = [idOf(request), IgnoreRequest.parse(request.body)];
    return changedGolden(id, quick.run("ignoreRegions", workspace, id, regions));
  });
  server.post("/api/goldens/:id/accept", (request) => {
    const [id, body] = [idOf(request), AcceptRequest.parse(request.body)];
    return changedGolden(
      id,
      quick.run("acceptDifference", workspace, id, body, personOf(request).name),
    );
  });

  post("scan", ScanRequest, async (body) => {
    const detection = await live.during(
      "Reading the legacy source",
      slow.run("scan", workspace, body),
    );
    backend.scanned();
    return detection;
  });
  post("decide", DecideRequest, (body, reviewer) =>
    live.during("Recording the decision", slow.run("decide", workspace, body, reviewer)),
  );
  post("decide/confirm", z.object({}), (_, reviewer) =>
    slow.run("confirmDecision", workspace, reviewer),
  );
  post("generate", GenerateRequest, (body) =>
    live.during("Writing the specs", slow.run("generate", workspace, body)),
  );
  post("review", SeenReviewRequest, (body, reviewer) =>
    quick.run("reviewBriefly", workspace, body, reviewer),
  );
  post("links", LinkRequest, (body) => slow.run("link", workspace, body));
  post("acknowledge", AcknowledgeRequest, (body, reviewer) =>
    slow.run("acknowledge", workspace, body, reviewer),
  );
  post("corrections", CorrectionRequest, (body, reviewer) =>
    live.during("Writing the specs", slow.run("correct", workspace, body, reviewer)),
  );
  post("prose", ProseRequest, (body) =>
    live.during("Writing the specs", slow.run("writeProse", workspace, body)),
  );
  post("pairs", PairRequest, (body) => slow.run("enablePair", workspace, body));
  post("labels", LabelRequest, (body) =>
    live.during("Writing the specs", slow.run("pairLabel", workspace, body)),
  );
  server.all("/api/*", (_, reply) =>
    reply.code(404).send({ code: "not-found", message: "The API has no such route." }),
  );
}
