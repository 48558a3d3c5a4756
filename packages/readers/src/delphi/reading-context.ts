import type { ScreenEvent } from "@screens/model";
import { Findings } from "../desktop/findings.ts";
import type { Classify } from "./classes.ts";
import { type Control, type Design, follow, type Linked } from "./inheritance.ts";
import type { Form, Project } from "./project.ts";

/** An event, with the form whose code handles it. */
export interface Hookup extends ScreenEvent {
  form: Form;
}

/** One design on its way to widgets, and what is found beside them. */
export class ReadingContext extends Findings {
  readonly hookups: Hookup[] = [];
  /** Buttons that close the form by their `ModalResult`. */
  readonly closers: Control[] = [];
  readonly editedDatasets = new Set<Control>();
  /** The ids of components that became part of another widget, with the id of that widget. */
  readonly foldedInto = new Map<string, string>();
  /** From the pixels of the machine that saved the form to pixels at 96 dpi. */
  readonly scale: number;
  readonly lineHeight: number;

  constructor(
    readonly form: Form,
    readonly design: Design,
    readonly project: Project,
    readonly classify: Classify,
  ) {
    super();
    const { properties } = design.root;
    this.scale = 96 / (properties.number("PixelsPerInch") || 96);
    this.lineHeight = properties.number("TextHeight") ?? 13;
  }

  link(control: Control): Linked {
    return { control, design: this.design };
  }

  /** The component that the first of these properties refers to, in any form or data module. */
  follow(from: Linked | undefined, ...keys: string[]): Linked | undefined {
    const found = from && follow(from, from.control.properties.name(...keys), this.project);
    if (found) this.sources.add(found.control.at.file);
    return found;
  }
}
