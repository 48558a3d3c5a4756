import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { everyProject } from "./testing/projects.ts";
import { surveyFiles } from "./testing/survey.ts";

const FOLDER = "Versão final (2)/";

const isText = (file, bytes) => isUtf8(bytes) && !bytes.includes(0) && !/\.(frx|svg)$/i.test(file);

/** All that was read, with each file called as it was at first. */
function shown(files, restore = (json) => json) {
  const { screens, parts, detection } = surveyFiles(Object.fromEntries(files));
  const json = JSON.stringify({ origin: detection.origin, screens, parts }, (key, value) =>
    key === "codePages" ? undefined : value,
  );
  return JSON.parse(restore(json));
}

describe.each(everyProject())("$name reads the same", ({ files }) => {
  test.each([
    ["CRLF", (text) => text.replace(/\r?\n/g, "\r\n")],
    ["CR alone, as old Macs save", (text) => text.replace(/\r?\n/g, "\r")],
    ["a BOM", (text) => text.replace(/^\ufeff?/, "\ufeff")],
    ["the Ctrl-Z that DOS editors end with", (text) => `${text}\x1a`],
  ])("with %s", (_, save) => {
    const saved = files.map(([file, bytes]) => [
      file,
      isText(file, bytes) ? save(bytes.toString()) : bytes,
    ]);
    expect(shown(saved)).toEqual(shown(files));
  });

  test("with upper-case extensions", () => {
    const rename = (file) => file.replace(/\.\w+$/, (end) => end.toUpperCase());
    const restore = (json) =>
      files
        .map(([file]) => basename(file))
        .sort((left, right) => right.length - left.length)
        .reduce((text, name) => text.replaceAll(rename(name), name), json);
    const renamed = files.map(([file, bytes]) => [rename(file), bytes]);
    expect(shown(renamed, restore)).toEqual(shown(files));
  });

  test("in a folder with spaces and accents", () => {
    const moved = files.map(([file, bytes]) => [FOLDER + file, bytes]);
    expect(shown(moved, (json) => json.replaceAll(FOLDER, ""))).toEqual(shown(files));
  });
});
