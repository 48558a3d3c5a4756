import "./typeface.css";

const STAND_INS: [RegExp, string][] = [
  [/courier|consol|mono|fixedsys|terminal/i, '"Courier New", "Liberation Mono", monospace'],
  [/times|georgia|roman|garamond|^ms serif/i, '"Times New Roman", "Liberation Serif", serif'],
  [/verdana/i, '"DejaVu Sans", sans-serif'],
  [/narrow|condensed/i, '"Liberation Sans Narrow", sans-serif'],
  [/ms sans serif|ms shell dlg$/i, '"Microsoft Sans Serif", "Narrowed Sans", sans-serif'],
  [/tahoma|segoe|calibri|shell dlg 2/i, '"Narrowed Sans", sans-serif'],
];

/** A family, then stand-ins of about its width, so that text fits where the font is missing. */
export function fontStack(family: string): string {
  if (/^(sans-serif|system-ui)$/.test(family)) return "var(--sans)";
  const standIns = STAND_INS.find(([pattern]) => pattern.test(family))?.[1];
  return `${JSON.stringify(family)}, ${standIns ?? 'Arial, "Liberation Sans", sans-serif'}`;
}
