import { expect, test } from "vitest";
import { planOf } from "./plan.ts";

const screen = (name, more = {}) => ({
  name,
  surface: "desktop",
  hasScreenshot: false,
  literalRefusal: null,
  ...more,
});
const draft = (choice, assignments = {}, more = {}) => ({
  choice,
  assignments: new Map(Object.entries(assignments)),
  reason: "",
  accepted: false,
  ...more,
});
const screens = [screen("a", { hasScreenshot: true }), screen("b")];

test("modernized needs nothing more", () => {
  expect(planOf(draft("modernized"), screens, "partial")).toMatchObject({
    request: { mode: "modernized", acceptApproximate: false },
    obstacles: [],
  });
});

test("partly viable literal needs each screenshot, and the acceptance", () => {
  const plan = planOf(draft("literal"), screens, "partial");
  expect(plan.withoutScreenshot.map(({ name }) => name)).toEqual(["b"]);
  expect(plan.obstacles).toEqual([
    expect.stringContaining("screenshot"),
    expect.stringContaining("Accept"),
  ]);
  expect(planOf(draft("literal"), screens, "yes").obstacles).toEqual([]);
});

test("a terminal screen needs no screenshot, and a drawn one cannot be literal", () => {
  const odd = [
    screen("t", { surface: "terminal" }),
    screen("d", { hasScreenshot: true, literalRefusal: "Drawn." }),
  ];
  expect(planOf(draft("literal", {}, { accepted: true }), odd, "no").obstacles).toEqual([
    expect.stringContaining("(EC-04): d."),
  ]);
});

test("hybrid needs every screen assigned, and one in each list", () => {
  expect(
    planOf(draft("hybrid", { a: "modernized", b: "excluded" }), screens, "yes").obstacles,
  ).toEqual([expect.stringContaining("1 screen"), expect.stringContaining("EC-12")]);
});

test("other takes its mode from the screens that are left", () => {
  const plan = planOf(
    draft("other", { a: "modernized", b: "excluded" }, { reason: "Unused" }),
    screens,
    "partial",
  );
  expect(plan).toMatchObject({
    request: { mode: "modernized", exclude: ["b"], reason: "Unused" },
    obstacles: [],
  });
});
