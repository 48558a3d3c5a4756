import "./ModePage.css";
import type { Modes } from "@screens/model";
import { Signpost } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useInventory, useModes, useScreen, useStatus } from "../data/queries.ts";
import { screenAddress, useAddress } from "../shell/address.ts";
import { Button } from "../ui/Button.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded, Loading, Spinner } from "../ui/Loaded.tsx";
import { ForOwner } from "../ui/Writable.tsx";
import { DecisionForm } from "./DecisionForm.tsx";
import { DecisionSummary } from "./DecisionSummary.tsx";
import { ModeCard, OtherCard } from "./ModeCard.tsx";
import type { Choice } from "./plan.ts";
import { OutsideTheTable, TargetPicker } from "./TargetPicker.tsx";

export function ModePage(): ReactNode {
  const [read] = useAddress();
  const { data: status } = useStatus();
  const inventory = useInventory();
  const target = read("target");
  const atOnce = useModes({ target, counts: "no" });
  const withCounts = useModes({ target });
  const query = withCounts.isPlaceholderData || withCounts.isPending ? atOnce : withCounts;
  if (status?.phase === "new") return <Loading>Waiting for the scan to end…</Loading>;
  if (status?.phase === "skipped" || status?.origin === "none")
    return <Empty title="There is no mode to choose">This project has no user interface.</Empty>;
  if (inventory.data?.screens === 0) {
    return (
      <Empty title="There are no screens to choose a mode for">
        {query.data?.decision && <DecisionSummary decision={query.data.decision} />}A mode is chosen
        on the legacy's source, and this folder holds none of its screens.
      </Empty>
    );
  }
  if (status?.confidence === "ambiguous" && !status.mode) {
    return (
      <Empty icon={Signpost} title="Choose the source platform first">
        The sources hold more than one. Settle it in the <Link to="/">overview</Link>.
      </Empty>
    );
  }
  return (
    <Loaded query={query} what="the modes">
      {(modes) => <Chooser modes={modes} stale={query.isPlaceholderData} />}
    </Loaded>
  );
}

function SampleLink({ screen, target }: { screen: string; target: string }): ReactNode {
  const name = useScreen(screen, { mode: "modernized", target }).data?.entry?.name;
  return (
    name && (
      <>
        The pictures show{" "}
        <Link to={`${screenAddress(name)}?${new URLSearchParams({ mode: "modernized", target })}`}>
          {name}
        </Link>
        .
      </>
    )
  );
}

const CHOICES: Choice[] = ["literal", "modernized", "hybrid", "other"];

function Chooser({ modes, stale }: { modes: Modes; stale: boolean }): ReactNode {
  const [read, change] = useAddress();
  const { target, pair, refusal, decision, options } = modes;
  const choice = CHOICES.find((each) => each === read("choice"));
  const choose = (chosen: Choice): void => change({ choice: chosen });
  return (
    <div className="page mode-page">
      <div className="stack">
        <div className="row">
          <div className="grow">
            <h1>How should the screens be translated?</h1>
            <p className="muted">
              Every mode keeps the legacy's text as it is. What differs is the layout, and how
              parity is tested.{" "}
              {target && pair && modes.sampleScreen && (
                <SampleLink screen={modes.sampleScreen} target={target} />
              )}
            </p>
          </div>
          {stale && <Spinner />}
          <TargetPicker modes={modes} onChange={(slug) => change({ target: slug, choice: null })} />
        </div>
        {decision && (
          <Callout>
            <DecisionSummary decision={decision} />
          </Callout>
        )}
        {!target && (
          <div className="card mode-target">
            <Empty
              icon={Signpost}
              title="Where are the screens going?"
              action={
                <div className="row wrap">
                  {modes.targets
                    .filter(({ supported }) => supported)
                    .map(({ slug, label }) => (
                      <Button key={slug} onClick={() => change({ target: slug })}>
                        {label}
                      </Button>
                    ))}
                </div>
              }
            >
              Choose the target platform, and each mode is shown on one of your own screens.
            </Empty>
          </div>
        )}
        {target && !pair && (
          <Callout tone="warn">
            {modes.enables ? (
              <p>
                This pair is outside the table (EC-01). Enable it, which adds a row to your config,
                or go on with raw prose for a person to complete.
              </p>
            ) : (
              refusal && <Sentence text={refusal.message} />
            )}
            <div className="row wrap">
              <ForOwner to="enable a pair or choose raw prose">
                <OutsideTheTable target={target} enables={modes.enables} />
              </ForOwner>
            </div>
          </Callout>
        )}
        {target && pair && (
          <>
            <div className="mode-cards" role="radiogroup" aria-label="Mode">
              {options.map((option) => (
                <ModeCard
                  key={option.mode}
                  option={option}
                  target={target}
                  sample={modes.sampleScreen}
                  chosen={choice === option.mode}
                  onChoose={() => choose(option.mode)}
                />
              ))}
              <OtherCard chosen={choice === "other"} onChoose={() => choose("other")} />
            </div>
            {choice && (
              <ForOwner to="record the decision">
                <DecisionForm choice={choice} pair={pair} decision={decision} />
              </ForOwner>
            )}
          </>
        )}
      </div>
    </div>
  );
}
