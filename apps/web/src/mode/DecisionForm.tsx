import type { Decision, Pair, ScreenBrief } from "@screens/model";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { useAction, useList } from "../data/queries.ts";
import { UploadMany } from "../goldens/UploadMany.tsx";
import { Caption } from "../preview/Caption.tsx";
import { ScreenshotUpload } from "../screen/ScreenshotUpload.tsx";
import { Button } from "../ui/Button.tsx";
import { Callout } from "../ui/Callout.tsx";
import { Failure } from "../ui/Failure.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { AssignScreens } from "./AssignScreens.tsx";
import { assignmentsOf, type Choice, planOf } from "./plan.ts";

interface DecisionFormProps {
  choice: Choice;
  pair: Pair;
  decision: Decision | null;
}

export function DecisionForm(props: DecisionFormProps): ReactNode {
  return (
    <Loaded query={useList("briefs", {})} what="the screens">
      {(screens) => <Form screens={screens} {...props} />}
    </Loaded>
  );
}

function Form({
  choice,
  pair,
  decision,
  screens,
}: DecisionFormProps & { screens: ScreenBrief[] }): ReactNode {
  const [assignments, setAssignments] = useState(() => assignmentsOf(decision));
  const [reason, setReason] = useState("");
  const [accepted, setAccepted] = useState(false);
  const { request, approximate, withoutScreenshot, obstacles } = planOf(
    { choice, assignments, reason, accepted },
    screens,
    pair.literal,
  );

  const navigate = useNavigate();
  const decide = useAction((source, force: boolean) =>
    source.decide({ ...request, target: pair.target, force }),
  );
  const send = (force: boolean): void =>
    decide.mutate(force, { onSuccess: () => void navigate("/") });

  const form = useRef<HTMLElement>(null);
  useEffect(() => {
    form.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, [choice]);

  return (
    <section ref={form} className="card padded stack decision-form" aria-label="Your decision">
      {(choice === "hybrid" || choice === "other") && (
        <AssignScreens
          screens={screens}
          assignments={assignments}
          mayExclude={choice === "other"}
          onChange={setAssignments}
        />
      )}
      {approximate.length > 0 && (
        <>
          <div className="row">
            <h2 className="grow">Literal can only be approximate on this target</h2>
            <UploadMany to="capture" example={(withoutScreenshot[0] ?? approximate[0])?.name ?? ""}>
              Import screenshots…
            </UploadMany>
          </div>
          <p className="muted">
            Fonts and native controls will differ, so each literal screen is checked against a
            picture of the running legacy. Our reconstruction does not count as one.
          </p>
          {withoutScreenshot.length > 0 && (
            <div className="card fill decision-list">
              <VirtualList
                label="Literal screens without a screenshot"
                items={withoutScreenshot}
                rowHeight={38}
              >
                {(screen) => (
                  <div className="list-row">
                    <span className="clip grow">
                      {screen.name}{" "}
                      <span className="muted">
                        <Caption text={screen.title ?? ""} />
                      </span>
                    </span>
                    <ScreenshotUpload key={screen.id} screen={screen} />
                  </div>
                )}
              </VirtualList>
            </div>
          )}
          <label className="row">
            <input
              type="checkbox"
              checked={accepted}
              onChange={({ target }) => setAccepted(target.checked)}
            />
            I accept that literal screens will come close to the legacy, and not match it pixel for
            pixel.
          </label>
        </>
      )}
      {obstacles.length > 0 && (
        <Callout tone="warn">
          <ul className="obstacles">
            {obstacles.map((obstacle) => (
              <li key={obstacle}>{obstacle}</li>
            ))}
          </ul>
        </Callout>
      )}
      <Failure error={decide.error} onForce={() => send(true)} />
      <div className="row">
        <input
          className="grow"
          aria-label="Reason"
          placeholder={choice === "other" ? "Reason" : "Reason, for the decision file (optional)"}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <Button
          primary
          disabled={obstacles.length > 0}
          busy={decide.isPending}
          onClick={() => send(false)}
        >
          Record the decision
        </Button>
      </div>
    </section>
  );
}
