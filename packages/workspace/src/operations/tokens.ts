import { type Token, type TokenUse } from "@screens/model";
import { lastResult } from "../memo.ts";
import type { Project } from "../project/project.ts";
import { readDesignSystem } from "../reversa/design-tokens.ts";
import { liveDeviations, queueOf } from "../review/queue.ts";

const lastUses = lastResult<TokenUse[]>();

export function tokenUses(project: Project): TokenUse[] {
  const designSystem = readDesignSystem(project.workspace).tokens;
  return lastUses([project.generation, queueOf(project), JSON.stringify(designSystem)], () =>
    findUses(project, designSystem),
  );
}

function findUses(project: Project, designSystem: Token[]): TokenUse[] {
  const { specs = [], tokens = [] } = project.generation ?? {};
  const uses = Map.groupBy(
    specs.flatMap((spec) => spec.tokens.map((token) => ({ token, name: spec.name }))),
    ({ token }) => token,
  );
  const deviations = new Map(
    liveDeviations(queueOf(project)).map(({ fingerprint, id, approval }) => [
      fingerprint,
      { id, approval },
    ]),
  );
  const used = new Set(tokens.map(({ name }) => name));
  return [
    ...tokens.map(({ fingerprint = "", ...token }) => ({
      usedBy: (uses.get(token.name) ?? []).map(({ name }) => name),
      deviation: deviations.get(fingerprint) ?? null,
      ...token,
    })),
    ...designSystem
      .filter(({ name }) => !used.has(name))
      .map((token) => ({ ...token, usedBy: [], deviation: null })),
  ];
}
