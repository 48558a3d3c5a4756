import { formatLocation, type Spec, type TerminalBody } from "@screens/model";
import { withoutEscapes } from "@screens/terminal";
import { omitEmpty } from "../empty.ts";
import type { Draft } from "../tree/draft.ts";
import { anyKind } from "./any-kind.ts";

type ByteStream = Extract<Spec, { "spec.kind": "ansi-byte-stream" }>;
type Line = ByteStream["spec.lines"][number];

/** Whether more output belongs on the same line of the spec. */
function isUnfinished({ bytes }: Line, parity: TerminalBody["parity"]): boolean {
  return !bytes.endsWith("\n") && (parity === "bytes" || withoutEscapes(bytes) === "");
}

export function byteStreamSpec({ steps, parity, columns, rows }: TerminalBody, draft: Draft): Spec {
  let opening: Line[] | undefined;
  let lines: Line[] = [];
  const prompts: NonNullable<ByteStream["spec.input_prompts"]> = [];
  for (const step of steps) {
    const legacy_origin = formatLocation(step.at);
    const last = lines.at(-1);
    const continues = last !== undefined && isUnfinished(last, parity);
    if (step.kind === "output") {
      if (continues) last.bytes += step.bytes;
      else lines.push({ bytes: step.bytes, legacy_origin });
      continue;
    }
    const own = opening ? lines : lines.splice(continues ? -1 : lines.length);
    opening ??= lines;
    lines = [];
    const { captures, input, valid, constraints, durationMs } = step;
    prompts.push({
      kind: step.waitsFor,
      prompt_bytes: own.map(({ bytes }) => bytes).join(""),
      ...omitEmpty({
        captures,
        input,
        max_length: constraints?.maxLength,
        duration_ms: durationMs,
        valid,
      }),
      legacy_origin,
    });
  }
  return {
    "spec.kind": "ansi-byte-stream",
    "spec.legacy_origin": formatLocation(draft.screen.at),
    "spec.parity": parity,
    "spec.grid": { columns, rows },
    "spec.lines": opening ?? lines,
    ...omitEmpty({ "spec.input_prompts": prompts, "spec.closing_lines": opening && lines }),
    ...anyKind(draft, "literal", []),
  };
}
