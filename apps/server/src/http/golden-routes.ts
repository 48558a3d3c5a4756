import {
  AcceptRequest,
  type GoldenDetail,
  IgnoreRequest,
  MAX_UPLOAD_MB,
  PictureParams,
} from "@screens/model";
import { goldenDetail, goldenPicture, screenshotOf } from "@screens/workspace";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import type { Backend } from "./backend.ts";
import { idOf, personOf } from "./guards.ts";
import { Upload } from "./uploads.ts";

const MEGABYTE = 1024 * 1024;
const MAX_SCREENSHOT_BYTES = 25 * MEGABYTE;
const UPLOADS = [
  ["capture", "captureUpload", "Recording the goldens"],
  ["verify", "verifyUpload", "Comparing with the goldens"],
] as const;

export function addGoldenRoutes(server: FastifyInstance, backend: Backend): void {
  const { workspace, live, slow, quick } = backend;
  server.get("/api/screens/:id/screenshot", (request, reply) => {
    const { type, bytes } = screenshotOf(backend.project(), idOf(request));
    return reply.type(type).send(bytes);
  });
  server.addContentTypeParser(
    /^(image\/|application\/octet-stream|multipart\/form-data)/,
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

  for (const [path, operation, activity] of UPLOADS) {
    server.post(`/api/${path}`, { bodyLimit: MAX_UPLOAD_MB * MEGABYTE }, ({ headers, body }) => {
      const upload = Upload.parse({ type: headers["content-type"], body });
      return live.during(activity, slow.run(operation, workspace, upload));
    });
  }
}
