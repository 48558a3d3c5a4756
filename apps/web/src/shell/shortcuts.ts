import { useEffect, useEffectEvent } from "react";

/** Feeds the handlers, the hints on buttons and the `?` dialog. */
export const SHORTCUTS = {
  help: { key: "?", page: "Anywhere", does: "Show the shortcuts" },
  overview: { key: "1", page: "Anywhere", does: "Go to Overview" },
  inventory: { key: "2", page: "Anywhere", does: "Go to Inventory" },
  mode: { key: "3", page: "Anywhere", does: "Go to Mode" },
  review: { key: "4", page: "Anywhere", does: "Go to Review" },
  goldens: { key: "5", page: "Anywhere", does: "Go to Goldens" },
  flow: { key: "6", page: "Anywhere", does: "Go to Flow" },
  tokens: { key: "7", page: "Anywhere", does: "Go to Tokens" },
  search: { key: "/", page: "Anywhere", does: "Search the screens" },
  nextScreen: { key: "J", page: "Screen", does: "Next screen" },
  previousScreen: { key: "K", page: "Screen", does: "Previous screen" },
  nextControl: { key: "]", page: "Screen", does: "Next control" },
  previousControl: { key: "[", page: "Screen", does: "Previous control" },
  hidden: { key: "H", page: "Screen", does: "Show or hide the hidden controls" },
  clear: { key: "Escape", page: "Screen", does: "Clear the selection" },
  next: { key: "J", page: "Review", does: "Next group or deviation" },
  previous: { key: "K", page: "Review", does: "Previous group or deviation" },
  entries: { key: "E", page: "Review", does: "Whole group, or entry by entry" },
  approve: { key: "Y", page: "Review", does: "Approve" },
  reject: { key: "N", page: "Review", does: "Reject, with a reason" },
  undo: { key: "U", page: "Review", does: "Undo the verdict" },
  comment: { key: "C", page: "Review", does: "Comment" },
  nextOccurrence: { key: "]", page: "Review", does: "Next occurrence" },
  previousOccurrence: { key: "[", page: "Review", does: "Previous occurrence" },
  filter: { key: "F", page: "Review", does: "Filter the queue" },
  pendingOnly: { key: "P", page: "Review", does: "Only what is pending, or all" },
  nextGolden: { key: "J", page: "Goldens", does: "Next screen" },
  previousGolden: { key: "K", page: "Goldens", does: "Previous screen" },
  side: { key: "S", page: "Goldens", does: "Side by side" },
  swipe: { key: "W", page: "Goldens", does: "Swipe" },
  onion: { key: "O", page: "Goldens", does: "Onion skin" },
  diff: { key: "D", page: "Goldens", does: "Diff" },
  text: { key: "T", page: "Goldens", does: "Bytes, or a page's text" },
  nextChange: { key: "]", page: "Goldens", does: "Zoom to the next change" },
  previousChange: { key: "[", page: "Goldens", does: "Zoom to the previous change" },
  outlines: { key: "H", page: "Goldens", does: "Show or hide the outlines" },
  zoomIn: { key: "+", page: "Goldens", does: "Zoom in" },
  zoomOut: { key: "-", page: "Goldens", does: "Zoom out" },
  fit: { key: "0", page: "Goldens", does: "Fit" },
  ignore: { key: "I", page: "Goldens", does: "Edit the regions to ignore" },
  accept: { key: "A", page: "Goldens", does: "Accept the difference" },
  nextInFlow: { key: "J", page: "Flow", does: "Next screen" },
  previousInFlow: { key: "K", page: "Flow", does: "Previous screen" },
};
export type Shortcut = keyof typeof SHORTCUTS;

const TAKES_KEYS =
  "input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [role=dialog]";

export function useShortcut(name: Shortcut, handler: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== SHORTCUTS[name].key.toLowerCase()) return;
    // Many keyboards type `/`, `?` and the brackets with AltGr, which Windows reports as Ctrl+Alt.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
    event.preventDefault();
    handler(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
