import { type Browser, expect, type Page } from "@playwright/test";
import { accessibilityFindings, test } from "./dashboard.ts";

const SHUT_OUT = "This dashboard opens from its link";
const row = (page: Page, id: string) => page.getByRole("button", { name: new RegExp(`^${id}`) });
const history = (page: Page) => page.getByRole("list", { name: "History" });

/** The owner makes a link, and its reviewer opens it in a browser of their own. */
async function invited(owner: Page, browser: Browser, name: string) {
  await owner.getByRole("button", { name: /^Team/ }).click();
  await owner.getByLabel("Reviewer's name").fill(name);
  await owner.keyboard.press("Enter");
  const link = await owner.getByLabel(`Link for ${name}`).inputValue();
  await owner.keyboard.press("Escape");
  const page = await browser.newPage();
  await page.goto(link);
  await expect(page.getByRole("button", { name: `Team: you act as ${name}` })).toBeVisible();
  await page.goto(new URL("/review?entry=DEV-001", link).href);
  await expect(row(page, "DEV-001")).toBeVisible();
  return { page, link };
}

test.beforeEach(async ({ project }) => {
  project.generate();
  await project.open("/review?entry=DEV-001");
});

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
});

test("two reviewers work at once, each under the name of their link", async ({ page, browser }) => {
  const { page: rui } = await invited(page, browser, "Rui");
  const { page: ines } = await invited(page, browser, "Inês <b>");

  await rui.keyboard.press("c");
  await rui.getByRole("dialog").getByRole("textbox").fill("Fine by me");
  await rui.keyboard.press("Enter");
  await expect(history(ines)).toContainText("Rui commented: Fine by me");

  // Rui approves while Inês is still writing her reason.
  await ines.keyboard.press("n");
  await ines.getByLabel("Reason").fill("Too different");
  await rui.getByRole("button", { name: "Approve DEV-001" }).click();
  await expect(history(page)).toContainText("Rui approved");
  await ines.keyboard.press("Enter");
  await expect(ines.getByRole("alert")).toContainText("DEV-001 changed");
  await expect(history(ines)).toContainText("Rui approved");

  await ines.keyboard.press("n");
  await expect(ines.getByLabel("Reason")).toHaveValue("Too different");
  await ines.keyboard.press("Enter");
  await expect(history(page)).toContainText("Inês <b> rejected: Too different");

  await rui.getByRole("button", { name: /^Team/ }).click();
  await expect(rui.getByRole("dialog")).toContainText("carry the name Rui");
  await expect(rui.getByRole("button", { name: "Make a link" })).toBeHidden();
});

test("a reviewer is told what only the owner can do", async ({ page, browser }) => {
  const { page: rui, link } = await invited(page, browser, "Rui");
  await rui.goto(new URL("/mode?choice=literal", link).href);
  await expect(rui.getByText(/^ ?Only the person who .* can record the decision/)).toBeVisible();
  await expect(rui.getByRole("button", { name: "Record the decision" })).toBeHidden();
  await rui.getByRole("link", { name: "Overview" }).click();
  await expect(rui.getByText(/can scan again, regenerate or change the mode/)).toBeVisible();
  await expect(rui.getByRole("button", { name: /Regenerate|Scan again/ })).toBeHidden();
});

test("a revoked link closes its open page, and does not open again", async ({ page, browser }) => {
  const { page: rui, link } = await invited(page, browser, "Rui");
  await page.getByRole("button", { name: /^Team/ }).click();
  const revoke = page.getByRole("button", { name: "Revoke the link of Rui" });
  await expect(revoke).toBeVisible();
  expect(await accessibilityFindings(page)).toEqual([]);
  await revoke.click();
  await expect(page.getByText("Nobody else has a link yet.")).toBeVisible();
  await expect(rui.getByRole("heading", { name: SHUT_OUT })).toBeVisible();
  await rui.goto(link);
  await expect(rui.getByRole("heading", { name: SHUT_OUT })).toBeVisible();
});

test("open pages outlast a restart, and catch up", async ({ page, browser, project }) => {
  const { page: rui } = await invited(page, browser, "Rui");
  await project.stop();
  await expect(rui.getByText("Server unreachable")).toBeVisible();
  await rui.keyboard.press("y");
  await expect(rui.getByRole("alert")).toContainText("The server does not answer");
  await expect(row(rui, "DEV-001")).toContainText("pending");
  project.run("review", "comment", "DEV-001", "--by", "Eva", "--reason", "Meanwhile");

  await project.link();
  for (const each of [page, rui]) {
    await expect(history(each)).toContainText("Eva commented: Meanwhile");
    await expect(each.getByText("Server unreachable")).toBeHidden();
  }
  await rui.keyboard.press("y");
  await expect(history(page)).toContainText("Rui approved");
});
