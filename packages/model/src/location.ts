import * as z from "zod";

/** A place in the legacy tree. The path is relative to the project and uses `/`. */
export const Location = z.object({ file: z.string(), line: z.int().positive() });
export type Location = z.infer<typeof Location>;

export function formatLocation({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function parseLocation(text: string): Location | undefined {
  const [, file, line] = /^(.+):(\d+)$/.exec(text) ?? [];
  return file && line ? { file, line: Number(line) } : undefined;
}
