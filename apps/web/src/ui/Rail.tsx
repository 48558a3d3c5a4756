import "./Rail.css";
import type { ReactNode } from "react";

/** The list at the left of a page. Its parent has the class `railed`. */
export function Rail({
  title,
  summary,
  tools,
  children,
}: {
  title: string;
  summary: string;
  tools: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="fill rail">
      <div className="rail-head stack">
        <div className="row">
          <h1 className="grow">{title}</h1>
          <span className="muted">{summary}</span>
        </div>
        {tools}
      </div>
      {children}
    </div>
  );
}
