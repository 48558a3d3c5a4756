import type { Modes } from "@screens/model";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";

export function TargetPicker({
  modes,
  onChange,
}: {
  modes: Modes;
  onChange: (target: string) => void;
}): ReactNode {
  const optionsOf = (supported: boolean): ReactNode =>
    modes.targets
      .filter((target) => target.supported === supported)
      .map(({ slug, label }) => (
        <option key={slug} value={slug}>
          {label}
        </option>
      ));
  return (
    <label className="row">
      Target platform
      <select value={modes.target ?? ""} onChange={({ target }) => onChange(target.value)}>
        <option value="" disabled>
          Choose…
        </option>
        {optionsOf(true)}
        <optgroup label="Outside the table">{optionsOf(false)}</optgroup>
      </select>
    </label>
  );
}

/** The ways on for a pair outside the table (EC-01). */
export function OutsideTheTable({
  target,
  enables,
}: { target: string } & Pick<Modes, "enables">): ReactNode {
  const navigate = useNavigate();
  const decide = useAction((source, force: boolean) =>
    source.decide({ mode: "modernized", target, raw: true, force }),
  );
  const enable = useAction((source) => source.enablePair({ target }));
  const send = (force: boolean): void =>
    decide.mutate(force, { onSuccess: () => void navigate("/") });
  return (
    <>
      {enables && (
        <Button primary busy={enable.isPending} onClick={() => enable.mutate()}>
          Enable the pair, with {enables} specs
        </Button>
      )}
      <Button primary={!enables} busy={decide.isPending} onClick={() => send(false)}>
        Go on with raw prose
      </Button>
      <Failure error={enable.error} />
      <Failure error={decide.error} onForce={() => send(true)} />
    </>
  );
}
