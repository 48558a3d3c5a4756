import {
  flatten,
  parseLocation,
  type Location,
  type ScreenDetail,
  type SpecNode,
  type Widget,
} from "@screens/model";
import { patchesOfScreen } from "@screens/terminal";
import { rootOf } from "../preview/TargetPreview.tsx";

/** One control, as the legacy has it and as the spec does. Either may be missing. */
export interface Control {
  id: string;
  widget?: Widget;
  node?: SpecNode;
  at?: Location;
  /** The id of its label, or of the field that it labels. */
  partner?: string;
}

/** A screen's controls by id, in the order of the legacy's tree. */
export function controlsOf(
  { legacy, spec }: ScreenDetail,
  variant: string | undefined,
): Map<string, Control> {
  const controls = new Map<string, Control>();
  if (legacy.body.kind === "widgets") {
    const root = legacy.variants.find(({ name }) => name === variant)?.root ?? legacy.body.root;
    for (const widget of flatten(root))
      controls.set(widget.id, { id: widget.id, widget, at: widget.at });
  }
  if (legacy.body.kind === "terminal") {
    for (const { id, step } of patchesOfScreen(legacy.body, legacy.interpolations))
      controls.set(id, { id, at: legacy.body.steps[step]?.at });
  }
  const tree = rootOf(spec, variant);
  for (const node of tree ? flatten(tree) : []) {
    const { control, label_control: label } = node;
    for (const [id, partner] of [
      [control, label],
      [label, control],
    ]) {
      if (id)
        controls.set(id, {
          id,
          at: parseLocation(node.legacy_origin ?? ""),
          ...controls.get(id),
          node,
          partner,
        });
    }
  }
  return controls;
}

/** The words that a control shows in the legacy. */
export function wordingOf({ widget, node }: Control): string | undefined {
  return widget?.text ?? widget?.label ?? node?.label ?? node?.text ?? node?.title;
}
