import {
  flatten,
  type ScreenMode,
  type Severity,
  type SpecNode,
  STATES,
  type State,
} from "@screens/model";
import { omitEmpty } from "../empty.ts";
import { ADDED_STATES } from "../deviations/causes.ts";
import type { Draft } from "../tree/draft.ts";

export interface States {
  "spec.states": State[];
  "spec.state_messages"?: Partial<Record<State, string | null>>;
}

/**
 * A state's message is the one that the form's submission shows, or else the screen's only message
 * of that severity. Picking one of several would be a guess: they are all in `spec.messages`.
 */
export function statesOf({ screen, ledger }: Draft, root: SpecNode, mode: ScreenMode): States {
  const submit = flatten(root).find(({ submit_event }) => submit_event)?.submit_event;
  const checks = new Set(screen.validations.map(({ message }) => message));
  const declaresAll = mode === "modernized" && !ledger.rejectionOf(ADDED_STATES, { at: screen.at });
  const severities: [State, Severity][] = [
    ["loading", "progress"],
    ["error", "error"],
    ["success", "success"],
  ];
  const declared = severities.flatMap(([state, severity]): [State, string | null][] => {
    const all = screen.messages.filter((message) => message.severity === severity);
    const outcomes = all.filter(({ text }) => !checks.has(text));
    const ofSubmit = outcomes.filter(({ handler }) => submit !== undefined && handler === submit);
    const texts = new Set((ofSubmit.length > 0 ? ofSubmit : outcomes).map(({ text }) => text));
    const legacyHasIt = all.length > 0 || (state === "error" && screen.validations.length > 0);
    const [only = null] = texts.size === 1 ? texts : [];
    return declaresAll || legacyHasIt ? [[state, only]] : [];
  });
  const messages = Object.fromEntries(declared);
  return omitEmpty({
    "spec.states": STATES.filter((state) => state === "idle" || state in messages),
    "spec.state_messages": messages,
  });
}
