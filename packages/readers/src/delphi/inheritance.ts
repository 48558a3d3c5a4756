import type { Location } from "@screens/model";
import { causeOf, fallShort, refusePast } from "../source/limits.ts";
import { type Component, Properties } from "./component.ts";
import { type Form, lineageOf, type Project } from "./project.ts";

/** A component once its ancestors' and frames' form files are merged in. */
export interface Control {
  /** Its name, after the names of the frames that hold it: `frAddress.edCity`. */
  id: string;
  className: string;
  properties: Properties;
  children: Control[];
  at: Location;
  declaredIn: Form;
  /** The frame that this control is an instance of. */
  frame: Form | undefined;
  /** A frame's host changes more of it than its place. */
  overridden: boolean;
  /** It changes a component that no ancestor in the project declares. */
  orphan: boolean;
}

export interface Design {
  root: Control;
  /** By id in lower case. */
  controls: Map<string, Control>;
  /** Why it is empty, if it is past a limit. */
  refusal?: unknown;
}

const PLACEMENT = /^(Left|Top|Width|Height|TabOrder|DesignSize|(Explicit|Size|Position\.|On).*)$/;

/** The prefix that the names of the control's frame-mates carry. */
export function scopeOf({ id }: Control): string {
  return id.slice(0, id.lastIndexOf(".") + 1);
}

class Merge {
  readonly controls = new Map<string, Control>();
  readonly #parents = new Map<Control, Control>();

  constructor(
    readonly form: Form,
    readonly project: Project,
  ) {}

  #adopt(parent: Control, child: Control, position?: number): void {
    const siblings = this.#parents.get(child)?.children;
    siblings?.splice(siblings.indexOf(child), 1);
    parent.children.splice(position ?? parent.children.length, 0, child);
    this.#parents.set(child, parent);
    this.controls.set(child.id.toLowerCase(), child);
    refusePast("controls", this.#parents.size);
  }

  copyInto(target: Control, original: Control, scope: string): void {
    target.properties = original.properties;
    for (const child of original.children) {
      const copy = { ...child, id: scope + child.id, children: [] };
      this.#adopt(target, copy);
      this.copyInto(copy, child, scope);
    }
  }

  create(written: Component, id: string): Control {
    const { className, at, keyword } = written;
    const frame =
      keyword === "inline" ? this.project.ofClass(className, this.form.unit) : undefined;
    const control: Control = {
      id,
      className,
      properties: new Properties(),
      children: [],
      at,
      declaredIn: this.form,
      frame,
      overridden: false,
      orphan: keyword !== "object" && !frame,
    };
    if (frame) this.copyInto(control, designOf(frame, this.project).root, `${id}.`);
    return control;
  }

  #holds(outer: Control, inner: Control | undefined): boolean {
    return inner !== undefined && (inner === outer || this.#holds(outer, this.#parents.get(inner)));
  }

  /** A descendant stores only what differs, and may move a component to another parent. */
  apply(target: Control, written: Component, frame: Control | undefined): void {
    target.properties =
      target.properties.size === 0
        ? written.properties
        : new Properties([...target.properties, ...written.properties]);
    if (frame && frame !== target) {
      frame.overridden ||= [...written.properties.keys()].some((key) => !PLACEMENT.test(key));
    }
    for (const [index, child] of written.children.entries()) {
      const name = child.name || `${target.id}_${child.className}${index + 1}`;
      const inherited = child.keyword === "inherited";
      const find = (id: string): Control | undefined => this.controls.get(id.toLowerCase());
      const existing = inherited ? (frame && find(`${frame.id}.${name}`)) || find(name) : undefined;
      const control = existing ?? this.create(child, find(name) ? `${target.id}_${name}` : name);
      const moves = this.#parents.get(control) !== target || child.position !== undefined;
      if (moves && !this.#holds(control, target)) this.#adopt(target, control, child.position);
      if (frame && !existing) frame.overridden = true;
      this.apply(control, child, control.frame ? control : frame);
      if (frame && control.overridden) frame.overridden = true;
    }
  }
}

/** Applies what one form file writes, such as a device view, to the design that it starts from. */
export function merge(
  form: Form,
  written: Component,
  base: Design | undefined,
  project: Project,
): Design {
  const merging = new Merge(form, project);
  const root = merging.create(
    { ...form.root, keyword: "object" },
    form.root.name || form.root.className,
  );
  root.orphan = written.keyword === "inherited" && !base;
  if (base) merging.copyInto(root, base.root, "");
  merging.apply(root, written, undefined);
  return { root, controls: merging.controls };
}

const designs = new WeakMap<Form, Design>();
/** The form being merged, then the bases and frames that it waits for. */
const waiting: Form[] = [];

function depthOf({ children }: Control): number {
  return 1 + children.reduce((deepest, child) => Math.max(deepest, depthOf(child)), 0);
}

function bare(form: Form, project: Project): Design {
  return merge(form, { ...form.root, children: [] }, undefined, project);
}

/** A form that is past a limit is reported and is empty, and so is each form that builds on it. */
export function designOf(form: Form, project: Project): Design {
  // A frame that holds itself is cut off where it comes round.
  if (waiting.includes(form)) return bare(form, project);
  let design = designs.get(form);
  if (!design) {
    try {
      refusePast("includeDepth", waiting.push(form) - 1);
      refusePast("includeDepth", lineageOf(form).length - 1);
      design = merge(form, form.root, form.base && designOf(form.base, project), project);
      refusePast("nesting", depthOf(design.root));
    } catch (error) {
      fallShort("unreadable", form.file, causeOf(error));
      design = { ...bare(form, project), refusal: error };
    }
    waiting.pop();
    designs.set(form, design);
  }
  if (design.refusal && waiting.length > 0) throw design.refusal;
  return design;
}

/** Follows a reference such as `dsOrders` or `dmData.dsOrders` from the control that stores it. */
export function follow(
  from: Linked,
  reference: string | undefined,
  project: Project,
): Linked | undefined {
  if (!reference) return undefined;
  const { control, design } = from;
  const path = reference.toLowerCase();
  const local =
    design.controls.get(scopeOf(control).toLowerCase() + path) ?? design.controls.get(path);
  if (local) return { control: local, design };
  const [owner = "", ...rest] = path.split(".");
  const form = rest.length > 0 ? project.named(owner, control.declaredIn.unit) : undefined;
  const foreign = form && designOf(form, project);
  const found = foreign?.controls.get(rest.join("."));
  return foreign && found && { control: found, design: foreign };
}

/** A control, with the design in which its own references are looked up. */
export interface Linked {
  control: Control;
  design: Design;
}
