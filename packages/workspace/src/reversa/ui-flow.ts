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
const NOT_A_NODE =
  /^\s*(%%|(graph|flowchart|subgraph|end|style|class|classDef|linkStyle|click|direction)\b)/i;

function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

export function parseUiFlow(text: string, file: string): Input<FlowEdge[]> {
  const fenced = parseMarkdown(text).blocks.flatMap((block) =>
    block.kind === "fence" ? block.content : [],
  );
  const charts = (fenced.length > 0 ? fenced : [text]).filter((chart) => CHART.test(chart));
  if (charts.length === 0) return notUnderstood(file, "it holds no Mermaid graph or flowchart.");

  const value = charts.flatMap((chart) => {
    const names = new Map<string, string>();
    const edges: FlowEdge[] = [];
    const lines = chart.replace(/[^\S\n]+/g, " ").split("\n");
    for (const line of lines.filter((statement) => !NOT_A_NODE.test(statement))) {
      let from: { id: string; label: string | null } | undefined;
      for (let node = matchAt(NODE, line, 0); node; node = matchAt(NODE, line, ARROW.lastIndex)) {
        const [, id = "", quoted, bare] = node;
        const name = (quoted ?? bare)?.split(/\\n|<br\s*\/?>/)[0]?.trim();
        if (name) names.set(id, name);
        if (from) edges.push({ from: from.id, to: id, label: from.label });
        const arrow = matchAt(ARROW, line, NODE.lastIndex);
        if (!arrow) break;
        from = { id, label: arrow[1] ?? arrow[2] ?? null };
      }
    }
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
