import type { Comparison, GoldenDetail } from "@screens/model";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

const COMPARISONS: Record<Comparison, string> = {
  bytes: "The bytes that the terminal was sent",
  cells: "The character and the look of each cell",
  pixels: "Pixels",
  contract: "Contract: the page must have the spec's texts, fields and actions",
};

const VARIABLE = /"\$([A-Z_]+)"/;

export function Command({ label, text }: { label: string; text: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();
  const variable = VARIABLE.exec(text)?.[1];
  const copy = async (): Promise<void> => {
    // A page that is served over plain HTTP to another machine has no clipboard.
    if (code.current) getSelection()?.selectAllChildren(code.current);
    if (!isSecureContext) return;
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  return (
    <div className="command row">
      <span className="muted small">{label}</span>
      <code ref={code} className="grow">
        {text}
      </code>
      {variable && <small className="muted small">Set {variable} first</small>}
      <IconButton
        icon={copied === text ? Check : Copy}
        label={copied === text ? "Copied" : "Copy the command"}
        onClick={() => void copy()}
      />
    </div>
  );
}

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
