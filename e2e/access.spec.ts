import { expect, type Page } from "@playwright/test";
import { accessibilityFindings, test } from "./dashboard.ts";

/** Each address, and the buttons that open its dialogs. */
const PAGES = [
  ["/", "Scan differently"],
  ["/inventory"],
  ["/inventory?view=table"],
  ["/inventory?view=left-out"],
  ["/screens/customer-editor?control=edtName", "Correct text"],
  ["/screens/order-desk?tab=Controls"],
  ["/screens/nothing"],
  ["/mode?choice=hybrid"],
  ["/review", "Reject"],
  ["/goldens/about", "Import…", "About this golden"],
  ["/flow/customer-editor"],
  ["/tokens"],
  ["/nowhere"],
];

test("without the token, the page says where the link is", async ({ page, project }) => {
  await page.goto(new URL("/review", await project.link()).href);
  await expect(
    page.getByRole("heading", { name: "This dashboard opens from its link" }),
  ).toBeVisible();
  await expect(page.getByRole("navigation")).toBeHidden();
  expect(await accessibilityFindings(page)).toEqual([]);
});

/** The themes differ only in their colours, so the dark one is checked for those alone. */
async function findingsInBothThemes(page: Page) {
  const use = (theme: string) =>
    page.locator("html").evaluate((html, name) => html.setAttribute("data-theme", name), theme);
  const light = await accessibilityFindings(page);
  await use("dark");
  const dark = await accessibilityFindings(page, "color-contrast");
  await use("light");
  return [...light, ...dark.map((finding) => `dark ${finding}`)];
}

test("no page or dialog has a serious accessibility finding", async ({ page, project }) => {
  test.slow();
  project.generate();
  for (const [path, ...buttons] of PAGES) {
    await project.open(path);
    await expect(page.getByText("Handoff on hold")).toBeVisible();
    expect.soft(await findingsInBothThemes(page), path).toEqual([]);
    for (const name of buttons) {
      await page.getByRole("button", { name }).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      expect.soft(await findingsInBothThemes(page), name).toEqual([]);
      await page.keyboard.press("Escape");
    }
  }
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Undo the verdict");
  expect(await findingsInBothThemes(page)).toEqual([]);
});
