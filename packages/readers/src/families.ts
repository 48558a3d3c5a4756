import { delphi } from "./delphi/index.ts";
import type { Family } from "./family.ts";

export const FAMILIES: readonly Family[] = [delphi];
