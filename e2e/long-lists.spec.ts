import { expect, type Page } from "@playwright/test";
import { writeProject } from "../bench/synthetic.js";
import { test } from "./dashboard.ts";

const FORMS = 400;
const toEnd = (page: Page, list: string) =>
  page
    .getByLabel(list, { exact: true })
    .last()
    .evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));

test.beforeEach(({ project }) => {
  project.clear();
  writeProject(project.root, FORMS, 2);
  project.generate();
});

test("each long list is fetched in parts, and can be scrolled to its end", async ({
  page,
  project,
}) => {
  const counts: Promise<number>[] = [];
  page.on("response", (response) => {
    if (!/api\/(screens|goldens|flow|tokens|uses)(\?|$)/.test(response.url())) return;
    counts.push(
      response.json().then(
        ({ rows }) => rows.length,
        () => 0,
      ),
    );
  });
  for (const [path, list, last] of [
    ["/inventory", "Screens", "ledger399"],
    ["/inventory?view=table&sort=-Screen", "Rows", "ledger0"],
    ["/goldens", "Screens", "ledger399"],
    ["/flow", "Screens", "ledger399"],
  ]) {
    await project.open(path);
    await toEnd(page, list);
    await expect(page.getByLabel(list).last().getByText(last, { exact: true })).toBeInViewport();
  }
  await project.open("/tokens");
  const first = await page.locator(".token-card").first().getAttribute("title");
  await toEnd(page, "Tokens");
  await expect(page.getByTitle(first)).toBeHidden();
  const card = page.locator(".token-card").last();
  await card.click();
  await expect(page.getByLabel("The chosen token")).toContainText(
    await card.locator("strong").innerText(),
  );
  expect(Math.max(...(await Promise.all(counts)))).toBeLessThan(FORMS / 3);
});

test("keys walk past the rows that were fetched, and a group's verdict covers those never fetched", async ({
  page,
  project,
}) => {
  const colours = project.deviations().filter(({ group }) => group === "derived-color");
  expect(colours.length).toBeGreaterThan(300);
  const current = page.getByLabel("Deviations", { exact: true }).locator("[aria-current=true]");
  await project.open(`/review?entry=${colours[200].id}`);
  for (const { id } of colours.slice(200, 240)) {
    await expect(current).toContainText(id);
    await page.keyboard.press("j");
  }
  await expect(current).toContainText(colours[240].id);
  await page.keyboard.press("y");
  await expect(page.getByText(`Approved ${colours[240].id}.`)).toBeVisible();
  await page.keyboard.press("e");
  await expect(
    page.getByRole("button", { name: `Approve ${colours.length - 1} deviations` }),
  ).toBeVisible();
  await page.keyboard.press("y");
  await expect(page.getByText(`Approved ${colours.length - 1} deviations.`)).toBeVisible();
  const approved = project.deviations().filter(({ approval }) => approval === "approved");
  expect(approved.map(({ id }) => id)).toEqual(colours.map(({ id }) => id));
});
