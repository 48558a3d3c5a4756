import type { FlowNode } from "@screens/model";
import { expect, test } from "vitest";
import { graphOf, isOrphan, wayTo } from "./graph.ts";

function node(name: string, rest: Partial<FlowNode> = {}): FlowNode {
  const flags = { isPart: false, entry: false, unreferenced: false };
  return { id: name, digest: "", name, title: null, ...flags, leadsTo: [], uses: [], ...rest };
}

const places = [
  ...graphOf([
    node("home", { entry: true, uses: ["menu"] }),
    node("orders", { leadsTo: ["home", "order"] }),
    node("order"),
    node("old", { leadsTo: ["older"] }),
    node("older"),
    node("menu", { isPart: true, leadsTo: ["orders"] }),
  ]).values(),
];
const names = (some: FlowNode[]) => some.map(({ name }) => name);

test("a screen that only a dead screen opens is unreached, but no orphan", () => {
  expect(names(places.filter(({ reached }) => !reached))).toEqual(["old", "older"]);
  expect(names(places.filter(isOrphan))).toEqual(["old"]);
});

test("a way goes through a shared menu, and lists only screens", () => {
  const order = places.filter(({ name }) => name === "order");
  expect(names(order.flatMap(wayTo))).toEqual(["home", "orders", "order"]);
});
