import { type Deviation, perObject } from "@screens/model";
import { headsOf } from "../history/history.ts";
import { lastResult } from "../memo.ts";
import { some } from "../refusal.ts";
import { means } from "../reversa/vocabulary.ts";
import {
  GROUP_BY_ID,
  liveDeviations,
  type Queue,
  type QueueEntry,
  totalsOf,
} from "../review/queue.ts";
import type { Rendered } from "../store/publish.ts";
import { FILES } from "../workspace.ts";
import { code, escapeMarkdown, facts, type MarkdownFile, markdownFile, table } from "./markdown.ts";

type Row = readonly [string, string];

const PLACES_SHOWN = 8;
const VERDICT_TERMS = ["approval", "approvedBy", "approvedAt", "propagates"] as const;
const FRONT_MATTER = { kind: "screen_deviation_log", mode: "append-only" };
const HEADER = [
  "# Screen Deviation Log",
  "> Each way in which `target_screens.md` departs from the legacy, once for each cause. A pending entry holds the handoff to the Inspector, who carries the approved ones into `parity_specs.md § Exceptions`.",
];
const CONVENTIONS = facts([
  ["ID", "`DEV-NNN`. A number is never given twice, and an entry is never removed."],
  [
    "Type",
    "`technical` (a limit of the target), `modernization` (follows from the mode), `platform` (forced by the change of platform) or `correction` (mends a fault of the legacy).",
  ],
  ["Approval", "`pending`, `approved` or `rejected`. The specs do not hold a rejected deviation."],
  [
    "Verdicts",
    "this file is rendered from `screens/reviews/`. Use the dashboard or `reversa-screens review`, or change one entry's Approval and Approved by here and nothing else.",
  ],
]);

function ownRows({ deviation, occurrences }: QueueEntry): Row[] {
  const group = GROUP_BY_ID.get(deviation.group);
  const places = occurrences.flatMap(({ file, places }) =>
    places.map(([, line]) => `${file}:${line}`),
  );
  return [
    ["Affected screen", deviation.screens.join(", ") || "—"],
    ["Type", code(deviation.type)],
    ["Description", escapeMarkdown(deviation.description)],
    ["Reason", escapeMarkdown(group?.reason ?? "—")],
    ["Origin in the legacy", escapeMarkdown(some([...new Set(places)], PLACES_SHOWN)) || "—"],
    ["Implication for parity tests", escapeMarkdown(group?.parity ?? "—")],
  ];
}

function verdictRows({ deviation, standing, verdicts }: QueueEntry): Row[] {
  const { approval, retired, reopened, by, at, reason } = deviation;
  const signed = (text: string | null): string =>
    approval === "approved" && text ? escapeMarkdown(text) : "—";
  const rows: Row[] = [
    ["Approval", code(retired && approval === "pending" ? "retired" : approval)],
    ["Approved by", signed(by)],
    ["Approved at", signed(at)],
    [
      "Propagates to `parity_specs.md § Exceptions`",
      approval === "approved" && !retired ? "yes" : "no",
    ],
  ];
  if (approval === "rejected") {
    const { alternative } = standing.verdict ?? {};
    const result = alternative
      ? `The specs use ${alternative} instead.`
      : GROUP_BY_ID.get(deviation.group)?.rejection;
    rows.push(
      ["Rejected by", escapeMarkdown(`${by ?? "—"}, ${at ?? "—"}`)],
      ["Result", escapeMarkdown(result ?? "—")],
    );
  }
  if (reason) rows.push(["Reviewer's note", escapeMarkdown(reason)]);
  if (reopened) {
    const why = {
      changed: "Its value changed after",
      grown: "It occurs in new places since",
      disputed: "These disagree:",
    }[reopened];
    const earlier = headsOf(verdicts).map(
      (verdict) => `${verdict.action} by ${verdict.by}, ${verdict.at}`,
    );
    rows.push(["Reopened", escapeMarkdown(`${why} ${earlier.join("; ")}`)]);
  }
  return rows;
}

const entryText = perObject((entry: QueueEntry): string => {
  const { deviation, adopted, verdicts, comments } = entry;
  const untouched =
    adopted &&
    verdicts.length === 0 &&
    adopted.approval !== null &&
    adopted.fields.some(([label]) => means(label, "approval"));
  const said = adopted?.fields.filter(
    ([label]) => untouched || !VERDICT_TERMS.some((term) => means(label, term)),
  );
  const rows: Row[] = [
    ...(said ?? ownRows(entry)),
    ...(untouched ? [] : verdictRows(entry)),
    ...(deviation.formerId
      ? [["Formerly", `${deviation.formerId}, on another branch`] as const]
      : []),
    ...comments.map(
      ({ by, at, text }): Row => ["Comment", escapeMarkdown(`${by}, ${at}: ${text}`)],
    ),
  ];
  return [
    `### ${deviation.id} ${adopted?.title ?? ""}`.trimEnd(),
    table(["Field", "Value"], rows),
    adopted?.notes,
  ]
    .filter(Boolean)
    .join("\n\n");
});

const lastLog = lastResult<MarkdownFile>();
const lastCrowded = lastResult<string>();

export function renderLog(queue: Queue): MarkdownFile {
  return lastLog([queue], () => printLog(queue));
}

function printLog(queue: Queue): MarkdownFile {
  const live = liveDeviations(queue);
  const totals = totalsOf(live);
  const retired = queue.entries.filter(({ deviation }) => deviation.retired);
  return markdownFile(FILES.log, FRONT_MATTER, [
    ...HEADER,
    "## Conventions",
    CONVENTIONS,
    "## Summary",
    facts([
      ["Total", totals.total],
      ["Pending", totals.pending],
      ["Approved", totals.approved],
      ["Rejected", totals.rejected],
    ]),
    "## Entries",
    ...queue.entries.filter(({ deviation }) => !deviation.retired).map(entryText),
    ...(retired.length > 0
      ? [
          "## Retired entries",
          "The cause of each has vanished from the specs, so it needs no verdict and is not counted above.",
        ]
      : []),
    ...retired.map(entryText),
    "## Screens with more than one deviation",
    lastCrowded([...live.map(({ screens }) => screens), live.map(({ id }) => id).join()], () =>
      crowdedScreens(live),
    ),
  ]);
}

function crowdedScreens(live: readonly Deviation[]): string {
  const affected = live.flatMap(({ id, screens }) => screens.map((screen) => ({ id, screen })));
  const several = [...Map.groupBy(affected, ({ screen }) => screen)].filter(
    ([, ids]) => ids.length > 1,
  );
  return table(
    ["Screen", "IDs"],
    several.map(([screen, ids]) => [escapeMarkdown(screen), ids.map(({ id }) => id).join(", ")]),
  );
}

export function renderEmptyLog(): Rendered {
  return markdownFile(FILES.log, FRONT_MATTER, HEADER);
}
