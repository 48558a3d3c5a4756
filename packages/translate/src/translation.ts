import type { Finding, Pair, ProseSection, ScreenMode, Spec, Token } from "@screens/model";

/** A person's proposal to reword one text of a screen (EC-11). */
export interface Correction {
  from: string;
  to: string;
}

/** A standing verdict on a cause. */
export interface Ruling {
  approval: "approved" | "rejected";
  /** The token or component that a rejection named instead. */
  alternative?: string | undefined;
}

/** All that a translation depends on, apart from the screen itself. */
export interface TranslationContext {
  /** The canonical name of this screen or shared part. */
  name: string;
  /** Stays the same when the screen is renamed. A cause that is about one screen cites it. */
  identity: string;
  isPart: boolean;
  target: string;
  /** Undefined when no pair serves the screen: it becomes `raw-prose`. */
  pair: Pair | undefined;
  /** `excluded` when the decision leaves the screen out. */
  mode: ScreenMode | "excluded";
  /** The design system's tokens. */
  tokens: readonly Token[];
  /** The canonical name of another screen or part, by its key. */
  nameOf: (key: string) => string | undefined;
  /** The verdict on a cause, by its fingerprint. */
  rulingOn: (fingerprint: string) => Ruling | undefined;
  /** By field id: the id of its label, or null for none. */
  labels: Readonly<Record<string, string | null>>;
  corrections: readonly Correction[];
  prose: Partial<Record<ProseSection, string>>;
}

export interface Translation {
  /** Cites deviations by fingerprint. Undefined when the screen is excluded. */
  spec: Spec | undefined;
  /** A rejected cause is still found, unchanged, beside whatever its rejection leads to. */
  findings: Finding[];
  /** The tokens that the spec uses. A derived one names the cause that it stands for. */
  tokens: (Token & { fingerprint?: string })[];
}
