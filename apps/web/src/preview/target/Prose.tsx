import "./Prose.css";
import { PROSE_SECTIONS, type ProseSection } from "@screens/model";
import type { ReactNode } from "react";

export function Prose({ sections }: { sections: Record<ProseSection, string> }): ReactNode {
  return (
    <div className="prose stack" role="group" aria-label="The spec, in prose" tabIndex={0}>
      {PROSE_SECTIONS.map((section) => (
        <section key={section}>
          <h3>{section}</h3>
          {sections[section].trim() ? (
            <p>{sections[section]}</p>
          ) : (
            <p className="muted">Empty. The handoff waits until someone writes it.</p>
          )}
        </section>
      ))}
    </div>
  );
}
