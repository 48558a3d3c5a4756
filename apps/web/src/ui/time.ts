const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A time that someone else wrote may be in any form, and is then shown as it is. */
export function formatTime(text: string): string {
  const time = Date.parse(text);
  return Number.isNaN(time) || !text.includes("T") ? text : format.format(time);
}
