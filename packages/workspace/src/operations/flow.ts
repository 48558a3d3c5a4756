import {
  type FlowExit,
  type FlowNode,
  type LegacyScreen,
  resolveCatalog,
  type Transition,
} from "@screens/model";
import type { Named, Roster } from "../history/roster.ts";
import { lastResult } from "../memo.ts";
import { byKeyIn, type ByKey, requireSubject } from "../project/lookup.ts";
import { partsUsedBy } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { widgetsOf } from "../project/summary.ts";

const lastFlow = lastResult<FlowNode[]>();

/** Every screen, then every shared part. From the summaries alone: no screen is loaded. */
export function flowOf({ roster }: Project): FlowNode[] {
  return lastFlow([roster], () => nodesOf(roster));
}

function nodesOf(roster: Roster): FlowNode[] {
  const { screens, parts } = byKeyIn(roster);
  const nodeOf = (subject: Named, id: string, isPart: boolean): FlowNode => {
    const named = (keys: string[], among: ByKey): string[] =>
      keys.flatMap((key) => (key === subject.key ? [] : (among.get(key)?.canonicalName ?? [])));
    return {
      id,
      digest: subject.digest,
      name: subject.canonicalName,
      title: subject.title?.trim() || null,
      isPart,
      entry: subject.entry,
      unreferenced: subject.unreferenced,
      leadsTo: named(subject.leadsTo, screens),
      uses: named(subject.uses, parts),
    };
  };
  return [
    ...roster.screens.map((screen) => nodeOf(screen, screen.id, false)),
    ...roster.parts.map((part) => nodeOf(part, part.canonicalName, true)),
  ];
}

/** Gives the control that sets a transition off, and the words that its user sees or types. */
function triggerFinder(
  screen: LegacyScreen,
): (transition: Transition) => Pick<FlowExit, "control" | "words"> {
  const widgets = new Map(widgetsOf(screen).map((widget) => [widget.id, widget]));
  const handled = new Map(
    screen.events.toReversed().map(({ handler, control }) => [handler, control]),
  );
  return ({ control: own, handler, answer }) => {
    const control = own ?? handled.get(handler ?? "");
    const widget = widgets.get(control ?? "");
    const words = [answer?.values.join(", "), widget?.text, widget?.label, widget?.hint]
      .map((text) => text && resolveCatalog(text, (key) => screen.catalog[key]?.text).trim())
      .find(Boolean);
    return { control: control ?? null, words: words ?? null };
  };
}

export function exitsOf(project: Project, name: string): FlowExit[] {
  const subject = requireSubject(project, name);
  const { screens, parts } = byKeyIn(project.roster);
  return [subject, ...partsUsedBy(subject, parts)].flatMap((holder) => {
    const screen = project.survey?.load(holder);
    if (!screen) return [];
    const triggerOf = triggerFinder(screen);
    return screen.transitions.map((transition) => {
      const { kind, to, handler, when, at } = transition;
      const target = screens.get(to ?? "");
      return {
        kind,
        to: target?.canonicalName ?? to ?? null,
        known: target !== undefined,
        ...triggerOf(transition),
        handler: handler ?? null,
        when: when ?? null,
        via: holder === subject ? null : holder.canonicalName,
        at,
      };
    });
  });
}
