import "./Steps.css";
import { counted, type Status } from "@screens/model";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

interface Step {
  name: string;
  done: boolean;
  detail: string;
  /** It never holds the handoff up. */
  optional?: boolean;
  address?: string;
}

function stepsOf(status: Status): Step[] {
  const { phase, deviations, goldens, screens, mode } = status;
  if (phase === "skipped") {
    return [
      { name: "Detect", done: true, detail: "No user interface" },
      ...["Decide", "Generate", "Review", "Goldens"].map((name) => ({
        name,
        done: false,
        optional: true,
        detail: "Skipped",
      })),
      { name: "Handoff", done: status.ready, detail: status.ready ? "Open" : "On hold" },
    ];
  }
  const generated = phase === "generated";
  const specsCurrent = generated && status.next.step !== "generate";
  return [
    {
      name: "Detect",
      address: "/inventory",
      done: phase !== "new" && status.confidence !== "ambiguous",
      detail: screens === null ? "Not yet" : counted(screens, "screen"),
    },
    {
      name: "Decide",
      address: "/mode",
      done: status.confirmed,
      detail: mode ? `${mode}, ${status.target}` : "No mode yet",
    },
    {
      name: "Generate",
      done: specsCurrent,
      detail: specsCurrent ? "Specs written" : generated ? "Out of date" : "No specs yet",
    },
    {
      name: "Review",
      address: "/review",
      done: generated && deviations.pending === 0,
      detail: generated
        ? `${deviations.total - deviations.pending} of ${deviations.total} settled`
        : "Nothing to review yet",
    },
    {
      name: "Goldens",
      address: "/goldens",
      optional: true,
      done: goldens.total > 0 && goldens.present === goldens.total,
      detail: goldens.total > 0 ? `${goldens.present} of ${goldens.total}, optional` : "Optional",
    },
    { name: "Handoff", done: status.ready, detail: status.ready ? "Open" : "On hold" },
  ];
}

export function Steps({ status }: { status: Status }): ReactNode {
  const steps = stepsOf(status);
  const current = steps.find(({ done, optional }) => !done && !optional);
  return (
    <ol className="steps" aria-label="Steps">
      {steps.map((step, index) => (
        <li key={step.name} aria-current={step === current ? "step" : undefined}>
          <span className={`step-mark ${step.done ? "done" : ""}`}>
            {step.done ? <Check aria-label="Done" /> : index + 1}
          </span>
          <div className="grow">
            <strong>{step.address ? <Link to={step.address}>{step.name}</Link> : step.name}</strong>
            <p className="muted small">{step.detail}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
