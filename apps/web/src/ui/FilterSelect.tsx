import type { ReactNode } from "react";
import { useAddress } from "../shell/address.ts";

/** Keeps its choice in the URL, under `name`. */
export function FilterSelect({
  label,
  name,
  options,
}: {
  label: string;
  name: string;
  options: readonly { value: string; label: string; count?: number }[];
}): ReactNode {
  const [read, change] = useAddress();
  return (
    <select
      aria-label={label}
      value={read(name) ?? ""}
      onChange={({ target }) => change({ [name]: target.value })}
    >
      {options.map(({ value, label, count }) => (
        <option key={value} value={value}>
          {count === undefined ? label : `${label} (${count})`}
        </option>
      ))}
    </select>
  );
}
