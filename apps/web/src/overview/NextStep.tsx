import { counted, type Generated, type Status, type Step } from "@screens/model";
import { ArrowRight, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useAction, useInventory, useSession } from "../data/queries.ts";
import { DecisionSummary } from "../mode/DecisionSummary.tsx";
import { Button } from "../ui/Button.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { Failure } from "../ui/Failure.tsx";
import { ForOwner } from "../ui/Writable.tsx";

const HEADLINES: Record<Step, string> = {
  scan: "Find the screens",
  decide: "Choose how the screens are translated",
  confirm: "Confirm the decision",
  generate: "Generate the specs",
  review: "Review the deviations",
  resolve: "Something needs your decision",
  wait: "Checking that the specs still hold",
  handoff: "The Inspector may start",
};

/** Where the status words a step for a terminal, this says it for the page. By blocker code. */
const EXPLANATIONS = new Map([
  ["not-scanned", "The sources are only read. Nothing outside `_reversa_sdd` is ever written."],
  [
    "no-decision",
    "Compare literal, modernized and hybrid on your own screens. Nothing is chosen for you.",
  ],
  [
    "not-generated",
    "Writes a spec for each screen, and lists each way in which it differs from the legacy.",
  ],
  ["pending-deviations", "The handoff waits until each difference from the legacy has a verdict."],
]);

/** What the status tells a terminal to do, and the button beside it does here. */
const BUTTONS_JOB = / Run `generate`\.$/;

function explain({ blockers: [blocker], next, phase, screens }: Status): string {
  if (next.step === "resolve") return "Settle what is listed below, and the work goes on.";
  if (blocker)
    return screens === 0 && next.step === "generate"
      ? "No screen was found (EC-16). Recording that opens the handoff."
      : (EXPLANATIONS.get(blocker.code) ?? next.message.replace(BUTTONS_JOB, ""));
  if (phase === "skipped")
    return "This project has no user interface, and the decision file says so.";
  return "The mode is confirmed, the specs are current and every deviation is settled. The Inspector, Reversa's next agent, reads them from `migration/target_screens.md`.";
}

export function NextStep({ status }: { status: Status }): ReactNode {
  const activity = useSession().data?.activity;
  const scan = useAction((source) => source.scan({}));
  const confirm = useAction((source) => source.confirm());
  const generate = useAction((source, force: boolean) => source.generate({ force }));
  const { step } = status.next;
  const noInterface = status.screens === 0 && step === "generate";
  const buttons: Record<Step, ReactNode> = {
    scan: (
      <Button primary busy={scan.isPending || Boolean(activity)} onClick={() => scan.mutate()}>
        {activity ?? "Scan the sources"}
      </Button>
    ),
    decide: (
      <Link className="button primary" to="/mode">
        Choose a mode <ArrowRight />
      </Link>
    ),
    confirm: (
      <Button primary busy={confirm.isPending} onClick={() => confirm.mutate()}>
        Confirm the decision
      </Button>
    ),
    generate: (
      <Button primary busy={generate.isPending} onClick={() => generate.mutate(false)}>
        {noInterface ? "Record that there is none" : "Generate specs"}
      </Button>
    ),
    review: (
      <Link className="button primary" to="/review">
        Review {counted(status.deviations.pending, "deviation")} <ArrowRight />
      </Link>
    ),
    resolve: null,
    wait: null,
    handoff: null,
  };
  const skipped = status.phase === "skipped" && status.ready;
  return (
    <section className="next-step stack" aria-live="polite">
      <div className="row">
        {status.ready && <CircleCheck className="next-step-done" />}
        <div className="grow">
          <h2>
            {skipped
              ? "No screens to translate: the Inspector may start"
              : noInterface
                ? "This project has no user interface"
                : HEADLINES[step]}
          </h2>
          <div className="muted">
            <Sentence text={explain(status)} />
          </div>
        </div>
        {step === "review"
          ? buttons.review
          : buttons[step] && <ForOwner to="take this step">{buttons[step]}</ForOwner>}
      </div>
      {step === "confirm" && <DecisionOnDisk />}
      <Failure error={scan.error ?? confirm.error} />
      <Failure error={generate.error} onForce={() => generate.mutate(true)} />
      {generate.data && <Changes generated={generate.data} />}
    </section>
  );
}

function DecisionOnDisk(): ReactNode {
  const decision = useInventory().data?.decision;
  return (
    decision && (
      <Callout>
        <DecisionSummary decision={decision} />
        <Link to="/mode">Choose differently</Link>
      </Callout>
    )
  );
}

const NAMES_SHOWN = 8;

function Changes({ generated: { changes, notices } }: { generated: Generated }): ReactNode {
  const { unchanged, ...lists } = changes;
  return (
    <Callout>
      {Object.entries(lists).map(
        ([change, names]) =>
          names.length > 0 && (
            <p key={change}>
              <strong>
                {counted(names.length, "spec")} {change}:
              </strong>{" "}
              {names.slice(0, NAMES_SHOWN).join(", ")}
              {names.length > NAMES_SHOWN && ` and ${names.length - NAMES_SHOWN} more`}
            </p>
          ),
      )}
      {unchanged > 0 && <p>{counted(unchanged, "spec")} unchanged.</p>}
      {notices.map(({ message }) => (
        <Sentence key={message} text={message} />
      ))}
    </Callout>
  );
}
