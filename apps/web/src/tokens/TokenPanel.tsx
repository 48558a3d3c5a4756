import { counted, type TokenUse } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { fontOf } from "../preview/target/target-context.ts";
import { APPROVAL_TONES } from "../screen/findings.ts";
import { screenAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

const MEANINGS = {
  matched: "The design system has this value, so the specs use its name.",
  derived: "The design system has no token of this value, so it is in tokens-derived.md.",
  unused: "The design system defines it, and no generated spec uses it.",
};

export function standingOf({ derived, usedBy }: TokenUse): keyof typeof MEANINGS {
  if (usedBy.length === 0 && !derived) return "unused";
  return derived ? "derived" : "matched";
}

export function Standing({ token }: { token: TokenUse }): ReactNode {
  const standing = standingOf(token);
  return <Badge tone={standing === "matched" ? "good" : "plain"}>{standing}</Badge>;
}

export function Specimen({ token: { category, value } }: { token: TokenUse }): ReactNode {
  return (
    <span className={`specimen specimen-${category}`} aria-hidden>
      {category === "color" && <span style={{ backgroundColor: value }} />}
      {category === "spacing" && <span style={{ width: value }} />}
      {category === "typography" && (
        <span className="clip" style={fontOf(value)}>
          Order total 1,234.50
        </span>
      )}
      {category === "other" && <code className="clip">{value}</code>}
    </span>
  );
}

export function TokenPanel({ token }: { token: TokenUse }): ReactNode {
  const { name, value, usedBy, deviation } = token;
  return (
    <section className="fill token-panel" aria-label="The chosen token">
      <div className="stack padded">
        <h2>{name}</h2>
        <Specimen token={token} />
        <p className="muted">{MEANINGS[standingOf(token)]}</p>
        <dl className="facts">
          <dt>Value</dt>
          <dd>
            <code>{value}</code>
          </dd>
          {deviation && (
            <>
              <dt>Deviation</dt>
              <dd className="row">
                <Link to={`/review?${new URLSearchParams({ entry: deviation.id })}`}>
                  {deviation.id}
                </Link>
                <Badge tone={APPROVAL_TONES[deviation.approval]}>{deviation.approval}</Badge>
              </dd>
            </>
          )}
        </dl>
        {usedBy.length > 0 && <h3>Used in {counted(usedBy.length, "spec")}</h3>}
      </div>
      {usedBy.length > 0 && (
        <VirtualList label="Where it is used" items={usedBy} rowHeight={32}>
          {(screen) => (
            <Link className="list-row" to={screenAddress(screen)}>
              <span className="clip">{screen}</span>
            </Link>
          )}
        </VirtualList>
      )}
    </section>
  );
}
