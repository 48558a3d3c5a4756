import type { Location } from "@screens/model";
import type { ReactNode } from "react";
import { useSourceText } from "../data/queries.ts";
import { Code } from "../ui/Code.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";

export function Source({
  name,
  sources,
  at,
  onOpen,
}: {
  name: string;
  sources: string[];
  at: Location;
  onOpen: (file: string) => void;
}): ReactNode {
  const index = sources.indexOf(at.file);
  const query = useSourceText(name, Math.max(0, index));
  if (index < 0)
    return (
      <Empty title={`${at.file}:${at.line}`}>
        This file is not one that the screen was read from.
      </Empty>
    );
  return (
    <>
      <select
        className="source-picker"
        aria-label="Source file"
        value={sources[index]}
        onChange={({ target }) => onOpen(target.value)}
      >
        {sources.map((file) => (
          <option key={file}>{file}</option>
        ))}
      </select>
      <Loaded query={query} what="the source">
        {({ file, text }) => <Code key={file} label="Source" text={text} line={at.line} />}
      </Loaded>
    </>
  );
}
