import type { GenerateRequest } from "@screens/model";
import { type ReactNode, useState } from "react";
import { Refusal } from "../data/data-source.ts";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { FormDialog } from "../ui/Dialog.tsx";

type Phase = NonNullable<GenerateRequest["regeneratePhase"]>;

const PHASES = {
  generation: {
    title: "Regenerate the specs",
    moved: "The specs, the deviation log, the inventory and the goldens, with any edits by hand",
    next: "The specs are written again in the same mode. The goldens must be captured again.",
  },
  mode: {
    title: "Start again from the mode",
    moved:
      "The decision, the specs, the deviation log, the inventory and the goldens, with any edits by hand",
    next: "The sources are read again, and the handoff waits until a mode is chosen.",
  },
} satisfies Record<Phase, object>;

/** It stays mounted while there is nothing to regenerate, to say where the backup went. */
export function Regenerate({ offered }: { offered: boolean }): ReactNode {
  const [phase, setPhase] = useState<Phase>();
  const regenerate = useAction(async (source, regeneratePhase: Phase) => {
    try {
      const { notices } = await source.generate({ regeneratePhase });
      return [...notices.map(({ message }) => message), "The specs were written again."].join(" ");
    } catch (error) {
      // Starting from the mode ends by asking for one.
      const asks = error instanceof Refusal && error.problem.code === "no-decision";
      if (asks && regeneratePhase === "mode") return error.message;
      throw error;
    }
  });
  const ask = (chosen: Phase): void => {
    regenerate.reset();
    setPhase(chosen);
  };
  return (
    <>
      {offered && (
        <section className="card padded row">
          <div className="grow">
            <h2>Start again</h2>
            <p className="muted">What is replaced goes to a backup, and verdicts are kept.</p>
          </div>
          <Button onClick={() => ask("generation")}>{PHASES.generation.title}…</Button>
          <Button onClick={() => ask("mode")}>{PHASES.mode.title}…</Button>
        </section>
      )}
      {regenerate.data && (
        <output>
          <Callout>
            <Sentence text={regenerate.data} />
          </Callout>
        </output>
      )}
      {phase && (
        <FormDialog
          valid
          title={PHASES[phase].title}
          submit="Back up and go on"
          action={regenerate}
          onSubmit={() => regenerate.mutate(phase, { onSuccess: () => setPhase(undefined) })}
          onClose={() => setPhase(undefined)}
        >
          <dl className="facts">
            <dt>Backed up</dt>
            <dd>
              {PHASES[phase].moved}. They move to <code>screens/.backup-&lt;time&gt;/</code>.
            </dd>
            <dt>Kept</dt>
            <dd>Verdicts, comments, corrections, your prose and the config.</dd>
            <dt>Then</dt>
            <dd>{PHASES[phase].next}</dd>
          </dl>
        </FormDialog>
      )}
    </>
  );
}
