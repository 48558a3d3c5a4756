import type { Family } from "./family.ts";

export const FAMILIES: readonly Family[] = [];
