import {
  counted,
  type DecideRequest,
  type Decision,
  type Mode,
  type ScreenBrief,
  type ScreenMode,
  type Viability,
} from "@screens/model";

export type Choice = Mode | "other";
export type Assignment = ScreenMode | "excluded";
/** By canonical name. */
export type Assignments = ReadonlyMap<string, Assignment>;

export interface Draft {
  choice: Choice;
  assignments: Assignments;
  reason: string;
  accepted: boolean;
}

export interface Plan {
  request: DecideRequest;
  /** The literal screens that RF-13 applies to. */
  approximate: ScreenBrief[];
  withoutScreenshot: ScreenBrief[];
  /** Why the server would refuse it. */
  obstacles: string[];
}

export function assignmentsOf(decision: Decision | null): Assignments {
  const lists: Assignment[] = ["literal", "modernized", "excluded"];
  return new Map(lists.flatMap((list) => (decision?.[list] ?? []).map((name) => [name, list])));
}

/** What a draft would send, and what a person must still do first. */
export function planOf(
  { choice, assignments, reason, accepted }: Draft,
  screens: ScreenBrief[],
  literalViability: Viability,
): Plan {
  const assigned = ({ name }: ScreenBrief): Assignment | undefined => {
    if (choice === "literal" || choice === "modernized") return choice;
    const assignment = assignments.get(name);
    return choice === "hybrid" && assignment === "excluded" ? undefined : assignment;
  };
  const given = (assignment: Assignment | undefined): ScreenBrief[] =>
    screens.filter((screen) => assigned(screen) === assignment);
  const [literal, modernized, excluded, unassigned] = [
    given("literal"),
    given("modernized"),
    given("excluded"),
    given(undefined),
  ];
  const mode =
    choice !== "other"
      ? choice
      : literal.length === 0
        ? "modernized"
        : modernized.length === 0
          ? "literal"
          : "hybrid";
  const approximate = literalViability === "yes" ? [] : literal;
  const withoutScreenshot = approximate.filter(
    ({ hasScreenshot, surface }) => !hasScreenshot && surface !== "terminal",
  );
  const refused = literal.filter(({ literalRefusal }) => literalRefusal);

  const obstacles = [
    unassigned.length > 0 && `Assign the ${counted(unassigned.length, "screen")} still unassigned.`,
    choice === "hybrid" &&
      (literal.length === 0 || modernized.length === 0) &&
      "Hybrid needs at least one literal and one modernized screen (EC-12).",
    refused.length > 0 &&
      `Drawn by code, so never literal (EC-04): ${namesOf(refused).join(", ")}. Choose hybrid, and modernize ${refused.length > 1 ? "them" : "it"}.`,
    withoutScreenshot.length > 0 &&
      `Add a screenshot of ${counted(withoutScreenshot.length, "literal screen")} (RF-13).`,
    approximate.length > 0 &&
      !accepted &&
      "Accept that literal is approximate on this target (RF-13).",
    choice === "other" && reason.trim() === "" && "Give the reason for this choice.",
  ].filter((obstacle) => obstacle !== false);

  const request = {
    mode,
    ...(mode === "hybrid" && { literal: namesOf(literal), modernized: namesOf(modernized) }),
    exclude: excluded.length > 0 ? namesOf(excluded) : undefined,
    reason: reason.trim() || undefined,
    acceptApproximate: approximate.length > 0 && accepted,
  };
  return { request, approximate, withoutScreenshot, obstacles };
}

function namesOf(screens: ScreenBrief[]): string[] {
  return screens.map(({ name }) => name);
}
