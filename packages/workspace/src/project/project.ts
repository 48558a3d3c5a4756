import type { Config, Decision } from "@screens/model";
import { eventsOf, type History, readHistory } from "../history/history.ts";
import { buildRoster, type Roster } from "../history/roster.ts";
import { lastResult } from "../memo.ts";
import { type AgentWork, readAgentWork } from "../reversa/agent-screens.ts";
import { type DecisionFile, readDecision } from "../reversa/decision-file.ts";
import type { Input } from "../reversa/input.ts";
import { type PipelineState, readState } from "../reversa/state.ts";
import { readUiInventory, type UiInventory } from "../reversa/ui-inventory.ts";
import type { Workspace } from "../workspace.ts";
import { readConfig } from "./config.ts";
import { type Comparison, compareInventories } from "./divergence.ts";
import { type Generation, readGeneration } from "./generation.ts";
import type { Sketch } from "./sketch.ts";
import type { Survey } from "./survey.ts";

/** A workspace as it stands at one moment, beside one survey of its legacy. */
export interface Project {
  workspace: Workspace;
  config: Config;
  survey: Survey | undefined;
  history: History;
  roster: Roster;
  agent: AgentWork;
  state: PipelineState;
  decisionFile: Input<DecisionFile>;
  decision: Decision | undefined;
  /** A person has approved the decision that is on disk now. */
  confirmed: boolean;
  uiInventory: Input<UiInventory>;
  comparison: Comparison | undefined;
  generation: Generation | undefined;
  /** Where the spec files are watched: how often they have changed. It spares looking at each again. */
  specChanges?: number;
  /** By key: the screens that were edited since the survey. Only the dashboard's reads have any. */
  sketches?: ReadonlyMap<string, Sketch>;
}

const NOBODY: Roster = { screens: [], parts: [], unrecorded: [] };
// Two of each: a server answers from one survey while it takes in the next.
const lastRoster = lastResult<Roster>(2);
const lastComparison = lastResult<Comparison>(2);

export function loadProject(workspace: Workspace, survey: Survey | undefined): Project {
  const config = readConfig(workspace);
  const history = readHistory(workspace);
  const agent = readAgentWork(workspace);
  const inherited = agent.screens.flatMap(({ id, file }) =>
    file && id && /^SCR-\d+$/.test(id) ? [[file, id] as const] : [],
  );
  // A view without a survey, as a verdict takes, must not push the full roster out of memory.
  const roster = survey
    ? lastRoster([survey, inherited.join(), ...eventsOf(history, "screens")], () =>
        buildRoster(survey, history, new Map(inherited)),
      )
    : NOBODY;
  const state = readState(workspace);
  const decisionFile = readDecision(workspace);
  const { decision, digest } = decisionFile.value ?? {};
  // The orchestrator sets the flag alone, which cannot vouch for a file of ours that was edited.
  const unchanged = state.decisionDigest
    ? state.decisionDigest === digest
    : decisionFile.value?.ownership !== "edited";
  const uiInventory = readUiInventory(workspace);
  const listed = uiInventory.value;
  return {
    workspace,
    config,
    survey,
    history,
    roster,
    agent,
    state,
    decisionFile,
    decision: decision === "skipped" ? undefined : decision,
    confirmed: decision !== undefined && state.approved && unchanged,
    uiInventory,
    comparison:
      survey &&
      listed &&
      lastComparison([roster, listed, config, ...eventsOf(history, "acknowledgement")], () =>
        compareInventories(roster.screens, listed, config.aliases, history),
      ),
    generation: agent.wroteSpecs ? undefined : readGeneration(workspace),
  };
}

/** The origin whose pair governs: the decided one while it still has screens, else the detected one. */
export function leadingOrigin({ survey, decision }: Project): string {
  const decided = survey?.detection.candidates.find(({ origin }) => origin === decision?.origin);
  return decided?.origin ?? survey?.detection.origin ?? "unknown";
}
