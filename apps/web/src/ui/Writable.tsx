import type { ReactNode } from "react";
import { REPORT } from "../data/report-transport.ts";

/** Goes around whatever changes the project, which a report cannot do. */
export function Writable({ children }: { children: ReactNode }): ReactNode {
  return REPORT ? null : children;
}
