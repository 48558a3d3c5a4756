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

  // The page has moved on, and a comment there does not take the verdict's place.
  await expect(page).not.toHaveURL(/DEV-001/);
  await page.keyboard.press("c");
  await page.getByRole("dialog").getByRole("textbox").fill("On the next one");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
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

test("a verdict on a group leaves alone what the filter hides", async ({ page, project }) => {
  const all = project.deviations();
  const colours = all.filter(({ group }) => group === "derived-color");
  const screen = colours.at(-1).screens[0];
  const wanted = colours.filter(({ screens }) => screens.includes(screen)).map(({ id }) => id);
  expect(wanted.length).toBeLessThan(colours.length);
  const approved = () =>
    project.deviations().flatMap(({ id, approval }) => (approval === "approved" ? id : []));

  await project.open("/review?group=derived-color");
  await expect(page.getByRole("button", { name: "Whole group" })).toBeVisible();
  await page.keyboard.press("p");
  await page.keyboard.press("f");
  await page.getByLabel("Filter the queue").fill(screen);
  await page.keyboard.press("Enter");
  await expect(page.getByText(/listed\. Verdicts skip/)).not.toContainText(`${all.length} of`);
  await page.keyboard.press("y");
  await expect(page.getByText(/^Approved .*\.$/)).toBeVisible();
  expect(approved()).toEqual(wanted);

  await page.keyboard.press("u");
  await expect(page.getByText(/^Undid /)).toBeVisible();
  await expect(page).toHaveURL(/group=derived-color/);
  expect(approved()).toEqual([]);
});

test("approvals do not wait for each other, and one that is refused is shown again", async ({
  page,
  project,
}) => {
  const held: (() => Promise<void>)[] = [];
  await page.route("**/api/review", (route) =>
    route.request().method() === "POST" ? held.push(() => route.continue()) : route.continue(),
  );
  await expect(page.getByRole("button", { name: "Approve DEV-001" })).toBeVisible();
  await page.keyboard.press("y");
  await expect(page).not.toHaveURL(/DEV-001/);
  await page.keyboard.press("y");
  await expect.poll(() => held.length).toBe(2);
  project.run("review", "reject", "DEV-001", "--by", "Rui", "--reason", "No");
  for (const release of held) await release();
  await expect(page.getByRole("alert")).toContainText("DEV-001 changed");
  await expect(page.getByRole("button", { name: /^DEV-001/ })).toContainText("rejected");
  await expect
    .poll(() => project.deviations().some(({ approval }) => approval === "approved"))
    .toBe(true);
});

test("an undo shows ahead of its write, and a verdict given meanwhile follows it", async ({
  page,
  project,
}) => {
  const entry = page.getByRole("button", { name: /^DEV-001/ });
  await expect(page.getByRole("button", { name: "Approve DEV-001" })).toBeVisible();
  await page.keyboard.press("y");
  await expect(page.getByRole("button", { name: "Undo DEV-001" })).toBeEnabled();

  const held = [];
  await page.route("**/api/review", (route) =>
    route.request().method() === "POST" && held.length === 0
      ? held.push(() => route.continue())
      : route.continue(),
  );
  await page.keyboard.press("u");
  await expect.poll(() => held.length).toBe(1);
  await expect(entry).toContainText("pending");
  await expect(page.getByRole("button", { name: "Approve DEV-001" })).toBeEnabled();
  await page.keyboard.press("y");
  await held[0]();
  const actions = async () => {
    const answer = await page.request.get(new URL("/api/deviation?id=DEV-001", page.url()).href);
    return (await answer.json()).history.map(({ action }) => action);
  };
  await expect.poll(actions).toEqual(["approve", "undo", "approve"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(project.deviations().find(({ id }) => id === "DEV-001").approval).toBe("approved");
});

test("tabs in the background hold no connection, and catch up when they are shown", async ({
  page,
  context,
  project,
}) => {
  // A headless browser shows every tab.
  await context.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  const entry = (tab) => tab.getByRole("button", { name: /^DEV-001/ });
  for (let count = 0; count < 6; count++) {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await expect(entry(tab)).toContainText("pending");
  }
  project.run("review", "approve", "DEV-001", "--by", "Rui");
  await expect(entry(page)).toContainText("approved");

  const last = context.pages().at(-1);
  await last.evaluate(() => {
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(entry(last)).toContainText("approved");
});
