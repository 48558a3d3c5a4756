import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sourceText } from "../survey.ts";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");

function filesOf(folder: string) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))] as const);
}

function isText(bytes: Buffer) {
  return !bytes.includes(0);
}

const SAVED_AS = {
  "it is": (name: string, bytes: Buffer) => [name, bytes],
  LF: (name: string, bytes: Buffer) => [
    name,
    isText(bytes) ? Buffer.from(bytes.toString("latin1").replaceAll("\r", ""), "latin1") : bytes,
  ],
  "UTF-8 with a BOM": (name: string, bytes: Buffer) => [
    name,
    isText(bytes) ? `\ufeff${bytes.toString("latin1")}` : bytes,
  ],
  "upper-case names": (name: string, bytes: Buffer) => [name.toUpperCase(), bytes],
};

describe.each(readdirSync(FIXTURES))("%s", (name) => {
  const files = filesOf(join(FIXTURES, name));
  const expected = JSON.parse(readFileSync(join(FIXTURES, name, "expect.json"), "utf8"));

  test.each(Object.entries(SAVED_AS))("saved as %s", (_, save) => {
    const { detection, screens } = surveyFiles(
      Object.fromEntries(files.map(([file, bytes]) => save(file, bytes))),
    );
    const texts = screens.flatMap((screen) => [
      ...screen.messages.map(({ text }) => text),
      ...Object.values(widgetsOf(screen)).flatMap(({ text, placeholder, options = [] }) => [
        text,
        placeholder,
        ...options.map(({ label }) => label),
      ]),
    ]);
    expect(detection).toMatchObject({
      origin: expected.origin,
      screens: expected.screens,
      diagnostics: [],
    });
    expect(texts).toEqual(expect.arrayContaining(expected.strings));
    expect(expected.absent.filter((text: string) => texts.join().includes(text))).toEqual([]);
  });

  test("a form that is cut short is reported", () => {
    for (const [file, bytes] of files.filter(([file]) => /\.(dfm|fmx)$/.test(file))) {
      for (let length = 0; length < bytes.length - 5; length += 23) {
        const { detection } = surveyFiles({ [file]: bytes.subarray(0, length) });
        expect(detection.diagnostics).toMatchObject([{ code: "unreadable", file }]);
      }
    }
  });
});

test("a binary form's line numbers refer to its text", () => {
  const folder = join(FIXTURES, "delphi-vcl--binary-dfm");
  const [screen] = surveyFiles(Object.fromEntries(filesOf(folder))).screens;
  const lines = sourceText(folder, "UReserva.dfm", undefined).split("\n");
  expect(lines[widgetsOf(screen).EEspecie.at.line - 1]).toBe("  object EEspecie: TEdit");
  expect(screen.codePages["UReserva.dfm"]).toBe("windows-1252");
});
