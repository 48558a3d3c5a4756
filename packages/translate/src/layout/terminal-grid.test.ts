import { legacyScreen } from "@screens/model";
import { expect, test } from "vitest";
import { findPair } from "../pairs.ts";
import { at, nodesOf, translate } from "../testing/screens.ts";

const output = (bytes) => ({ kind: "output", bytes, at });
const ask = (captures, maxLength) => ({
  kind: "prompt",
  waitsFor: "line",
  captures,
  constraints: { maxLength },
  at,
});
const moveTo = (row, column) => output(`\x1b[${row};${column}H`);

function wordsOf(steps) {
  const body = { kind: "terminal", parity: "cells", columns: 80, rows: 24, steps };
  const origin = "cobol-ansi-tui";
  const screen = legacyScreen({
    key: "a.cob#A",
    origin,
    name: "A",
    kind: "tui-screen",
    surface: "terminal",
    at,
    body,
  });
  return nodesOf(translate(screen, { pair: findPair(origin, "web-spa", []) })).flatMap(
    ({ component, label, text }) => (component === "FormField" ? `[${label ?? ""}]` : (text ?? [])),
  );
}

test("the blanks that are drawn for fields are no part of their labels", () => {
  const steps = [
    output("From __/__ until __/__ inclusive"),
    moveTo(1, 6),
    ask("D1", 2),
    moveTo(1, 9),
    ask("M1", 2),
    moveTo(1, 18),
    ask("D2", 2),
    moveTo(1, 21),
    ask("M2", 2),
  ];
  expect(wordsOf(steps)).toEqual(["[From]", "[]", "[until]", "[]", "inclusive"]);
});

test("a question names its answer across a blank row, and a menu's last line does not", () => {
  expect(wordsOf([output("How many nights?\n\n"), ask("NIGHTS", 2)])).toEqual([
    "[How many nights?]",
  ]);
  expect(wordsOf([output("0. Go back\n\n"), ask("ROOM", 2)])).toEqual(["0. Go back", "[]"]);
});
