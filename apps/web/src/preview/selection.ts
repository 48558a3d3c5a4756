import { createContext, use, useState } from "react";

export interface Selection {
  /** The legacy id of the chosen control. Tabs and menus open to show it. */
  control?: string;
  /** Its label, or the field that it labels. */
  partner?: string;
  showHidden?: boolean;
}

export const SelectionContext = createContext<Selection>({});

/** The page on view: the one that holds the selection, else the one last shown or picked. */
export function useActivePage(holder: number, initial: number): [number, (page: number) => void] {
  const { control } = use(SelectionContext);
  const [shown, setShown] = useState({ page: holder >= 0 ? holder : initial, control });
  if (shown.control !== control) setShown({ page: holder >= 0 ? holder : shown.page, control });
  return [shown.page, (page) => setShown({ page, control })];
}

/** The value of a control's `data-lit`. */
export function litOf(
  id: string | null,
  { control, partner }: Selection,
): "chosen" | "partner" | undefined {
  return id === control ? "chosen" : id === partner ? "partner" : undefined;
}
