import { fold, type ScreenEntry } from "@screens/model";

export const FILTERS: { name: string; label: string; keeps: (screen: ScreenEntry) => boolean }[] = [
  {
    name: "pending",
    label: "With pending deviations",
    keeps: (screen) => screen.pendingDeviations > 0,
  },
  { name: "outdated", label: "Spec out of date", keeps: (screen) => screen.spec === "outdated" },
  {
    name: "unresolved",
    label: "With unresolved items",
    keeps: (screen) => screen.counts.unresolved > 0,
  },
  { name: "unreferenced", label: "Nothing refers to it", keeps: (screen) => screen.unreferenced },
  { name: "critical", label: "Critical", keeps: (screen) => screen.critical },
  { name: "literal", label: "Literal", keeps: (screen) => screen.mode === "literal" },
  { name: "modernized", label: "Modernized", keeps: (screen) => screen.mode === "modernized" },
  { name: "excluded", label: "Excluded", keeps: (screen) => screen.mode === "excluded" },
  {
    name: "no-screenshot",
    label: "Without a screenshot",
    keeps: (screen) => !screen.hasScreenshot,
  },
];

export const COLUMNS: {
  name: string;
  numeric?: boolean;
  of: (screen: ScreenEntry) => string | number;
}[] = [
  { name: "Id", of: (screen) => screen.id },
  { name: "Screen", of: (screen) => screen.name },
  { name: "Title", of: (screen) => screen.title ?? "" },
  { name: "File", of: (screen) => screen.at.file },
  { name: "Kind", of: (screen) => screen.kind },
  { name: "Mode", of: (screen) => screen.mode ?? "" },
  { name: "Spec", of: (screen) => (screen.spec === "none" ? "" : screen.spec) },
  { name: "Controls", numeric: true, of: (screen) => screen.counts.controls },
  { name: "Fields", numeric: true, of: (screen) => screen.counts.fields },
  { name: "Unresolved", numeric: true, of: (screen) => screen.counts.unresolved },
  { name: "Pending", numeric: true, of: (screen) => screen.pendingDeviations },
];

export function isNamed({ id, name, legacyName, title, at }: ScreenEntry, text: string): boolean {
  return fold(`${id}\n${name}\n${legacyName}\n${title ?? ""}\n${at.file}`).includes(fold(text));
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** `order` is a column's name, with a minus in front for descending. */
export function sorted(screens: ScreenEntry[], order: string | undefined): ScreenEntry[] {
  const column = COLUMNS.find(({ name }) => order === name || order === `-${name}`);
  if (!column) return screens;
  const direction = order === column.name ? 1 : -1;
  return screens.toSorted(
    (a, b) => direction * collator.compare(String(column.of(a)), String(column.of(b))),
  );
}
