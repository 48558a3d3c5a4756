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

const POWERSHELL = /^Add-Type /;

function hintFor(command: string): string | undefined {
  const variable = VARIABLE.exec(command)?.[1];
  if (variable) return `Set ${variable} first`;
  return POWERSHELL.test(command)
    ? "In PowerShell. You have 5 s to bring its window forward."
    : undefined;
}

export function Command({ label, text }: { label: string; text: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    // A page that is served over plain HTTP to another machine has no clipboard.
    if (code.current) getSelection()?.selectAllChildren(code.current);
    if (!isSecureContext) return;
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  return (
    <div className="command row">
      <div className="small">
        <strong>{label}</strong>
        <p className="muted">{hintFor(text)}</p>
      </div>
      <code ref={code} className="grow">
        {text}
      </code>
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
