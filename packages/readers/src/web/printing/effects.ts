// What code does besides printing: the messages that it shows and the places that it leads to.
import { type Expression, lastNameOf } from "../../code/syntax/tree.ts";
import { CONVENTIONS, severityIn } from "./conventions.ts";
import type { State } from "./state.ts";
import { alternativesOf, isUnknown, type Value } from "./values.ts";

export const DATA_TYPES =
  /json|xml|csv|excel|msword|pdf|image\/|octet|javascript|text\/(css|plain)|download|zip/i;
const SENTENCE =
  /\p{L}[.,:!]* +[\p{L}\ufdd5]|\p{L}[.!?]$|[^\p{Script=Latin}\P{L}]{2}|^\p{Lu}\p{Ll}+$/u;
const STATEMENT = /^\s*(select\b.*\bfrom|insert into|update \S+ set|delete from)\b/is;

/** The alternatives of a value that read as something said to a user. */
export function sentencesIn(state: State, value: Value | undefined): string[] {
  return alternativesOf(value ?? null).filter((each): each is string => {
    if (typeof each !== "string") return false;
    const plain = state.marks.plain(each);
    if (/<(input|form|table|select|t[rd])\b/i.test(plain) || STATEMENT.test(plain)) return false;
    return SENTENCE.test(plain.replace(/<[^<>]*>/g, "").trim());
  });
}

/** An assignment may redirect, set a caption, or leave a message for the page to show. */
export function noteAssignment(
  state: State,
  node: Expression & { kind: "assign" },
  value: Value,
): void {
  const { target } = node;
  const last = lastNameOf(target)?.name ?? "";
  const owner = target.kind === "member" ? (lastNameOf(target.object)?.name ?? "") : "";
  if (last === "location" || (last === "href" && owner === "location")) {
    if (typeof value === "string")
      state.record(node, { does: "redirect", to: value, kind: "open" });
    return;
  }
  if (isUnknown(value) || typeof value === "number") return;
  if (/^contenttype$/i.test(last) && state.around.length === 0)
    state.isData ||= DATA_TYPES.test(state.plain(value));
  const path = state.frame.unit.quote(target);
  const isMessage =
    CONVENTIONS.messageHolder.test(path) &&
    !CONVENTIONS.notShown.test(path.replace(/log_?in/gi, ""));
  if (isMessage && (state.around.length > 0 || state.handler !== undefined)) {
    for (const text of sentencesIn(state, value))
      state.record(node, {
        does: "message",
        text,
        severity: severityIn(path) ?? severityIn(state.plain(text)) ?? "info",
      });
  } else if (
    owner &&
    /^(text|innertext|innerhtml|title)$/i.test(last) &&
    typeof value === "string"
  ) {
    state.record(node, { does: "set", target: owner, text: value });
  }
}
