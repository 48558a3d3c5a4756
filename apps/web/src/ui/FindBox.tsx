import { type ReactNode, useState } from "react";
import { useAddress } from "../shell/address.ts";

/** A search field that keeps its words in the URL, as `q`. */
export function FindBox({ label }: { label: string }): ReactNode {
  const [read, change] = useAddress();
  // The URL changes a moment after a key is pressed, which is too late for a text field.
  const [words, setWords] = useState(read("q") ?? "");
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={words}
      onChange={({ target }) => {
        setWords(target.value);
        change({ q: target.value });
      }}
    />
  );
}
