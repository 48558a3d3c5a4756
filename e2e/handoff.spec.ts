import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

test("hybrid explains EC-12 and RF-13, and goes on once both are met", async ({
  page,
  project,
}) => {
  await project.open("/mode?target=web-spa");
  await page.getByRole("radio", { name: "hybrid" }).check();
  const record = page.getByRole("button", { name: "Record the decision" });
  await page.getByRole("button", { name: "Set all shown to modernized" }).click();
  await expect(page.getByText("(EC-12)")).toBeVisible();
  await expect(record).toBeDisabled();

  await page.getByRole("group", { name: "Mode of about" }).getByText("literal").click();
  await expect(page.getByText("Add a screenshot of 1 literal screen")).toBeVisible();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "about.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.getByText("Add a screenshot of")).toBeHidden();
  await expect(record).toBeDisabled();
  await page.getByRole("checkbox", { name: /I accept/ }).check();
  await record.click();
  await expect(page.getByText("hybrid, web-spa")).toBeVisible();

  await project.open("/screens/about");
  await page.getByRole("button", { name: "Screenshot", exact: true }).click();
  await expect(page.getByAltText("Screenshot of about")).toHaveJSProperty("naturalWidth", 1280);
});

test("a decision that no person made waits for a confirmation", async ({ page, project }) => {
  project.run("run", "--auto", "--target", "web-spa");
  await project.open();
  await expect(page.getByText("The decision on record is modernized")).toBeVisible();
  await page.getByRole("button", { name: "Confirm the decision" }).click();
  await expect(page.getByRole("heading", { name: "Review the deviations" })).toBeVisible();
});

test("an edited file is shown, and replaced only when asked", async ({ page, project }) => {
  project.generate();
  const file = "_reversa_sdd/migration/target_screens.md";
  project.write(file, `${project.read(file)}A note of my own.\n`);
  await project.open();
  // A changed source marks the specs out of date, with no reload.
  project.write("AboutForm.dfm", project.read("AboutForm.dfm").replace("'About'", "'About us'"));
  await page.getByRole("button", { name: "Generate specs" }).click();
  await expect(page.getByRole("alert")).toContainText("A note of my own.");
  expect(project.read(file)).toContain("A note of my own.");
  await page.getByRole("button", { name: "Back up and replace" }).click();
  await expect(page.getByRole("heading", { name: "Review the deviations" })).toBeVisible();
  expect(project.read(file)).not.toContain("A note of my own.");
});

test("EC-03 is settled by linking and acknowledging", async ({ page, project }) => {
  project.write(
    "_reversa_sdd/ui/inventory.md",
    "# Screens\n\n| Screen | Purpose |\n|---|---|\n| Front door | Asks who you are |\n| Stock count | Counts bags |\n",
  );
  await project.open();
  await page.getByLabel("Front door").selectOption("sign-in");
  await expect(page.getByText("1 of the 2 entries")).toBeVisible();
  await page.getByLabel("Why the gap is acceptable").fill("The inventory is partial");
  await page.getByRole("button", { name: "Acknowledge the gap" }).click();
  await expect(page.getByRole("link", { name: "Choose a mode" })).toBeVisible();
  await expect(page.getByText("EC-03", { exact: true })).toBeHidden();
});

test("AMBIGUOUS is settled by naming the origin", async ({ page, project }) => {
  for (const name of ["A", "B", "C", "D", "E", "F", "G", "H"]) {
    project.write(
      `mobile/${name}.fmx`,
      `object Form${name}: TForm${name}\n  Caption = '${name}'\n  ClientWidth = 320\n  ClientHeight = 480\nend\n`,
    );
  }
  await project.open();
  await page.getByRole("button", { name: "Migrate from Delphi VCL" }).click();
  await expect(page.getByRole("link", { name: "Choose a mode" })).toBeVisible();
});

test("a pair outside the table goes on as raw prose", async ({ page, project }) => {
  await project.open("/mode");
  const unsupported = await page.locator("optgroup option").first().getAttribute("value");
  await page.getByLabel("Target platform").selectOption(unsupported);
  await page.getByRole("button", { name: "Go on with raw prose" }).click();
  await expect(page.getByRole("button", { name: "Generate specs" })).toBeVisible();
  await project.open("/screens/sign-in");
  await expect(page.getByRole("group", { name: "The spec, in prose" })).toContainText("User name");
});

test("a project with no user interface is skipped", async ({ page, project }) => {
  project.clear();
  project.write("sum.c", "int sum(int a, int b) { return a + b; }\n");
  await project.open();
  await page.getByRole("button", { name: "Record that there is none" }).click();
  await expect(page.getByRole("heading", { name: /No screens to translate/ })).toBeVisible();
  expect(project.run("check").status).toBe(0);
});

test("EC-02 is settled by choosing the target", async ({ page, project }) => {
  project.write(
    "_reversa_sdd/migration/migration_brief.md",
    "# Brief\n\n## Target stack\n\n- Frontend: React\n",
  );
  project.write(
    "_reversa_sdd/migration/target_architecture.md",
    "# Architecture\n\n## Stack\n\n- Frontend: Flutter\n",
  );
  await project.open();
  await expect(page.getByText("EC-02", { exact: true })).toBeVisible();
  await page.getByLabel("Target platform").selectOption("web-spa");
  await page.getByRole("link", { name: "Choose a mode for this target" }).click();
  await page.getByRole("radio", { name: "modernized" }).check();
  await page.getByRole("button", { name: "Record the decision" }).click();
  await expect(page.getByRole("button", { name: "Generate specs" })).toBeVisible();
  await expect(page.getByText("EC-02", { exact: true })).toBeHidden();
});

test("Other excludes a screen, for a reason", async ({ page, project }) => {
  await project.open("/mode?target=web-spa&choice=other");
  await page.getByRole("button", { name: "Set all shown to modernized" }).click();
  await page.getByRole("group", { name: "Mode of about" }).getByText("excluded").click();
  await page.getByLabel("Reason").fill("Nobody opens it");
  await page.getByRole("button", { name: "Record the decision" }).click();
  await page.getByRole("button", { name: "Generate specs" }).click();
  await expect(page.getByText("8 specs added")).toBeVisible();
});

test("a file that cannot be read is excluded, and no other with it", async ({ page, project }) => {
  project.write("Till[1].dfm", "object Till: TTill\n  Caption = <");
  project.write("Till1.dfm", "object Till1: TTill1\n  Caption = 'Kept'\nend\n");
  await project.open();
  await page.getByRole("link", { name: "See or exclude the files" }).click();
  await page.getByRole("button", { name: "Exclude Till[1].dfm" }).click();
  await expect(page.getByText("excluded in config.yaml")).toBeVisible();
  await expect(page.getByRole("link", { name: "Inventory 10" })).toBeVisible();
  await page.getByRole("link", { name: "Overview" }).click();
  await expect(page.getByRole("link", { name: "Choose a mode" })).toBeVisible();
  await expect(page.getByText("cannot be read")).toBeHidden();
});
