import { expect, test } from "vitest";
import type { FlowNode } from "../views.ts";
import { flowView, placeView } from "./flow.ts";
import { FindQuery } from "./page.ts";

function node(name: string, rest: Partial<FlowNode> = {}): FlowNode {
  const flags = { isPart: false, entry: false, unreferenced: false };
  return { id: name, digest: "", name, title: null, ...flags, leadsTo: [], uses: [], ...rest };
}

const nodes = [
  node("home", { entry: true, uses: ["menu"] }),
  node("orders", { leadsTo: ["home", "order"] }),
  node("order"),
  node("old", { leadsTo: ["older"] }),
  node("older"),
  node("menu", { isPart: true, leadsTo: ["orders"] }),
];
const names = (some: { name: string }[]) => some.map(({ name }) => name);
const shown = (show: string) => names(flowView(nodes, FindQuery.parse({ show })).rows);

test("a screen that only a dead screen opens is unreached, but no orphan", () => {
  expect(shown("unreached")).toEqual(["old", "older"]);
  expect(shown("orphans")).toEqual(["old"]);
});

test("a way goes through a shared menu, and lists only screens", () => {
  expect(placeView(nodes, { name: "order", limit: 9 }).way).toEqual(["home", "orders"]);
  expect(names(placeView(nodes, { name: "home", limit: 9 }).leadsTo)).toEqual(["orders"]);
});
