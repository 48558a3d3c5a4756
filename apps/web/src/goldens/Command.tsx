import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { IconButton } from "../ui/Button.tsx";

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
