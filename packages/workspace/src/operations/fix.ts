// A person's fixes to one screen: a label pairing, new wording or prose. Each shows in the specs at once.
import {
  type CorrectionRequest,
  isField,
  type LabelRequest,
  type LegacyScreen,
  placeholdersIn,
  type ProseRequest,
  type Status,
} from "@screens/model";
import { writeSpecs } from "../generation/write-specs.ts";
import { eventsOf, headsOf, record } from "../history/history.ts";
import type { Named } from "../history/roster.ts";
import { setConfig } from "../project/config.ts";
import { outdatedNames } from "../project/freshness.ts";
import { requireSubject } from "../project/lookup.ts";
import { planOf } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { editProse } from "../project/prose.ts";
import { wordingOf, widgetsOf } from "../project/summary.ts";
import { badInput, missing } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { scanSurvey } from "./scan.ts";
import { statusOf } from "./status.ts";

function fix(
  workspace: Workspace,
  name: string,
  apply: (store: Store, project: Project, subject: Named, screen: LegacyScreen) => void,
): Status {
  const survey = scanSurvey(workspace, {});
  return changeProject(workspace, survey, (store, load) => {
    const project = load();
    const { decision, generation } = project;
    const wasCurrent =
      decision && generation && outdatedNames(project, planOf(project, decision)).length === 0;
    const subject = requireSubject(project, name);
    apply(store, project, subject, survey.load(subject));
    if (wasCurrent) writeSpecs(store, load(), decision);
    return statusOf(load());
  });
}

export function pairLabel(
  workspace: Workspace,
  { screen: name, field, label }: LabelRequest,
): Status {
  return fix(workspace, name, (store, _, subject, screen) => {
    const widgets = widgetsOf(screen);
    if (!widgets.some(({ id, role }) => id === field && isField(role)))
      throw missing(`${subject.canonicalName} has no field "${field}".`);
    if (label !== null && !widgets.some(({ id }) => id === label))
      throw missing(`${subject.canonicalName} has no control "${label}".`);
    setConfig(store, ["labels", subject.canonicalName, field], label);
  });
}

export function writeProse(workspace: Workspace, { screen, edits }: ProseRequest): Status {
  return fix(workspace, screen, (store, _, { canonicalName }) =>
    editProse(store, canonicalName, edits),
  );
}

/** EC-11. A later proposal for the same text replaces an earlier one; proposing the text itself withdraws it. */
export function correct(
  workspace: Workspace,
  { screen: name, from, to, reason }: CorrectionRequest,
  by: string,
): Status {
  if (!to.trim()) throw badInput("A correction cannot be empty.", "EC-11");
  return fix(workspace, name, (store, project, subject, screen) => {
    const text = wordingOf(screen).find(
      (shown) => shown.trim().normalize() === from.trim().normalize(),
    );
    if (text === undefined)
      throw badInput(
        `${subject.canonicalName} has no wording "${from}". Give one whole label or message, as the legacy has it.`,
        "EC-11",
      );
    const unknown = placeholdersIn(to).find((value) => !placeholdersIn(text).includes(value));
    if (unknown !== undefined)
      throw badInput(
        `The legacy's text has no {{${unknown}}}, so nothing would fill it. A correction changes words alone.`,
        "EC-11",
      );
    const { decision } = project;
    const mode =
      decision &&
      planOf(project, decision).screens.find((planned) => planned.subject === subject)?.context
        .mode;
    if (mode === "literal")
      throw badInput(
        `${subject.canonicalName} is literal, and a literal screen keeps its faults. Make it modernized first.`,
        "EC-11",
      );
    const earlier = headsOf(eventsOf(project.history, "correction")).filter(
      (event) => event.screen === subject.identity && event.from === text,
    );
    record(store, {
      kind: "correction",
      by,
      at: store.now,
      screen: subject.identity,
      from: text,
      to: to === from ? text : to,
      reason,
      supersedes: earlier.map(({ id }) => id),
    });
  });
}
