import type { Notice } from "@screens/model";
import { find, remembered } from "../store/read.ts";
import type { Workspace } from "../workspace.ts";

/** What one of Reversa's files says, or why we cannot tell. Both are absent when the file is. */
export interface Input<Value> {
  value?: Value;
  problem?: Notice;
}

export function notUnderstood(file: string, cause: string): { problem: Notice } {
  return { problem: { code: "not-understood", message: `${file} cannot be understood: ${cause}` } };
}

/** Makes the reader of a file that Reversa's agents write, whatever the letter case of its name. */
export function inputReader<Value>(
  parse: (text: string, file: string) => Input<Value>,
): (workspace: Workspace, file: string) => Input<Value> {
  const read = remembered((text, file) =>
    /[\0\ufffd]/.test(text)
      ? notUnderstood(file, "it is not UTF-8. Save it as UTF-8.")
      : parse(text, file),
  );
  return (workspace, file) => {
    const found = find(workspace, file);
    return (found !== undefined && read(workspace, found)) || {};
  };
}
