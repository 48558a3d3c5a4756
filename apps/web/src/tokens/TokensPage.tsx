import "./TokensPage.css";
import {
  counted,
  type Placed,
  TOKEN_FILTERS,
  type TokenRow,
  type TokensView,
} from "@screens/model";
import { Palette, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { type Pager, useList, usePager } from "../data/queries.ts";
import { useAddress } from "../shell/address.ts";
import { Empty } from "../ui/Empty.tsx";
import { FilterSelect } from "../ui/FilterSelect.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { PagedGrid } from "../ui/PagedList.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { Specimen, Standing, TokenPanel } from "./TokenPanel.tsx";

const CARD = { width: 185, height: 148 };
const CATEGORIES = { color: "Colours", typography: "Type", spacing: "Spacing", other: "Other" };

export function TokensPage(): ReactNode {
  const [read] = useAddress();
  const query = {
    q: read("q"),
    show: read("show"),
    category: read("category"),
    around: read("token"),
  };
  const more = usePager("tokens", query);
  return (
    <Loaded query={useList("tokens", query)} what="the tokens">
      {(view) =>
        view.all > 0 ? (
          <Tokens view={view} more={more} />
        ) : (
          <Empty icon={Palette} title="No spec uses a token">
            Colours, type and spacing appear here once specs that use them are generated. A literal
            terminal screen uses none. The <Link to="/">overview</Link> has the next step.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Tokens({ view, more }: { view: TokensView; more: Pager<TokensView> }): ReactNode {
  const [read, change] = useAddress();
  const { categories, category, rows } = view;
  const found = categories.reduce((sum, { count }) => sum + count, 0);
  // A card that was scrolled to is not among the rows until they have been fetched again.
  const [clicked, setClicked] = useState<Placed<TokenRow>>();
  const current =
    [...rows, clicked].find(
      (row) => row && row.name === read("token") && row.category === category,
    ) ?? rows[0];
  const choose = (token: Placed<TokenRow>): void => {
    setClicked(token);
    change({ token: token.name });
  };
  return (
    <div className="fill">
      <div className="bar">
        <h1 className="unseen">Tokens</h1>
        <FindBox label="Find a name or value" />
        <FilterSelect label="Show" name="show" options={TOKEN_FILTERS} />
        <output className="muted grow">{counted(found, "token")}, most used first</output>
        {category && (
          <Segmented
            label="Category"
            value={category}
            options={categories.map((each) => ({
              value: each.value,
              label: `${CATEGORIES[each.value]} (${each.count})`,
            }))}
            onChange={(value) => change({ category: value, token: null })}
          />
        )}
      </div>
      {current ? (
        <div className="tokens">
          <PagedGrid
            label="Tokens"
            page={view}
            more={more}
            cardWidth={category === "typography" ? CARD.width * 1.5 : CARD.width}
            rowHeight={CARD.height}
            reveal={current.index}
          >
            {(token) => (
              <TokenCard
                key={token.name}
                token={token}
                chosen={token.name === current.name}
                onChoose={() => choose(token)}
              />
            )}
          </PagedGrid>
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

function TokenCard({
  token,
  chosen,
  onChoose,
}: {
  token: TokenRow;
  chosen: boolean;
  onChoose: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      className="card token-card"
      aria-pressed={chosen}
      title={`${token.name}: ${token.value}`}
      onClick={onChoose}
    >
      <Specimen token={token} />
      <strong className="clip">{token.name}</strong>
      <span className="row">
        <span className="clip grow muted small">{counted(token.uses, "spec")}</span>
        <Standing token={token} />
      </span>
    </button>
  );
}
