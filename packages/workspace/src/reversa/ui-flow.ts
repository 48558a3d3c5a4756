import type { Workspace } from "../workspace.ts";
import { type Input, inputReader, notUnderstood } from "./input.ts";
import { parseMarkdown } from "./markdown.ts";

/** An arrow of the flow chart, between the names that its nodes show. */
export interface FlowEdge {
  from: string;
  to: string;
  label: string | null;
}

const CHART = /^[ \t]*(graph|flowchart)\s+(TD|TB|BT|LR|RL)\b/im;
const NODE = /\s*([\p{L}\p{N}_]+)(?:[[({>]+(?:"([^"]*)"|([^\])}]*))[\])}]+)?(?::::\w+)?/uy;
const ARROW = /\s*(?:(?:--|==|-\.)\s+"?(.*?)"?\s+)?<?[-=.]{2,}>?\s*(?:\|"?(.*?)"?\|)?/y;
/** `&` adds a node to one end of an arrow, and `;` starts another statement. */
const JOINER = /\s*([&;])/y;
const NOT_A_NODE =
  /^\s*(%%|(graph|flowchart|subgraph|end|style|class|classDef|linkStyle|click|direction)\b)/i;

function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

/** The arrows of one line, between ids. It adds to `names` those that the line gives its nodes. */
function edgesIn(line: string, names: Map<string, string>): FlowEdge[] {
  const edges: FlowEdge[] = [];
  let tails: string[] = [];
  let heads: string[] = [];
  let label: string | null = null;
  for (let node = matchAt(NODE, line, 0); node;) {
    const [, id = "", quoted, bare] = node;
    const name = (quoted ?? bare)?.split(/\\n|<br\s*\/?>/)[0]?.trim();
    if (name) names.set(id, name);
    for (const from of tails) edges.push({ from, to: id, label });
    heads.push(id);
    const arrow = matchAt(ARROW, line, NODE.lastIndex);
    const link = arrow ?? matchAt(JOINER, line, NODE.lastIndex);
    if (!link) break;
    if (arrow) [tails, heads, label] = [heads, [], arrow[1] ?? arrow[2] ?? null];
    else if (link[1] === ";") [tails, heads] = [[], []];
    node = matchAt(NODE, line, link.index + link[0].length);
  }
  return edges;
}

export function parseUiFlow(text: string, file: string): Input<FlowEdge[]> {
  const fenced = parseMarkdown(text).blocks.flatMap((block) =>
    block.kind === "fence" ? block.content : [],
  );
  const charts = (fenced.length > 0 ? fenced : [text]).filter((chart) => CHART.test(chart));
  if (charts.length === 0) return notUnderstood(file, "it holds no Mermaid graph or flowchart.");

  const value = charts.flatMap((chart) => {
    const names = new Map<string, string>();
    const edges = chart
      .replace(/[^\S\n]+/g, " ")
      .split("\n")
      .filter((line) => !NOT_A_NODE.test(line))
      .flatMap((line) => edgesIn(line, names));
    return edges.map(({ from, to, label }) => ({
      from: names.get(from) ?? from,
      to: names.get(to) ?? to,
      label,
    }));
  });
  return { value };
}

const read = inputReader(parseUiFlow);

export function readUiFlow(workspace: Workspace): Input<FlowEdge[]> {
  return read(workspace, "ui/flow.md");
}
