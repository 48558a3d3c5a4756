import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Config } from "@screens/model";
import { expect, onTestFinished, test } from "vitest";
import { ORIGINS } from "../origins.ts";
import { surveyProject } from "../survey.ts";
import { cobol, JQUERY_PAGE, SAMPLES, STORYBOARD, vb6 } from "./testing/samples.ts";

function tree(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "detect-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

function detect(files: Record<string, string>, config = {}, inventory?: string) {
  const hint = inventory === undefined ? undefined : { file: "inventory.md", text: inventory };
  return surveyProject(tree(files), Config.parse(config), { inventory: hint }).detection;
}

test.each([...ORIGINS.keys()])("%s is confirmed, with a file and line as evidence", (origin) => {
  const files = SAMPLES[origin];
  const { candidates, ...verdict } = detect(files);
  expect(verdict).toMatchObject({ origin, confidence: "confirmed", screens: 1 });
  const [{ file, line }] = candidates[0].evidence;
  expect(files[file].split("\n")[line - 1]).toBeDefined();
});

test("interactive COBOL without escapes is inferred, and batch COBOL has no interface", () => {
  expect(detect({ "a.cob": cobol("", 'DISPLAY "Till"\nACCEPT PICK') })).toMatchObject({
    origin: "cobol-ansi-tui",
    confidence: "inferred",
  });
  expect(detect({ "a.cob": cobol("", 'DISPLAY "Done"\nACCEPT PICK FROM DATE') })).toMatchObject({
    origin: "none",
    confidence: null,
    screens: 0,
  });
});

test("two platforms with a real share each are ambiguous, until a person chooses", () => {
  const files = { ...SAMPLES["asp-classic"], ...SAMPLES["aspnet-webforms"] };
  expect(detect(files).confidence).toBe("ambiguous");
  expect(detect(files, { origin: "aspnet-webforms" })).toMatchObject({
    origin: "aspnet-webforms",
    confidence: "confirmed",
  });
});

test("one stray screen does not make the verdict ambiguous", () => {
  const forms = Object.fromEntries(["A", "B", "C", "D"].map((name) => [`${name}.frm`, vb6(name)]));
  expect(detect({ ...forms, ...SAMPLES["delphi-vcl"] })).toMatchObject({
    origin: "vb6",
    confidence: "confirmed",
    screens: 5,
  });
});

test("a build file breaks a tie, and is shown as evidence", () => {
  const { origin, candidates } = detect({
    ...SAMPLES.vb6,
    ...SAMPLES["delphi-vcl"],
    "Till.vbp": "Form=Till.frm",
  });
  expect(origin).toBe("vb6");
  expect(candidates[0].evidence).toContainEqual({
    file: "Till.vbp",
    line: 1,
    signature: "build file",
  });
});

test("Java beside Kotlin is one Android project", () => {
  const kotlin = { "Pay.kt": SAMPLES["android-xml-kotlin"]["Till.kt"].replace("Till", "Pay") };
  expect(detect({ ...SAMPLES["android-xml-java"], ...kotlin })).toMatchObject({
    confidence: "confirmed",
    screens: 2,
  });
});

test("a server origin wins over the static pages beside it", () => {
  const files = { ...SAMPLES.jsp, "a.html": JQUERY_PAGE, "b.html": JQUERY_PAGE };
  expect(detect(files)).toMatchObject({ origin: "jsp", confidence: "confirmed" });
});

test("Flutter's generated runners are left out, with the reason", () => {
  const detection = detect({
    ...SAMPLES.flutter,
    "pubspec.yaml": "name: till",
    "ios/Main.storyboard": STORYBOARD,
  });
  expect(detection).toMatchObject({ origin: "flutter", confidence: "confirmed", screens: 1 });
  expect(detection.leftOut).toContainEqual({
    path: "ios/",
    reason: "a runner that Flutter generates",
  });
});

test.each([
  ["a CICS map", { "till.bms": "TILL     DFHMDI SIZE=(24,80)" }],
  ["Vue", { "Till.vue": "<template><p>Till</p></template>" }],
  ["a Blade template", { "till.blade.php": "@extends('shop')\n<div>Till</div>" }],
])("%s is an interface that we cannot read, not the lack of one", (_, files) => {
  expect(detect(files)).toMatchObject({
    origin: "unknown",
    screens: 1,
    candidates: [{ readable: false }],
  });
});

test("with the source absent, inventory.md alone gives a GAP verdict", () => {
  const { origin, confidence, candidates } = detect(
    {},
    {},
    "# Inventário\n\n- Linguagem: Visual Basic 6",
  );
  expect([origin, confidence]).toEqual(["vb6", "gap"]);
  expect(candidates[0].evidence[0]).toMatchObject({ file: "inventory.md", line: 3 });
});

test("inventory.md does not outvote source that draws nothing", () => {
  expect(
    detect({ "api.php": "<?php echo json_encode([]);" }, {}, "A PHP backend for a React shop")
      .origin,
  ).toBe("none");
});

test("vendored and backup folders are left out, unless the config includes them", () => {
  const files = { "A.frm": vb6("A"), "Backup/B.frm": vb6("B"), "vendor/grid/C.frm": vb6("C") };
  expect(detect(files)).toMatchObject({
    screens: 1,
    leftOut: [
      { path: "Backup/", reason: "backup copy" },
      { path: "vendor/", reason: "vendored code" },
    ],
  });
  expect(detect(files, { include: ["vendor/grid/"] }).screens).toBe(2);
  expect(detect(files, { include: ["vendor/grid/"], exclude: ["A.frm"] }).screens).toBe(1);
});

test("an application that lives in a folder called demo is still found", () => {
  expect(detect({ "demo/Till.frm": vb6("Till") }).origin).toBe("vb6");
});

test("a Java package called backup is not a backup", () => {
  const { "Till.java": java, ...rest } = SAMPLES["android-xml-java"];
  expect(detect({ ...rest, "src/main/java/shop/backup/Till.java": java }).screens).toBe(1);
});

test("a symbolic link is not followed", () => {
  const root = tree({});
  symlinkSync(tree(SAMPLES.vb6), join(root, "elsewhere"));
  expect(surveyProject(root, Config.parse({})).detection).toMatchObject({
    origin: "none",
    leftOut: [{ reason: "symbolic link" }],
  });
});
