// Which arguments of a message box hold its words, where no table says so.
import type { Platform } from "./platform.ts";
import { type Expression, expressionsIn, lastNameOf, type Routine } from "./syntax/tree.ts";

export const TITLE_PARAMETER = /tit(le|ulo|re)|caption|head/i;
const OWNER =
  /^(this|me|null|nullptr|nothing|_?h)$|wnd|owner|parent|handle|hself|hdlg|(form|window)$/i;

/** Flags that say nothing of a message, such as `MB_OK`, are in no table. */
const FLAG = /^MB_|^vbOK|(Box|Dialog)(Buttons?|Icons?|Image|Style)$/;

function isOwnerOrNumber(node: Expression): boolean {
  return node.kind === "number" || OWNER.test(lastNameOf(node)?.name ?? "");
}

export function startsWithOwner([first, second]: Expression[]): boolean {
  return first !== undefined && second !== undefined && isOwnerOrNumber(first);
}

/** Their positions, from 0. The callee's parameters, where it is known, tell a title from a text. */
export function wordedArguments(
  args: readonly Expression[],
  callee: Routine | undefined,
  platform: Platform,
): { texts: number[]; titles: number[] } {
  const isFlag = (node: Expression): boolean =>
    expressionsIn(node)
      .map((part) => lastNameOf(part)?.name ?? "")
      .some((name) => FLAG.test(name) || platform.flags.has(name.toLowerCase()));
  const worded = args.flatMap((node, at) =>
    node.kind === "unknown" || isOwnerOrNumber(node) || isFlag(node) ? [] : at,
  );
  const isTitle = (at: number): boolean => TITLE_PARAMETER.test(callee?.parameters[at]?.name ?? "");
  return { texts: worded.filter((at) => !isTitle(at)), titles: worded.filter(isTitle) };
}
