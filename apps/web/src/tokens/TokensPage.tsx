import "./TokensPage.css";
import { counted, fold, type TokenUse } from "@screens/model";
import { Palette, SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { useTokens } from "../data/queries.ts";
import { useAddress } from "../shell/address.ts";
import { Empty } from "../ui/Empty.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useSize } from "../ui/size.ts";
import { VirtualList } from "../ui/VirtualList.tsx";
import { Specimen, Standing, standingOf, TokenPanel } from "./TokenPanel.tsx";

const CARD = { width: 185, height: 148 };
const CATEGORIES = [
  { value: "color", label: "Colours" },
  { value: "typography", label: "Type" },
  { value: "spacing", label: "Spacing" },
  { value: "other", label: "Other" },
];
const STANDINGS = [
  { value: "", label: "Matched and derived" },
  { value: "matched", label: "Matched in the design system" },
  { value: "derived", label: "Derived from the legacy" },
  { value: "unused", label: "Used by no spec" },
];

export function TokensPage(): ReactNode {
  return (
    <Loaded query={useTokens()} what="the tokens">
      {(tokens) =>
        tokens.length > 0 ? (
          <Tokens tokens={tokens} />
        ) : (
          <Empty icon={Palette} title="No spec uses a token yet">
            Colours, type and spacing appear here once specs that use them are generated. A literal
            terminal screen uses none. The <Link to="/">overview</Link> has the next step.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Tokens({ tokens }: { tokens: TokenUse[] }): ReactNode {
  const [read, change] = useAddress();
  const words = read("q") ?? "";
  const standing = read("show") ?? "";
  const found = useMemo(
    () =>
      tokens
        .filter((token) => !standing || standingOf(token) === standing)
        .filter(({ name, value }) => fold(`${name}\n${value}`).includes(fold(words.trim())))
        .sort((left, right) => right.usedBy.length - left.usedBy.length),
    [tokens, standing, words],
  );
  const categories = CATEGORIES.map((each) => ({
    ...each,
    tokens: found.filter(({ category }) => category === each.value),
  })).filter((each) => each.tokens.length > 0);
  const category = categories.find(({ value }) => value === read("category")) ?? categories[0];
  const shown = category?.tokens ?? [];
  const current = shown.find(({ name }) => name === read("token")) ?? shown[0];
  return (
    <div className="fill">
      <div className="bar">
        <h1 className="unseen">Tokens</h1>
        <FindBox label="Find a name or value" />
        <select
          aria-label="Show"
          value={standing}
          onChange={({ target }) => change({ show: target.value })}
        >
          {STANDINGS.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <output className="muted grow">{counted(found.length, "token")}, most used first</output>
        {category && (
          <Segmented
            label="Category"
            value={category.value}
            options={categories.map((each) => ({
              value: each.value,
              label: `${each.label} (${each.tokens.length})`,
            }))}
            onChange={(value) => change({ category: value, token: null })}
          />
        )}
      </div>
      {current ? (
        <div className="tokens">
          <Cards tokens={shown} current={current} onChoose={(token) => change({ token })} />
          <TokenPanel key={current.name} token={current} />
        </div>
      ) : (
        <Empty icon={SearchX} title="No token fits">
          Change the words or the filter.
        </Empty>
      )}
    </div>
  );
}

function Cards({
  tokens,
  current,
  onChoose,
}: {
  tokens: TokenUse[];
  current: TokenUse;
  onChoose: (name: string) => void;
}): ReactNode {
  const [measure, { width }] = useSize();
  const least = current.category === "typography" ? CARD.width * 1.5 : CARD.width;
  const across = Math.max(1, Math.floor(width / least));
  const rows = Array.from({ length: Math.ceil(tokens.length / across) }, (_, row) =>
    tokens.slice(row * across, (row + 1) * across),
  );
  const reveal = Math.floor(tokens.indexOf(current) / across);
  return (
    <div ref={measure} className="fill">
      {width > 0 && (
        <VirtualList label="Tokens" items={rows} rowHeight={CARD.height} reveal={reveal}>
          {(row) => (
            <div
              className="gallery-row"
              style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}
            >
              {row.map((token) => (
                <button
                  key={token.name}
                  type="button"
                  className="card token-card"
                  aria-pressed={token === current}
                  title={`${token.name}: ${token.value}`}
                  onClick={() => onChoose(token.name)}
                >
                  <Specimen token={token} />
                  <strong className="clip">{token.name}</strong>
                  <span className="row">
                    <span className="clip grow muted small">
                      {counted(token.usedBy.length, "spec")}
                    </span>
                    <Standing token={token} />
                  </span>
                </button>
              ))}
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}
