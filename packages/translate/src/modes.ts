import {
  flatten,
  formatLocation,
  type LegacyScreen,
  Mode,
  type ModeOption,
  type Pair,
  Viability,
} from "@screens/model";
import modes from "@screens/references/modes.json";
import * as z from "zod";

const Assessment = z.object({ grades: z.array(z.string()), justification: z.string() });

const TABLE = z
  .object({
    tradeOffs: z.array(z.object({ name: z.string(), best: z.string(), worst: z.string() })),
    modes: z.record(
      Mode,
      z.object({ definition: z.string(), byLiteralViability: z.record(Viability, Assessment) }),
    ),
    raw: Assessment.extend({ literalJustification: z.string() }),
  })
  .parse(modes);

/** Literal, modernized and hybrid, graded for a pair, or for raw prose when there is none. */
export function modeOptions(pair: Pair | undefined): ModeOption[] {
  return Mode.options.map((mode) => {
    const { grades, justification } = assess(mode, pair);
    return {
      mode,
      definition: TABLE.modes[mode].definition,
      viability: viabilityOf(mode, pair),
      recommended: mode === (pair?.recommended ?? "modernized"),
      justification,
      tradeOffs: TABLE.tradeOffs.map(({ name, best, worst }, index) => {
        const grade = grades[index] ?? worst;
        const favourable = grade === best ? "yes" : grade === worst ? "no" : "partial";
        return { name, grade, favourable };
      }),
    };
  });
}

function assess(mode: Mode, pair: Pair | undefined): z.infer<typeof Assessment> {
  const assessment = TABLE.modes[mode].byLiteralViability[pair?.literal ?? "no"];
  if (pair) return assessment;
  if (mode === "modernized") return TABLE.raw;
  return { ...assessment, justification: TABLE.raw.literalJustification };
}

function viabilityOf(mode: Mode, pair: Pair | undefined): Viability {
  if (mode === "modernized") return "yes";
  if (!pair) return "no";
  return mode === "hybrid" && pair.literal === "no" ? "partial" : pair.literal;
}

/** Why a screen cannot be literal (EC-04). */
export function literalRefusal({ body }: LegacyScreen): string | undefined {
  if (body.kind !== "widgets") return undefined;
  const canvas = flatten(body.root).find(({ role }) => role === "canvas");
  if (!canvas) return undefined;
  const where = formatLocation(canvas.at);
  return `${canvas.id} (${where}) is painted by code, so no spec can fix its look. Modernize this screen.`;
}
