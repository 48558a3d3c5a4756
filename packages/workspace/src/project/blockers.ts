// The gate: the Inspector may start when this list is empty.
import { counted, isPending, type Notice } from "@screens/model";
import { some } from "../refusal.ts";
import { proposeTarget } from "../reversa/target.ts";
import { liveDeviations, type Queue } from "../review/queue.ts";
import { logIsCurrent } from "../review/sync-log.ts";
import { exists } from "../store/read.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES, shown } from "../workspace.ts";
import { mismatchedFiles, outdatedNames, settingsHold } from "./freshness.ts";
import {
  approvalObstacles,
  detectionObstacles,
  divergenceObstacles,
  generationObstacles,
  hasNoInterface,
  pairObstacles,
  targetObstacles,
  unreadableFiles,
} from "./obstacles.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Project } from "./project.ts";
import { proseFile } from "./prose.ts";

const NOT_SCANNED: Notice = {
  code: "not-scanned",
  message: "The legacy has not been scanned. Run `scan`, or `run`.",
};
const NOT_GENERATED: Notice = {
  code: "not-generated",
  message: "The specs are not written yet. Run `generate`.",
};

export function isSkipped(project: Project): boolean {
  const { decisionFile, survey, agent } = project;
  return (
    decisionFile.value?.decision === "skipped" &&
    (agent.wroteSpecs || !survey || hasNoInterface(project))
  );
}

function outdated(cause: string): Notice[] {
  return [{ code: "outdated", message: `${cause}. Run \`generate\`.` }];
}

function specBlockers(project: Project, plan: Plan): Notice[] {
  const { generation, workspace } = project;
  if (!generation) {
    return exists(workspace, FILES.generation)
      ? outdated(`${shown(workspace, FILES.generation)} was merged or edited`)
      : [NOT_GENERATED];
  }
  const names = outdatedNames(project, plan);
  if (names.length > 0)
    return outdated(`The specs are older than the source, decision or fixes of ${some(names)}`);
  if (!settingsHold(project, plan))
    return outdated("The specs are older than a verdict, the decision or the design system");
  const files = mismatchedFiles(project).map((file) => shown(workspace, file));
  if (files.length > 0)
    return outdated(`These are missing or not from the last generation: ${some(files, 3)}`);
  const unwritten = generation.specs.filter(({ emptyProse }) => emptyProse.length > 0);
  const gaps = unwritten.map(
    ({ name, emptyProse }) => `${shown(workspace, proseFile(name))} (${emptyProse.join(", ")})`,
  );
  return gaps.length > 0
    ? [
        {
          code: "empty-prose",
          message: `Raw prose has empty sections: ${some(gaps, 3)}. Write them, then run \`generate\`.`,
        },
      ]
    : [];
}

function logBlockers(project: Project, queue: Queue): Notice[] {
  const { workspace, generation, agent } = project;
  const log = shown(workspace, FILES.log);
  if (queue.problem) return [queue.problem];
  if (agent.wroteSpecs && !queue.foreign) {
    return [
      {
        code: "no-log",
        message: `The specs are the agent's, but ${log} is not. Have the agent write its log, or run \`generate --force\`.`,
      },
    ];
  }
  const ownership = readStamp(workspace, FILES.log)?.ownership;
  if (generation && (queue.foreign || ownership === "edited")) {
    return [
      {
        code: "edited",
        message: `${log} was changed by someone else. \`generate\` shows the difference, and \`generate --force\` keeps its entries and verdicts.`,
      },
    ];
  }
  // While verdicts are awaited the gate is shut anyway, and each one has the log written again.
  if (ownership === "ours" && liveDeviations(queue).some(isPending)) return [];
  return logIsCurrent(project, queue) ? [] : outdated(`${log} is behind the review history`);
}

function reviewBlockers(queue: Queue): Notice[] {
  const pending = liveDeviations(queue).filter(isPending);
  const disputed = pending.filter(({ reopened }) => reopened === "disputed").map(({ id }) => id);
  const open = pending.length - disputed.length;
  return [
    ...(disputed.length > 0
      ? [
          {
            code: "disputed",
            message: `Reviewers gave opposite verdicts on ${some(disputed)}. One more verdict settles each.`,
          },
        ]
      : []),
    ...(open > 0
      ? [
          {
            code: "pending-deviations",
            message: `${counted(open, "deviation awaits", "deviations await")} a verdict.`,
          },
        ]
      : []),
  ];
}

function translationBlockers(project: Project): Notice[] {
  const { survey, decision, workspace, agent } = project;
  if (agent.wroteSpecs) return [...approvalObstacles(project), ...targetObstacles(project)];
  if (!survey) return [NOT_SCANNED];
  if (hasNoInterface(project)) {
    return [
      ...divergenceObstacles(project),
      {
        code: "not-generated",
        message: "No screen was found. Run `run` to record that there is no interface (EC-16).",
      },
    ];
  }
  if (decision) {
    const plan = planOf(project, decision);
    return [
      ...generationObstacles(project, decision, plan),
      ...approvalObstacles(project),
      ...specBlockers(project, plan),
      ...unreadableFiles(project),
    ];
  }
  const undetected = detectionObstacles(project);
  return [
    ...undetected,
    ...targetObstacles(project),
    ...(undetected.length > 0
      ? []
      : pairObstacles(project, proposeTarget(workspace).claim?.target)),
    ...divergenceObstacles(project),
    ...approvalObstacles(project),
    ...unreadableFiles(project),
  ];
}

export function blockersOf(project: Project, queue: Queue): Notice[] {
  if (isSkipped(project)) return divergenceObstacles(project);
  const all = [
    ...project.history.unreadable,
    ...translationBlockers(project),
    ...logBlockers(project, queue),
    ...reviewBlockers(queue),
  ];
  return [...new Map(all.map((blocker) => [blocker.message, blocker])).values()];
}
