import { isField, type LabelRequest } from "@screens/model";
import { Fragment, type ReactNode, useState } from "react";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { Writable } from "../ui/Writable.tsx";
import { CorrectionDialog } from "./CorrectionDialog.tsx";
import { type Control, wordingOf } from "./controls.ts";

interface InspectorProps {
  name: string;
  controls: Map<string, Control>;
  control: Control | undefined;
}

export function Inspector({ name, controls, control }: InspectorProps): ReactNode {
  const [correcting, setCorrecting] = useState(false);
  const wording =
    control && wordingOf((isLabelled(control) && controls.get(control.partner ?? "")) || control);
  return (
    <aside className="fill inspector" aria-label="Selected control">
      <div className="bar">
        <h2 className="clip grow">{control?.id ?? "No control selected"}</h2>
        <Writable>
          <Button onClick={() => setCorrecting(true)}>Correct text</Button>
        </Writable>
      </div>
      <div className="inspector-body" tabIndex={0}>
        {control ? (
          <dl className="facts">
            {isLabelled(control) && (
              <Writable>
                <LabelPairing key={control.id} name={name} controls={controls} field={control} />
              </Writable>
            )}
            {factsOf(control).map(
              ([term, value]) =>
                value && (
                  <Fragment key={term}>
                    <dt>{term}</dt>
                    <dd>{value}</dd>
                  </Fragment>
                ),
            )}
          </dl>
        ) : (
          <p className="muted">
            Click a control in either preview to light it in both, and its line in the source.{" "}
            <kbd>[</kbd> and <kbd>]</kbd> step through the controls.
          </p>
        )}
      </div>
      {correcting && (
        <CorrectionDialog
          screen={name}
          wording={wording ?? ""}
          onClose={() => setCorrecting(false)}
        />
      )}
    </aside>
  );
}

/** A field whose label is a control of its own, or that has none. */
function isLabelled({ widget }: Control): boolean {
  return widget !== undefined && isField(widget.role) && !widget.text && !widget.label;
}

function factsOf({ id, widget, node, partner }: Control): [string, string | undefined][] {
  const bounds = widget?.bounds;
  const kind = node && [node.component, node.input ?? node.variant].filter(Boolean).join(", ");
  return [
    ["Legacy", widget && `${widget.legacyClass}${widget.hidden ? ", hidden" : ""}`],
    [
      "Target",
      node?.label_control === id ? `The label of ${partner}` : (kind ?? "No node of its own"),
    ],
    ["Data", widget?.binding ?? widget?.dataSource],
    [
      "Events",
      Object.entries(node?.events ?? {})
        .map(([trigger, handler]) => `${trigger}: ${handler}`)
        .join(", "),
    ],
    ["Mask", node?.mask],
    ["Hint", widget?.hint],
    ["Visible when", node?.visible_when],
    ["Enabled when", node?.enabled_when],
    ["Selected when", node?.selected_when],
    ["Tokens", node?.tokens?.join(", ")],
    ["Bounds", bounds && `${bounds.width} × ${bounds.height} at ${bounds.x}, ${bounds.y}`],
    ["Declared in", widget?.inheritedFrom],
  ];
}

function LabelPairing({
  name,
  controls,
  field,
}: {
  name: string;
  controls: Map<string, Control>;
  field: Control;
}): ReactNode {
  const pair = useAction((source, label: LabelRequest["label"]) =>
    source.label({ screen: name, field: field.id, label }),
  );
  const labels = [...controls.values()].filter(
    ({ id, widget }) => id === field.partner || (widget?.role === "label" && widget.text),
  );
  return (
    <>
      <dt>Label</dt>
      <dd>
        <select
          aria-label="Label of this field"
          value={(pair.isPending ? pair.variables : field.partner) ?? ""}
          onChange={({ target }) => pair.mutate(target.value || null)}
        >
          <option value="">No label</option>
          {labels.map(({ id, widget }) => (
            <option key={id} value={id}>
              {widget?.text} ({id})
            </option>
          ))}
        </select>
        <Failure error={pair.error} />
      </dd>
    </>
  );
}
