// All that a reader found, as Markdown, for a screen that no adapter serves (EC-01).
import {
  flatten,
  formatLocation,
  isField,
  type LegacyScreen,
  type Location,
  type ProseSection,
  type Widget,
} from "@screens/model";
import { withoutEscapes } from "@screens/terminal";
import { hasText, ownLabel } from "../labels/captions.ts";
import { Labels } from "../labels/labels.ts";
import { regroup } from "../layout/regroup.ts";
import { originLabel } from "../pairs.ts";
import type { Draft } from "../tree/draft.ts";

const NOTHING_FOUND = "None was found in the source.";

type Detail = string | false | undefined;

/** Legacy text in a code span, where Markdown leaves it alone. */
function quoted(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, space] = ["`".repeat(longestRun + 1), longestRun > 0 ? " " : ""];
  return fence + space + text.replace(/\r\n?|\n/g, " ⏎ ") + space + fence;
}

function named(name: string, text: string | undefined): Detail {
  return hasText(text) && `${name} ${quoted(text)}`;
}

function listed(name: string, texts: string[] = []): Detail {
  return texts.length > 0 && `${name} ${texts.filter(hasText).map(quoted).join(", ")}`;
}

function item(details: Detail[], at: Location): string {
  return `- ${details.filter(Boolean).join("; ")} (${quoted(formatLocation(at))})`;
}

function outline(widget: Widget, depth = 0): string[] {
  const { bounds: box } = widget;
  const line = item(
    [
      `${widget.role} ${quoted(widget.id)}`,
      named("text", widget.text),
      named("label", widget.label),
      listed(
        "later text",
        widget.textChanges?.map(({ text }) => text),
      ),
      named("hint", widget.hint),
      listed(
        "columns",
        widget.columns?.map(({ title }) => title),
      ),
      listed(
        "options",
        widget.options?.map(({ label }) => label),
      ),
      box && `${box.width}×${box.height} at ${box.x},${box.y}`,
      named("shown when", widget.visibleWhen) || (widget.hidden && "hidden at first"),
      named("once for each", widget.repeat),
      listed(
        "accessibility",
        Object.entries(widget.accessibility ?? {}).map((entry) => entry.join("=")),
      ),
    ],
    widget.at,
  );
  const inside = widget.children?.flatMap((child) => outline(child, depth + 1)) ?? [];
  return ["  ".repeat(depth) + line, ...inside];
}

function layoutOf({ body, variants }: LegacyScreen): string[] {
  if (body.kind === "widgets") {
    const others = variants.flatMap(({ name, when, root, at }) =>
      root ? [item([named("variant", name), named("when", when)], at), ...outline(root, 1)] : [],
    );
    return [...outline(body.root), ...others];
  }
  if (body.kind === "unread") return [];
  return body.steps.flatMap((step) => {
    if (step.kind !== "output") return [];
    const lines = withoutEscapes(step.bytes).split(/\r?\n/).filter(hasText);
    return lines.map((line) => item([quoted(line)], step.at));
  });
}

function limits({ constraints = {} }: Pick<Widget, "constraints">): Detail[] {
  return Object.entries(constraints).map(([name, value]) => named(name, value?.toString()));
}

function fieldsOf({ screen: { body, catalog }, context }: Draft): string[] {
  if (body.kind === "unread") return [];
  if (body.kind === "terminal") {
    return body.steps.flatMap((step) => {
      if (step.kind !== "prompt") return [];
      const details = [named("into", step.captures), step.input, listed("accepts", step.valid)];
      return item([`waits for a ${step.waitsFor}`, ...details, ...limits(step)], step.at);
    });
  }
  const labels = new Labels(regroup(body.root), context.labels, catalog);
  return flatten(body.root)
    .filter(({ role }) => isField(role))
    .map((field) =>
      item(
        [
          `${field.input ?? field.role} ${quoted(field.id)}`,
          named("label", labels.of(field)?.text ?? ownLabel(field)),
          named("bound to", field.binding),
          named("starts as", field.value),
          named("placeholder", field.placeholder),
          field.readOnly && "read-only",
          ...limits(field),
        ],
        field.at,
      ),
    );
}

export function proseOf(draft: Draft): Record<ProseSection, string> {
  const { screen, context } = draft;
  const section = (name: ProseSection, lines: string[]): string => {
    const written = context.prose[name]?.trim();
    // Only a reader can say that there is nothing. Otherwise the section waits for a person.
    const none = screen.body.kind === "unread" || written ? "" : NOTHING_FOUND;
    return [lines.join("\n") || none, written].filter(Boolean).join("\n\n");
  };
  const identity = [`${originLabel(screen.origin)} ${screen.kind} ${quoted(screen.name)}`];
  return {
    identity: section("identity", [
      item([...identity, named("title", screen.title), named("route", screen.route)], screen.at),
    ]),
    layout: section("layout", layoutOf(screen)),
    fields: section("fields", fieldsOf(draft)),
    messages: section(
      "messages",
      screen.messages.map(({ severity, text, title, when, at }) =>
        item([`${severity} ${quoted(text)}`, named("title", title), named("when", when)], at),
      ),
    ),
    events: section("events", [
      ...screen.events.map(({ control, trigger, handler, at }) =>
        item([named("on", trigger), named("of", control), named("runs", handler)], at),
      ),
      ...screen.transitions.map(({ kind, to, when, at }) =>
        item([kind, named("to", to && (context.nameOf(to) ?? to)), named("when", when)], at),
      ),
      ...screen.requests.map(({ method, url, fields, at }) =>
        item([quoted(`${method} ${url}`), listed("sends", fields)], at),
      ),
    ]),
    validations: section(
      "validations",
      screen.validations.map(({ rule, field, when, message, at }) =>
        item([rule, named("field", field), named("fails when", when), named("says", message)], at),
      ),
    ),
  };
}
