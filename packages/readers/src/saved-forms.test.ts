import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { surveyFiles } from "./testing/survey.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 12);
const OUR_FAULT =
  /TypeError|RangeError|Cannot read|is not (?:a function|iterable)|call stack|Invalid/;

const foldersIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
const PROJECTS = [
  ...foldersIn(import.meta.dirname).flatMap((family) => foldersIn(join(family, "fixtures"))),
  ...foldersIn(join(import.meta.dirname, "../../../examples")),
].filter((folder) => !/\.\w+$/.test(folder));

function filesOf(root) {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((file) => file !== "expect.json" && !file.startsWith("."))
    .map((file) => [file, readFileSync(join(root, file))]);
}

const survey = (files) => surveyFiles(Object.fromEntries(files));
const isText = (file, bytes) => isUtf8(bytes) && !bytes.includes(0) && !/\.frx$/i.test(file);
const retyped = (change) => (file, bytes) => [
  file,
  isText(file, bytes) ? Buffer.from(change(bytes.toString())) : bytes,
];

/** All that was read, less the places where it was found. */
function shown(files) {
  const PLACES = new Set(["at", "file", "key", "sources", "codePages"]);
  const { screens, detection } = survey(files);
  const text = JSON.stringify(screens, (key, value) => (PLACES.has(key) ? undefined : value));
  return { origin: detection.origin, screens: JSON.parse(text) };
}

describe.each(PROJECTS.map((root) => [basename(root), filesOf(root)]))("%s", (_, files) => {
  test.each([
    ["CRLF", retyped((text) => text.replace(/\r?\n/g, "\r\n"))],
    ["a BOM", retyped((text) => text.replace(/^\ufeff?/, "\ufeff"))],
  ])("reads the same with %s", (_, save) => {
    expect(shown(files.map(([file, bytes]) => save(file, bytes)))).toEqual(shown(files));
  });

  test.each([
    ["upper-case extensions", (file) => file.replace(/\.\w+$/, (end) => end.toUpperCase())],
    ["a folder with spaces and accents", (file) => `Versão final/${file}`],
  ])("finds the same screens under %s", (_, rename) => {
    const outline = ({ origin, screens }) => [
      origin,
      screens.map(({ kind, title, messages }) => [kind, title, messages.length]).sort(),
    ];
    expect(outline(shown(files.map(([file, bytes]) => [rename(file), bytes])))).toEqual(
      outline(shown(files)),
    );
  });

  test("a file that is cut short or damaged is never a fault of ours", () => {
    const damage = fc.record({
      index: fc.nat(files.length - 1),
      from: fc.nat(1000),
      lost: fc.oneof(fc.nat(40), fc.constant(Infinity)),
      put: fc.string({ unit: fc.constantFrom(..."(){}[]<>\"'%#=.,;\\/*\n 9e"), maxLength: 4 }),
    });
    const property = fc.property(damage, ({ index, from, lost, put }) => {
      const [file, bytes] = files[index];
      const at = Math.floor((bytes.length * from) / 1000);
      const damaged = [bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + lost)];
      const { diagnostics } = survey(files.with(index, [file, Buffer.concat(damaged)])).detection;
      expect(diagnostics.filter(({ message }) => OUR_FAULT.test(message))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  });
});
