import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

const SAMPLES = join(import.meta.dirname, "../packages/workspace/src/reversa/fixtures");
const RARE = "#b45a0a";

test("a deviation is shown as reopened when it spreads, and as retired when it vanishes", async ({
  page,
  project,
}) => {
  project.generate();
  const { id } = project.deviations().find(({ description }) => description.includes(RARE));
  project.run("review", "approve", id, "--by", "Rui");
  await project.open(`/review?entry=${id}`);
  const [about, customer] = [project.read("AboutForm.dfm"), project.read("CustomerForm.dfm")];
  const color = `Font.Color = ${0x0a5ab4}`;
  const note = `  object lblLate: TLabel\n    Caption = 'Late'\n    ${color}\n    ParentFont = False\n  end\nend\n`;
  project.write("AboutForm.dfm", about.replace(/end\s*$/, note));
  project.run("generate");
  await expect(page.getByText("Reopened: it occurs in places")).toBeVisible();
  await expect(page.getByText("new", { exact: true })).toBeVisible();

  project.write("AboutForm.dfm", about);
  project.write("CustomerForm.dfm", customer.replaceAll(color, "Font.Color = clWindowText"));
  project.run("generate");
  await expect(page.getByText("Retired: its cause has vanished")).toBeVisible();
});

test("opposite verdicts from two branches are shown as disputed, and one more settles them", async ({
  page,
  project,
}) => {
  project.generate();
  const [reviews, aside] = ["_reversa_sdd/screens/reviews", "aside"].map((folder) =>
    join(project.root, folder),
  );
  cpSync(reviews, join(aside, "before"), { recursive: true });
  project.run("review", "approve", "DEV-001", "--by", "Rui");
  cpSync(reviews, join(aside, "rui"), { recursive: true });
  rmSync(reviews, { recursive: true });
  cpSync(join(aside, "before"), reviews, { recursive: true });
  project.run("review", "reject", "DEV-001", "--by", "Bo", "--reason", "No");
  cpSync(join(aside, "rui"), reviews, { recursive: true });

  await project.open("/review?entry=DEV-001");
  await expect(page.getByRole("list", { name: "History" })).toContainText(/Rui approved/);
  await expect(page.getByText(/^Disputed/)).toBeVisible();
  await page.getByRole("button", { name: "Approve DEV-001" }).click();
  await expect.poll(() => project.deviations()[0].approval).toBe("approved");
});

test("a rejection can name the token to use instead", async ({ page, project }) => {
  project.write(
    "_reversa_sdd/design-system/tokens.md",
    "| Token | Value |\n|---|---|\n| color.warning | #c2410c |\n",
  );
  project.generate();
  const { id } = project.deviations().find(({ description }) => description.includes(RARE));
  await project.open(`/review?entry=${id}`);
  await page.getByRole("button", { name: "Reject" }).click();
  await page.getByLabel("Reason").fill("We have a colour for this");
  await page.getByRole("dialog").getByRole("combobox").selectOption("color.warning");
  await page.getByRole("dialog").getByRole("button", { name: "Reject" }).click();
  await expect
    .poll(() => project.read("_reversa_sdd/screens/specs/customer-editor.yaml"))
    .toContain("color.warning");
});

test("the screens and deviations of Reversa's agent are shown, and can be reviewed", async ({
  page,
  project,
}) => {
  const samples = {
    target_screens: "09-target-screens-mixed",
    screen_deviation_log: "11-deviations-stale-summary",
    screen_modernization_decision: "07-decision-nested-frontmatter",
  };
  for (const [file, sample] of Object.entries(samples))
    cpSync(join(SAMPLES, `${sample}.md`), join(project.root, `_reversa_sdd/migration/${file}.md`));
  await project.open("/inventory");
  await page.getByText("Reversa's specs (5)").click();
  await expect(page.getByText("Modal: Troco")).toBeVisible();
  await project.open("/review?entry=DEV-002");
  await page.getByRole("button", { name: "Approve DEV-002" }).click();
  await expect
    .poll(() => project.deviations().map(({ approval }) => approval))
    .toEqual(["approved", "approved", "approved"]);
});
