import "./Face.css";
import type { Column, Widget } from "@screens/model";
import type { ReactNode } from "react";
import { Caption } from "../Caption.tsx";
import { textPlacementOf } from "./appearance.ts";
import { Picture } from "./Picture.tsx";

const DEFAULT_COLUMN_WIDTH = 72;
const DROPS_DOWN: ReadonlySet<Widget["input"]> = new Set(["date", "datetime", "color"]);

/** What a widget draws of its own, under its children. */
export function Face({ widget }: { widget: Widget }): ReactNode {
  const { text, image, options = [], children = [] } = widget;
  const caption = text ? (
    <span className="legacy-text" style={textPlacementOf(widget.style)}>
      <Caption text={text} accessKey={widget.accessKey} />
    </span>
  ) : null;
  switch (widget.role) {
    case "textField":
    case "textArea":
    case "choice":
      return (
        <>
          <Content widget={widget} />
          {(widget.role === "choice" || DROPS_DOWN.has(widget.input)) && (
            <i className="legacy-drop" />
          )}
        </>
      );
    case "checkBox":
    case "radio":
    case "switch":
      return (
        <>
          <i className={`legacy-mark ${widget.role}`} data-checked={widget.checked || undefined} />
          {caption}
        </>
      );
    case "radioGroup":
      return (
        <>
          {caption}
          <RadioOptions group={widget} />
        </>
      );
    case "button":
      return (
        <>
          {(image?.asset || widget.iconOnly || (image && !text)) && <Picture image={image} />}
          {!widget.iconOnly && caption}
        </>
      );
    case "image":
      return <Picture image={image} />;
    case "grid":
    case "list":
    case "tree":
    case "listBox":
      return (
        <div className="legacy-rows">
          <Columns columns={widget.columns ?? []} />
          {options.map(({ label }, index) => (
            <div key={index} className="legacy-row">
              <Caption text={label} />
            </div>
          ))}
          {options.length + children.length === 0 && widget.dataSource && (
            <div className="legacy-row legacy-ghost">{widget.dataSource}</div>
          )}
        </div>
      );
    case "statusBar":
      return widget.columns ? <Columns columns={widget.columns} /> : caption;
    case "slider":
    case "progress":
      return <i className="legacy-thumb" />;
    case "canvas":
    case "custom":
      return (
        caption ??
        (children.length === 0 && (
          <span className="legacy-text legacy-ghost">{widget.legacyClass}</span>
        ))
      );
    default:
      return caption;
  }
}

/** A field's initial content or, as a form designer shows it, the data that it is bound to. */
function Content({ widget }: { widget: Widget }): ReactNode {
  const { value, placeholder, binding, input, style } = widget;
  const shown = input === "password" ? "•".repeat(value?.length ?? 0) : value;
  return (
    <span
      className={shown ? "legacy-text" : "legacy-text legacy-ghost"}
      style={textPlacementOf(style)}
    >
      <Caption text={shown || placeholder || binding?.split(".").at(-1)} />
    </span>
  );
}

function Columns({ columns }: { columns: Column[] }): ReactNode {
  const shown = columns.filter(({ hidden }) => !hidden);
  if (shown.length === 0) return null;
  return (
    <div className="legacy-columns">
      {shown.map(({ title, width = DEFAULT_COLUMN_WIDTH }, index) => (
        <div key={index} style={{ width }}>
          <span>
            <Caption text={title} />
          </span>
        </div>
      ))}
    </div>
  );
}

/** The options run down each column in turn. */
function RadioOptions({ group: { options = [], layout, value } }: { group: Widget }): ReactNode {
  const rows = Math.ceil(
    options.length / ((layout?.kind === "grid" && layout.columns.length) || 1),
  );
  return (
    <div className="legacy-radios" style={{ gridTemplateRows: `repeat(${rows}, 1fr)` }}>
      {options.map((option, index) => (
        <span key={index}>
          <i
            className="legacy-mark radio"
            data-checked={
              (value !== undefined && [option.label, option.value].includes(value)) || undefined
            }
          />
          <Caption text={option.label} />
        </span>
      ))}
    </div>
  );
}
