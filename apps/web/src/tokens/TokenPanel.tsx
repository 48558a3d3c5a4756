import { counted, type TokenRow } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePager } from "../data/queries.ts";
import { fontOf } from "../preview/target/target-context.ts";
import { APPROVAL_TONES } from "../screen/findings.ts";
import { screenAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { Sentence } from "../ui/Callout.tsx";
import { PagedList } from "../ui/PagedList.tsx";

const MEANINGS = {
  matched: "The design system has this value, so the specs use its name.",
  derived: "The design system has no token of this value, so it is in `tokens-derived.md`.",
  unused: "The design system defines it, and no generated spec uses it.",
};

export function Standing({ token: { standing } }: { token: TokenRow }): ReactNode {
  return <Badge tone={standing === "matched" ? "good" : "plain"}>{standing}</Badge>;
}

export function Specimen({ token: { category, value } }: { token: TokenRow }): ReactNode {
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

export function TokenPanel({ token }: { token: TokenRow }): ReactNode {
  const { name, value, uses, deviation } = token;
  const more = usePager("uses", { token: name });
  return (
    <section className="fill token-panel" aria-label="The chosen token">
      <div className="stack padded">
        <h2>{name}</h2>
        <Specimen token={token} />
        <div className="muted">
          <Sentence text={MEANINGS[token.standing]} />
        </div>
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
        {uses > 0 && <h3>Used in {counted(uses, "spec")}</h3>}
      </div>
      {uses > 0 && (
        <PagedList
          label="Where it is used"
          page={{ total: uses, rows: [] }}
          more={more}
          rowHeight={32}
        >
          {({ name: screen }) => (
            <Link className="list-row" to={screenAddress(screen)}>
              <span className="clip">{screen}</span>
            </Link>
          )}
        </PagedList>
      )}
    </section>
  );
}
