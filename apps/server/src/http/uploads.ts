// `capture --import` and `verify --actual`, on files that were chosen in a page. A file's name only
// picks its screen, and never becomes a path.
import type { Uploaded } from "@screens/model";
import { badInput, capture, type DriveRequest, verify, type Workspace } from "@screens/workspace";
import * as z from "zod";

export const Upload = z.object({ type: z.string(), body: z.instanceof(Uint8Array<ArrayBuffer>) });
type Upload = z.infer<typeof Upload>;

async function requestOf({ type, body }: Upload): Promise<DriveRequest> {
  const form = await new Response(body, { headers: { "content-type": type } })
    .formData()
    .catch(() => {
      throw badInput("Send the files as a multipart form.");
    });
  const files = new Map<string, Uint8Array>();
  for (const file of form.values())
    if (file instanceof File) files.set(file.name, await file.bytes());
  return { files };
}

/** No program runs, so there are no keys or routes to confirm. */
const unasked = async (): Promise<boolean> => false;

export async function captureUpload(workspace: Workspace, upload: Upload): Promise<Uploaded> {
  return capture(workspace, await requestOf(upload), unasked);
}

export async function verifyUpload(workspace: Workspace, upload: Upload): Promise<Uploaded> {
  return verify(workspace, await requestOf(upload), unasked);
}
