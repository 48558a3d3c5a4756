import { Surface } from "@screens/model";
import table from "@screens/references/origins.json";
import * as z from "zod";

const Origin = z.object({ label: z.string(), family: z.string(), surface: Surface });
export type Origin = z.infer<typeof Origin>;

export const ORIGINS: ReadonlyMap<string, Origin> = new Map(
  Object.entries(z.record(z.string(), Origin).parse(table)),
);
