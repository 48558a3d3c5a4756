import { counted, type Deviation, ReviewAction, type ReviewQueue } from "@screens/model";
import {
  badInput,
  requireGroup,
  review,
  reviewQueue,
  settleLog,
  some,
  type Workspace,
} from "@screens/workspace";
import { reviewerName } from "../../reviewer.ts";
import { type CommonOptions, columns, type Outcome } from "../outcome.ts";
import { perform } from "../perform.ts";

type Options = CommonOptions & {
  group?: string;
  reason?: string;
  use?: string;
  all?: boolean;
  by?: string;
};

const DONE: Readonly<Record<ReviewAction, string>> = {
  approve: "Approved",
  reject: "Rejected",
  undo: "Back to pending",
  comment: "Commented on",
};

function nextAfter({ deviations }: ReviewQueue): string {
  const pending = deviations.filter(
    ({ approval, retired }) => approval === "pending" && !retired,
  ).length;
  if (pending === 0) return "No deviation is pending. Run `check`.";
  return `${counted(pending, "deviation is", "deviations are")} pending. Use \`review approve ID\`, \`review approve --group GROUP\` or \`review reject ID --reason TEXT\`.`;
}

function rowOf({ id, approval, retired, reopened, screens, description }: Deviation): string[] {
  const state = retired ? "retired" : approval + (reopened ? ` (${reopened})` : "");
  return [
    `  ${id}`,
    state,
    screens.length === 1 ? (screens[0] ?? "") : counted(screens.length, "screen"),
    description,
  ];
}

function list(workspace: Workspace, options: Options): Outcome {
  if (options.group !== undefined) requireGroup(options.group);
  const notices = settleLog(workspace);
  const queue = reviewQueue(workspace);
  const listed = queue.deviations.filter(
    ({ retired, group }) => (options.all || !retired) && (options.group ?? group) === group,
  );
  const lines = queue.groups.flatMap(({ id, title, risk }) => {
    const rows = listed.filter(({ group }) => group === id).map(rowOf);
    return rows.length > 0 ? [`${id}: ${title} (${risk} risk)`, ...columns(rows)] : [];
  });
  const next =
    queue.deviations.length > 0 ? nextAfter(queue) : "No deviation is recorded. Run `status`.";
  return { document: listed, lines, notices, next };
}

export function reviewCommand(verb: string, ids: string[], options: Options): Promise<void> {
  return perform(options, (workspace) => {
    if (verb === "list" && ids.length > 0)
      throw badInput("`review list` takes no ids. Narrow it with --group.");
    if (verb === "list") return list(workspace, options);
    const action = ReviewAction.parse(verb);
    const deviations = ids
      .flatMap((id) => id.split(","))
      .filter(Boolean)
      .map((id) => ({ id }));
    const request = {
      action,
      deviations,
      group: options.group,
      reason: options.reason,
      alternative: options.use,
    };
    const reviewed = review(workspace, request, reviewerName(workspace, options.by));
    const touched = new Set(reviewed.ids);
    return {
      document: reviewed.deviations.filter(({ id }) => touched.has(id)),
      lines: [
        touched.size > 0
          ? `${DONE[action]}: ${some(reviewed.ids, 30)}.`
          : "Nothing in that group is pending.",
      ],
      notices: reviewed.notices,
      next: nextAfter(reviewed),
    };
  });
}
