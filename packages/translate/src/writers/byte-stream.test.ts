import { flatten, legacyScreen } from "@screens/model";
import { expect, test } from "vitest";
import { findPair } from "../pairs.ts";
import { translate } from "../testing/screens.ts";

const at = { file: "a.cob", line: 1 };
const output = (bytes) => ({ kind: "output", bytes, at });
const screen = legacyScreen({
  key: "a.cob#A",
  origin: "cobol-ansi-tui",
  name: "A",
  kind: "tui-screen",
  surface: "terminal",
  at,
  body: {
    kind: "terminal",
    parity: "bytes",
    columns: 80,
    rows: 24,
    steps: [
      output("┌─ Desk ──┐\n│ Welcome │\n└─────────┘\n"),
      output("Room: "),
      {
        kind: "prompt",
        waitsFor: "line",
        captures: "ROOM",
        input: "number",
        constraints: { maxLength: 3 },
        at,
      },
      output("1) Book\n"),
      output("0) Leave\n"),
      { kind: "prompt", waitsFor: "line", captures: "PICK", valid: ["1", "0"], at },
    ],
  },
  transitions: [
    { kind: "replace", to: "Booking.dfm", answer: { prompt: 1, values: ["1"] }, at },
    { kind: "exit", answer: { prompt: 1, values: ["0"] }, at },
  ],
});
const specFor = (target, mode) =>
  translate(screen, { target, mode, pair: findPair("cobol-ansi-tui", target, []) }).spec;

test.each(["go-cli", "web-spa"])("a literal screen is bytes for %s, cut at each wait", (target) => {
  const spec = specFor(target, "literal");
  expect(spec["spec.lines"].map(({ bytes }) => bytes)).toEqual([screen.body.steps[0].bytes]);
  expect(spec["spec.input_prompts"].map(({ prompt_bytes }) => prompt_bytes)).toEqual([
    "Room: ",
    "1) Book\n0) Leave\n",
  ]);
});

test.each(["go-cli", "web-spa"])(
  "modernized for %s, a frame is a section, a prompt a field and a menu navigation",
  (target) => {
    const nodes = flatten(specFor(target, "modernized")["spec.root"]);
    const of = (wanted) => nodes.filter(({ component }) => component === wanted);
    expect(of("Section")).toMatchObject([{ title: "Desk" }]);
    expect(of("FormField")).toMatchObject([
      { label: "Room:", input: "number", validation: { max_length: 3 } },
    ]);
    expect(of("Button").map(({ label, action }) => [label, action])).toEqual([
      ["1) Book", "navigate.booking"],
      ["0) Leave", "exit"],
    ]);
  },
);
