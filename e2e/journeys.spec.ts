import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

const JOURNEYS = [
  ["delphi-roastery", "Delphi VCL", "web-spa", "modernized"],
  ["php-teashop", "PHP", "web-spa", "modernized"],
  ["cobol-cashpoint", "COBOL terminal program", "web-spa", "modernized"],
  ["android-allotment", "Android XML with Java", "flutter", "modernized"],
];

for (const [example, platform, target, mode] of JOURNEYS) {
  test(`${example} goes from source to an open gate`, async ({ page, project }) => {
    test.slow();
    project.become(example);
    await page.goto(await project.link());
    await expect(page.getByText(platform, { exact: true })).toBeVisible();
    await page.getByRole("link", { name: "Choose a mode" }).click();
    await page.getByLabel("Target platform").selectOption(target);
    await expect(page.getByRole("radio")).toHaveCount(4);
    await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
    await page.getByRole("radio", { name: mode }).check();
    await page.getByRole("button", { name: "Record the decision" }).click();
    await page.getByRole("button", { name: "Generate specs" }).click();
    await page.getByRole("link", { name: /Review \d+ deviation/ }).click();
    expect(project.run("check").status).toBe(1);

    const progress = page.getByRole("progressbar");
    const total = await progress.getAttribute("max");
    for (
      let settled = "0";
      settled !== total;
      settled = (await progress.getAttribute("value")) ?? ""
    ) {
      await expect(page.getByRole("button", { name: /^Approve .+/ })).toBeEnabled();
      await page.keyboard.press("y");
      await expect(progress).not.toHaveAttribute("value", settled);
    }
    await page.getByRole("link", { name: "The Inspector may start" }).click();
    await expect(page.getByRole("heading", { name: "The Inspector may start" })).toBeVisible();
    expect(project.run("check").status).toBe(0);
  });
}
