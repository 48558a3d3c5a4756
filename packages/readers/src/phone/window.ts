import { type Location, tally, type Widget } from "@screens/model";

export const COLUMN = { kind: "stack", direction: "column" } as const;
export const ROW = { kind: "stack", direction: "row", align: "center" } as const;
export const PHONE = { width: 360, height: 720 };

/** A phone screen: its title and actions make the bar at the top, and its content fills the rest. */
export function phoneWindow(legacyClass: string, at: Location, size = PHONE): Widget {
  return {
    id: legacyClass,
    role: "window",
    legacyClass,
    at,
    bounds: { x: 0, y: 0, ...size },
    layout: COLUMN,
    children: [],
  };
}

/** Gives out ids that are unique in one screen. */
export class WidgetIds {
  readonly #counts = new Map<string, number>();

  claim(wanted: string): string {
    const count = tally(this.#counts, wanted);
    return count === 1 ? wanted : `${wanted}~${count}`;
  }
}

export function hexColor(channels: readonly number[]): string {
  const hex = channels.map((channel) =>
    Math.round(Math.min(1, Math.max(0, channel || 0)) * 255)
      .toString(16)
      .padStart(2, "0"),
  );
  return `#${hex.join("")}`.replace(/(?<=^.{7})ff$/, "");
}
