import "./OverviewPage.css";
import type { Status } from "@screens/model";
import type { ReactNode } from "react";
import { useInventory, useStatus } from "../data/queries.ts";
import { FirstScan, useIsFirstScan } from "../shell/FirstScan.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { ForOwner, Writable } from "../ui/Writable.tsx";
import { Blockers } from "./Blockers.tsx";
import { Glimpse } from "./Glimpse.tsx";
import { NextStep } from "./NextStep.tsx";
import { Platform } from "./Platform.tsx";
import { Regenerate } from "./Regenerate.tsx";
import { Report } from "./Report.tsx";
import { SinceGeneration } from "./SinceGeneration.tsx";
import { Steps } from "./Steps.tsx";

export function OverviewPage(): ReactNode {
  return (
    <Loaded query={useStatus()} what="the project">
      {(status) => <Overview status={status} />}
    </Loaded>
  );
}

function Overview({ status }: { status: Status }): ReactNode {
  const { data: inventory } = useInventory();
  const isFirstScan = useIsFirstScan();
  return (
    <div className="page">
      <div className="stack overview">
        <h1 className="unseen">Overview of {status.project}</h1>
        <div className="card">
          <NextStep status={status} />
          <Steps status={status} />
        </div>
        <Blockers status={status} inventory={inventory} />
        {inventory && <SinceGeneration changes={inventory.changes} />}
        {isFirstScan && (
          <section className="card first-scan">
            <FirstScan />
          </section>
        )}
        {inventory && inventory.screens > 0 && <Glimpse inventory={inventory} />}
        <div className="overview-columns">
          {inventory?.detection && <Platform detection={inventory.detection} />}
          {inventory?.detection && <Inputs status={status} />}
        </div>
        {inventory && inventory.screens > 0 && (
          <Writable>
            <Report />
          </Writable>
        )}
        <ForOwner
          to={
            status.phase === "generated" ? "scan again, regenerate or change the mode" : undefined
          }
        >
          <Regenerate offered={status.phase === "generated"} />
        </ForOwner>
      </div>
    </div>
  );
}

function Inputs({ status }: { status: Status }): ReactNode {
  const { inputs, proposedTarget, proposedTargetSource: source } = status;
  return (
    <section className="card padded stack">
      <h2>From Reversa's other agents</h2>
      <dl className="facts">
        <dt>Proposed target</dt>
        <dd>
          {proposedTarget ?? "None"} {status.framework && `(${status.framework})`}
          {source && (
            <p className="muted small">
              “{source.text}” in {source.file}:{source.line}
            </p>
          )}
        </dd>
        <dt>UI inventory entries</dt>
        <dd>{inputs.uiInventoryEntries ?? "None"}</dd>
        <dt>Design tokens</dt>
        <dd>{inputs.tokens ?? "None"}</dd>
      </dl>
      {status.notices.map(({ message }) => (
        <Callout key={message}>
          <Sentence text={message} />
        </Callout>
      ))}
    </section>
  );
}
