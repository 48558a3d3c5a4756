import "./Callout.css";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { plain: Info, warn: TriangleAlert, bad: CircleAlert };

export function Callout({
  tone = "plain",
  children,
}: {
  tone?: keyof typeof ICONS;
  children: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`callout ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon />
      <div className="stack grow">{children}</div>
    </div>
  );
}

/** One of our own messages, whose `commands` are set as code. */
export function Sentence({ text }: { text: string }): ReactNode {
  return (
    <p className="sentence">
      {text
        .split("`")
        .map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </p>
  );
}
