import type { GoldenDetail } from "@screens/model";
import { FileUp, Info } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "../data/queries.ts";
import { REPORT } from "../data/report-transport.ts";
import { screenAddress } from "../shell/address.ts";
import { IconButton } from "../ui/Button.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { Failure } from "../ui/Failure.tsx";
import { FileButton, PICTURE_TYPES } from "../ui/FileButton.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Writable } from "../ui/Writable.tsx";
import { Accept } from "./Accept.tsx";
import { Command } from "./Command.tsx";
import { FactsDialog } from "./FactsDialog.tsx";
import { Marks } from "./GoldenList.tsx";
import { usePair } from "./pair.tsx";
import { Views } from "./Views.tsx";

export function GoldenPanel({ golden }: { golden: GoldenDetail }): ReactNode {
  const { id, name, state, commands } = golden;
  const pair = usePair(golden);
  const [dragging, setDragging] = useState(false);
  const [showsFacts, setShowsFacts] = useState(false);
  const save = useAction((source, file: File) => source.saveGolden(id, file));
  const isObsolete = state === "obsolete";
  const needsCapture = state === "stale" || (state === "missing" && golden.outcome !== "differs");

  const onDragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (isObsolete || REPORT) event.dataTransfer.dropEffect = "none";
    else setDragging(true);
  };
  const onDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    setDragging(false);
    save.mutate(file);
  };
  return (
    <section className="fill golden" aria-label={name} onDragOver={onDragOver} onDrop={onDrop}>
      <div className="golden-heading stack">
        <div className="row">
          <h2 className="clip">
            {isObsolete ? name : <Link to={screenAddress(name)}>{name}</Link>}
          </h2>
          <Marks entry={golden} />
          <span className="grow" />
          <IconButton icon={Info} label="About this golden" onClick={() => setShowsFacts(true)} />
          <Writable>
            {!isObsolete && (
              <FileButton
                accept={golden.surface === "terminal" ? undefined : PICTURE_TYPES}
                busy={save.isPending}
                onChoose={(file) => save.mutate(file)}
              >
                <FileUp /> {state === "missing" ? "Add golden" : "Replace golden"}
              </FileButton>
            )}
            <Accept golden={golden} />
          </Writable>
        </div>
        <div className="muted" role="status">
          <Sentence text={golden.summary ?? unverified(golden)} />
        </div>
        {state === "stale" && (
          <Callout tone="warn">
            The screen's source has changed since this golden was recorded. Capture it again.
          </Callout>
        )}
        {golden.missingFonts.length > 0 && (
          <Callout tone="warn">
            Captured without these fonts, so its text may look different:{" "}
            {golden.missingFonts.join(", ")}.
          </Callout>
        )}
        <Failure error={save.error} />
      </div>
      <Loaded query={pair} what="the pictures">
        {(sides) => <Views golden={golden} pair={sides} />}
      </Loaded>
      {commands && (
        <div className="golden-footer">
          {needsCapture ? (
            <Command label="Capture the legacy" text={commands.capture} />
          ) : (
            <Command label="Verify the new system" text={commands.verify} />
          )}
        </div>
      )}
      {dragging && (
        <div className="golden-drop" onDragLeave={() => setDragging(false)}>
          Drop to make it the golden of {name}.{golden.file && " The present one is backed up."}
        </div>
      )}
      {showsFacts && <FactsDialog golden={golden} onClose={() => setShowsFacts(false)} />}
    </section>
  );
}

function unverified({ state }: GoldenDetail): string {
  if (state === "obsolete")
    return "No screen has this name. Rename the file in `screens/golden/` after its screen, or delete it.";
  if (state === "missing") return "Nothing records yet what the legacy really showed here.";
  return "The new system has not been compared with this golden, so the spec's rendering stands beside it.";
}
