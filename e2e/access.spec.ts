import { expect } from "@playwright/test";
import { accessibilityFindings, test } from "./dashboard.ts";

const PAGES = [
  "/",
  "/inventory",
  "/inventory?view=table",
  "/inventory?view=left-out",
  "/screens/customer-editor?control=edtName",
  "/screens/order-desk?tab=Controls",
  "/mode?choice=hybrid",
  "/review",
  "/flow/customer-editor",
  "/tokens",
  "/nowhere",
];

test("without the token, the page says where the link is", async ({ page, project }) => {
  await page.goto(new URL("/review", await project.link()).href);
  await expect(
    page.getByRole("heading", { name: "This dashboard opens from its link" }),
  ).toBeVisible();
  await expect(page.getByRole("navigation")).toBeHidden();
  expect(await accessibilityFindings(page)).toEqual([]);
});

const SCHEMES: ("light" | "dark")[] = ["light", "dark"];
for (const colorScheme of SCHEMES) {
  test(`no page has a serious accessibility finding in ${colorScheme}`, async ({
    page,
    project,
  }) => {
    await page.emulateMedia({ colorScheme });
    project.generate();
    for (const path of PAGES) {
      await project.open(path);
      await expect(page.getByText("Handoff on hold")).toBeVisible();
      expect.soft(await accessibilityFindings(page), path).toEqual([]);
    }
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toContainText("Undo the verdict");
    expect(await accessibilityFindings(page)).toEqual([]);
  });
}
