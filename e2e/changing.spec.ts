import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { accessibilityFindings, test } from "./dashboard.ts";

const PROSE = "_reversa_sdd/screens/prose/sign-in.md";
const SPEC = "_reversa_sdd/screens/specs/sign-in.yaml";

test("prose is written in the page, beside edits by hand", async ({ page, project }) => {
  project.run("decide", "--mode", "modernized", "--target", "kiosk", "--raw", "--by", "Ana");
  project.write(PROSE, "My notes.\n\n## Layout\n\nBy hand.\n\n## Events\n\nOld.\n");
  expect(project.run("generate").status).toBe(0);
  await project.open("/screens/sign-in");
  const save = page.getByRole("button", { name: "Save" });
  await page.getByRole("button", { name: "Write prose" }).click();
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("textbox", { name: "messages" }).fill("Warns of Caps Lock.\n\n## Fields\nx");
  await save.click();
  await expect(page.getByRole("alert")).toContainText("would run into another section");
  await page.getByRole("textbox", { name: "messages" }).fill("Warns of Caps Lock.");
  await page.getByRole("textbox", { name: "layout" }).fill("Two rows.");
  await save.click();
  await expect(page.getByRole("group", { name: "The spec, in prose" })).toContainText("Caps Lock");
  expect(project.read(PROSE)).toBe(
    "My notes.\n\n## Layout\n\nTwo rows.\n\n## Events\n\nOld.\n\n## Messages\n\nWarns of Caps Lock.\n",
  );
  expect(project.run("generate", "--regenerate-phase=generation").status).toBe(0);
  expect(project.read(SPEC)).toContain("Warns of Caps Lock.");

  await page.getByRole("button", { name: "Write prose" }).click();
  await page.getByRole("textbox", { name: "events" }).fill("Mine.");
  project.write(PROSE, project.read(PROSE).replace("Old.", "Theirs."));
  await save.click();
  await expect(page.getByRole("alert")).toContainText("Someone changed");
  expect(project.read(PROSE)).toContain("Theirs.");
});

test("both phases are regenerated, with a backup", async ({ page, project }) => {
  project.generate();
  project.write(SPEC, `${project.read(SPEC)}# by hand\n`);
  await project.open();
  await page.getByRole("button", { name: "Regenerate the specs" }).click();
  await expect(page.getByRole("dialog")).toContainText("the goldens, with any edits by hand");
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Back up and go on" }).click();
  await expect(page.getByText("The specs were written again")).toBeVisible();
  const screens = join(project.root, "_reversa_sdd/screens");
  const backup = readdirSync(screens).find((name) => name.startsWith(".backup-"));
  expect(project.read(SPEC.replace("/", `/screens/${backup}/`))).toContain("# by hand");
  expect(project.read(SPEC)).not.toContain("# by hand");

  await page.getByRole("button", { name: "Start again from the mode" }).click();
  await page.getByRole("button", { name: "Back up and go on" }).click();
  await expect(page.getByRole("link", { name: "Choose a mode" })).toBeVisible();
  await expect(page.getByText(/were moved to .*No mode is chosen/)).toBeVisible();
  expect(existsSync(join(project.root, SPEC))).toBe(false);
});

test("the overview lists what changed since the last generation", async ({ page, project }) => {
  const form = (name: string, caption: string) =>
    project.write(`${name}.dfm`, `object ${name}: T${name}\n  Caption = '${caption}'\nend\n`);
  form("Gone", "Going");
  form("Kept", "Before");
  project.generate();
  rmSync(join(project.root, "Gone.dfm"));
  form("Kept", "After");
  form("Fresh", "Arrived");
  project.run("status");
  await project.open();
  await expect(
    page.getByRole("group", { name: "Since the last generation" }).locator(".list-row"),
  ).toHaveText(["freshnew", "keptchanged", "gonegone"]);
});

test("a pair outside the table is enabled", async ({ page, project }) => {
  project.write("_reversa_sdd/screens/config.yaml", "# mine\npairs:\n");
  await project.open("/mode");
  const outside = await page.locator("optgroup option").first().getAttribute("value");
  await page.getByLabel("Target platform").selectOption(outside);
  await page.getByRole("button", { name: "Enable the pair" }).click();
  await expect(page.getByRole("radiogroup", { name: "Mode" })).toBeVisible();
  expect(project.read("_reversa_sdd/screens/config.yaml")).toMatch(
    new RegExp(`^# mine\\npairs:\\n  - \\{ origin: delphi-vcl, target: ${outside},`),
  );
});

test("another code page is chosen, and the text is read again", async ({ page, project }) => {
  const form = "object Kassa: TKassa\n  Caption = '\xca\xe0\xf1\xf1\xe0'\nend\n";
  writeFileSync(join(project.root, "Kassa.dfm"), form, "latin1");
  await project.open();
  await page.getByRole("button", { name: "Scan differently" }).click();
  await page.getByLabel("Code page").fill("klingon");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not a code page");
  await page.getByLabel("Code page").fill("windows-1251");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await project.open("/screens/kassa");
  await expect(page.getByRole("region", { name: "Legacy" })).toContainText("Касса");
});
