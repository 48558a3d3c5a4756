// What the Flow and Tokens pages read.
import type { Transition } from "./behaviour.ts";
import type { Deviation } from "./deviation.ts";
import type { Location } from "./location.ts";
import type { Token } from "./token.ts";

/** A screen or shared part. All go by canonical name. */
export interface FlowNode {
  /** What /api/screens knows it by. */
  id: string;
  digest: string;
  name: string;
  title: string | null;
  isPart: boolean;
  entry: boolean;
  unreferenced: boolean;
  /** The other screens that its own transitions open. */
  leadsTo: string[];
  /** The shared parts that it shows, whose transitions are open to its user too. */
  uses: string[];
}

/** GET /api/flow/:name lists the ways out of a screen or part, and out of the parts that it shows. */
export interface FlowExit {
  kind: Transition["kind"];
  /** A canonical name if `known`, else the legacy's own name for a place outside the inventory. */
  to: string | null;
  known: boolean;
  /** The control's caption or the answer typed, where the source gives one. */
  words: string | null;
  control: string | null;
  handler: string | null;
  when: string | null;
  /** The shared part that holds it. */
  via: string | null;
  at: Location;
}

/** A token of the last generation, or an unused one of the design system. */
export interface TokenUse extends Token {
  /** The screens and shared parts whose specs name it. */
  usedBy: string[];
  /** The deviation that covers a derived token. */
  deviation: Pick<Deviation, "id" | "approval"> | null;
}
