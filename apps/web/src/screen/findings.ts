import { formatLocation, type ScreenDetail, type Severity } from "@screens/model";
import type { Tone } from "../ui/Badge.tsx";
import type { Control } from "./controls.ts";

/** A line of one of the lists under the previews. */
export interface Line {
  tag?: string;
  tone?: Tone;
  text: string;
  note?: string;
  /** `file:line` in the legacy. */
  at?: string;
  control?: string;
  /** The key or name of another screen. */
  screen?: string;
  deviation?: string;
}

export const APPROVAL_TONES = {
  pending: "warn",
  approved: "good",
  rejected: "bad",
} satisfies Record<string, Tone>;

const SEVERITY_TONES: Record<Severity, Tone> = {
  info: "plain",
  progress: "plain",
  question: "accent",
  success: "good",
  warning: "warn",
  error: "bad",
};

function circumstances({ handler, when }: { handler?: string; when?: string }): string {
  return [handler, when && `when ${when}`].filter(Boolean).join(", ");
}

export function listsOf(
  { spec, legacy, deviations, leadsTo }: ScreenDetail,
  controls: Map<string, Control>,
): { name: string; empty: string; lines: Line[] }[] {
  return [
    {
      name: "Controls",
      empty: "This screen has no controls.",
      lines: [
        ...[...controls.values()].map(({ id, widget, node, at }) => ({
          tag: widget?.role ?? node?.component,
          text: id,
          note: widget?.text ?? node?.label,
          at: at && formatLocation(at),
          control: id,
        })),
        ...legacy.excluded.map(({ control, reason, at }) => ({
          tag: "not on screen",
          text: control,
          note: reason,
          at: formatLocation(at),
        })),
      ],
    },
    {
      name: "Messages",
      empty: "No message was found in its code.",
      lines: (spec["spec.messages"] ?? []).map((message) => ({
        tag: message.severity,
        tone: SEVERITY_TONES[message.severity],
        text: message.text,
        note: circumstances(message),
        at: message.legacy_origin,
      })),
    },
    {
      name: "Validations",
      empty: "No check that stops the user was found in its code.",
      lines: (spec["spec.validations"] ?? []).map((check) => ({
        tag: check.rule,
        text: [check.field, check.message].filter(Boolean).join(": "),
        note: circumstances(check),
        at: check.legacy_origin,
      })),
    },
    {
      name: "Transitions",
      empty: "No way to another screen was found in its code.",
      lines: (spec["spec.transitions"] ?? []).map((transition) => ({
        tag: transition.kind,
        text: transition.to ?? "",
        note: circumstances(transition),
        at: transition.legacy_origin,
        control: transition.control,
        screen: leadsTo.find((name) => name === transition.to),
      })),
    },
    {
      name: "Unresolved",
      empty: "Nothing is left for a person to look up.",
      lines: (spec["spec.unresolved"] ?? []).map(({ what, control, legacy_origin }) => ({
        text: what,
        at: legacy_origin,
        control,
      })),
    },
    {
      name: "Deviations",
      empty: "No deviation is recorded for this screen.",
      lines: deviations.map(({ id, approval, description }) => ({
        tag: approval,
        tone: APPROVAL_TONES[approval],
        text: description,
        deviation: id,
      })),
    },
  ];
}
