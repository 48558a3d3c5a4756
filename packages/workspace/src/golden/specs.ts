import { Spec } from "@screens/model";
import { parse } from "yaml";
import { badInput } from "../refusal.ts";
import { specFile } from "../render/target-screens.ts";
import { remembered } from "../store/read.ts";
import type { Workspace } from "../workspace.ts";

const read = remembered((text, file) => {
  try {
    return Spec.parse(parse(text));
  } catch {
    throw badInput(`${file} is not a valid spec. \`generate --force\` writes it again.`);
  }
});

/** A spec as the coder got it. */
export function writtenSpec(workspace: Workspace, name: string, isPart = false): Spec | undefined {
  return read(workspace, specFile(name, isPart));
}
