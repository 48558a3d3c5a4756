import type { Evidence, Location, Severity } from "@screens/model";
import type { CodeClass, CodeUnit, Routine } from "../../code/syntax/tree.ts";
import type { Machine } from "./machine.ts";
import type { Condition } from "./marks.ts";
import type { Value } from "./values.ts";

/** A server tag, as it is met. */
export interface Tag {
  /** Lower case, with its prefix. */
  name: string;
  legacyName: string;
  /** By lower-case name. */
  attributes: Map<string, Value>;
  /** What its content prints. */
  body(): string;
  at: Location;
}

/** What one server language adds to the evaluator. There is one for each site. */
export interface Language {
  origin: string;
  /** The files that may be pages. */
  candidates: string[];
  signature: RegExp;
  parse(file: string): CodeUnit;
  /** Prints a page, where that takes more than running its file. */
  start?(machine: Machine): void;
  tag?(tag: Tag, machine: Machine): string;
  /** Declarations in files that the page does not include by name. */
  findClass?(key: string, from: string): CodeClass | undefined;
  findRoutine?(key: string, from: string, isMethod: boolean): Routine | undefined;
}

export interface Decided {
  condition: Condition;
  holds: boolean;
}

/** Something that code does besides printing. Texts are marked. */
export type Effect = { at: Location; around: Decided[]; handler: string | undefined } & (
  | { does: "message"; text: string; severity: Severity }
  | { does: "redirect"; to: string; kind: "replace" | "open" | "back" }
  | { does: "request"; method: string; url: string; fields: string[] }
  | { does: "check"; field: string; rule: string; text: string | undefined }
  | { does: "listen"; target: string; trigger: string }
  | { does: "set"; target: string; text: string }
  | { does: "animate"; target: string; property: string; durationMs: number | undefined }
  | { does: "miss"; what: string }
);

/** A file that was followed to its end. */
export interface Printed {
  file: string;
  origin: string;
  markup: string;
  effects: Effect[];
  /** The files that it took in. */
  included: Set<string>;
  /** It declares that it answers with something other than HTML. */
  isData: boolean;
  evidence?: Evidence | undefined;
}
