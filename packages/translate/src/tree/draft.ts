import type { LegacyScreen, Unresolved } from "@screens/model";
import type { Ledger } from "../deviations/ledger.ts";
import { TokenSet } from "../tokens/token-set.ts";
import type { TranslationContext } from "../translation.ts";
import { UniqueNames } from "./names.ts";
import { Wiring } from "./wiring.ts";

/** What the trees of one screen share while its spec is drafted. */
export interface Draft {
  screen: LegacyScreen;
  context: TranslationContext;
  ledger: Ledger;
  tokens: TokenSet;
  wiring: Wiring;
  /** The spec's names, by control id. */
  names: UniqueNames;
  /** The canonical names of the shared parts that a node refers to. */
  parts: Set<string>;
  unresolved: Unresolved[];
}

export function startDraft(
  screen: LegacyScreen,
  context: TranslationContext,
  ledger: Ledger,
): Draft {
  return {
    screen,
    context,
    ledger,
    tokens: new TokenSet(context.tokens, ledger),
    wiring: new Wiring(screen, context),
    names: new UniqueNames(),
    parts: new Set(),
    unresolved: [...screen.unresolved],
  };
}
