import "./FormField.css";
import { type FieldInput, isTick, type SpecNode } from "@screens/model";
import {
  Calendar,
  ChevronDown,
  ChevronsUpDown,
  Clock,
  type LucideIcon,
  Palette,
  Paperclip,
  Search,
} from "lucide-react";
import type { ReactNode } from "react";
import { Caption } from "../Caption.tsx";
import { hasOwnLabel, useDrawing } from "./target-context.ts";

const ICONS: Partial<Record<FieldInput, LucideIcon>> = {
  select: ChevronDown,
  date: Calendar,
  datetime: Calendar,
  time: Clock,
  number: ChevronsUpDown,
  search: Search,
  file: Paperclip,
  color: Palette,
};

export function FormField({ field }: { field: SpecNode }): ReactNode {
  const { input = "text", options = [], value } = field;
  const { styleOf, valueOf } = useDrawing();
  const style = styleOf(field);
  const label = hasOwnLabel(field) && (
    <span
      className={`target-label ${field.label_edge ?? "top"}`}
      style={{ color: valueOf(field.style?.label_color) }}
    >
      <Caption text={field.label} />
      {field.validation?.required && !field.label?.includes("*") && <b> *</b>}
    </span>
  );

  if (isTick(field)) {
    return (
      <span className="target-option" style={style}>
        <i className={input} data-checked={field.checked || undefined} />
        <span>{!field.label_hidden && <Caption text={field.label} />}</span>
      </span>
    );
  }
  if (input === "radio") {
    return (
      <>
        {label}
        <div className="target-options" style={style}>
          {options.length === 0 && (
            <span className="target-option target-faint">
              <i className="radio" />…
            </span>
          )}
          {options.map((option, index) => (
            <span key={index} className="target-option">
              <i
                className="radio"
                data-checked={
                  (value !== undefined && [option.label, option.value].includes(value)) || undefined
                }
              />
              <span>
                <Caption text={option.label} />
              </span>
            </span>
          ))}
        </div>
      </>
    );
  }
  if (input === "range")
    return (
      <>
        {label}
        <div className="target-range" />
      </>
    );

  const Icon = ICONS[input];
  const lines = input === "listbox" ? options.map((option) => option.label).join("\n") : value;
  const shown = input === "password" ? "••••••••" : lines;
  return (
    <>
      {label}
      <div
        className={`target-input ${input}`}
        data-read-only={field.read_only || undefined}
        style={style}
      >
        <span className={shown ? undefined : "target-faint"} style={{ textAlign: field.align }}>
          <Caption text={shown || field.placeholder} />
        </span>
        {Icon && <Icon />}
      </div>
    </>
  );
}
