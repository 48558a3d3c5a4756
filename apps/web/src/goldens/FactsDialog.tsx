import type { Comparison, GoldenDetail } from "@screens/model";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { Command } from "./Command.tsx";

const COMPARISONS: Record<Comparison, string> = {
  bytes: "The bytes that the terminal was sent",
  cells: "The character and the look of each cell",
  pixels: "Pixels",
  contract: "Contract: the page must have the spec's texts, fields and actions",
};

export function FactsDialog({
  golden: { name, file, sha256, reachedBy, comparison, commands },
  onClose,
}: {
  golden: GoldenDetail;
  onClose: () => void;
}): ReactNode {
  const facts = [
    ["File", file ? `screens/golden/${file}` : "None yet"],
    ["SHA-256", sha256],
    ["Reached by", reachedBy],
    ["Compared by", comparison && COMPARISONS[comparison]],
  ].filter(([, value]) => value);
  return (
    <Dialog title={`The golden of ${name}`} wide onClose={onClose}>
      <dl className="facts">
        {facts.flatMap(([term, value]) => [
          <dt key={term}>{term}</dt>,
          <dd key={`${term} value`}>{value}</dd>,
        ])}
      </dl>
      {commands && <Command label="Capture the legacy" text={commands.capture} />}
      {commands && <Command label="Verify the new system" text={commands.verify} />}
    </Dialog>
  );
}
