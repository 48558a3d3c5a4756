import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

test.beforeEach(async ({ project }) => {
  project.generate();
  await project.open("/review?entry=DEV-001");
});

test("a verdict from the terminal appears without a reload", async ({ page, project }) => {
  const entry = page.getByRole("button", { name: /^DEV-001/ });
  await expect(entry).toContainText("pending");
  project.run("review", "approve", "DEV-001", "--by", "Rui");
  await expect(entry).toContainText("approved");
  await expect(page.getByRole("list", { name: "History" })).toContainText("Rui approved");
});

test("the keyboard comments, rejects and undoes", async ({ page, project }) => {
  const approval = () => project.deviations().find(({ id }) => id === "DEV-001")?.approval;
  const answer = async (key: string, text: string) => {
    await expect(page.getByRole("button", { name: "Approve DEV-001" })).toBeEnabled();
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  await answer("c", "Ask the yard first");
  await expect(page.getByRole("list", { name: "History" })).toContainText("Ask the yard first");
  await answer("n", "They know it by heart");
  expect(approval()).toBe("rejected");

  await expect(page.getByRole("button", { name: "Undo DEV-001" })).toBeEnabled();
  await page.keyboard.press("u");
  await expect(page.getByText("Undid DEV-001.")).toBeVisible();
  expect(approval()).toBe("pending");
});

test("a verdict on what has since changed is refused", async ({ page, project }) => {
  await page.getByRole("button", { name: "Reject" }).click();
  await page.getByLabel("Reason").fill("Too different");
  project.run("review", "approve", "DEV-001", "--by", "Rui");
  await page.getByRole("dialog").getByRole("button", { name: "Reject" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("alert")).toContainText("DEV-001");
  await expect(page.getByRole("button", { name: /^DEV-001/ })).toContainText("approved");
});
