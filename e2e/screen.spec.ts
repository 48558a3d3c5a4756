import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

const LIT = "[data-lit=chosen]";

test("a control lights in both previews and in the source", async ({ page, project }) => {
  await project.open("/screens/customer-editor");
  const legacy = page.getByRole("region", { name: "Legacy" });
  const target = page.getByRole("region", { name: "Target" });
  const line = page.locator(".code-line[aria-current=true]");

  await legacy.locator("[data-control=edtName]").click();
  await expect(target.locator(LIT)).toContainText("Trading name");
  await expect(line).toContainText("object edtName: TDBEdit");

  // A field of an embedded frame, on a tab that neither side opens with.
  await project.open("/screens/customer-editor?control=fraAddress.edtCity");
  await expect(legacy.locator(LIT)).toHaveAttribute("data-control", "fraAddress.edtCity");
  await expect(target.locator(LIT)).toContainText("City");
  await target.getByText("Postcode").click();
  await expect(legacy.locator(LIT)).toHaveAttribute("data-control", "fraAddress.edtPostcode");
  await expect(line).toContainText("edtPostcode");
});

test("a menu opens in both previews", async ({ page, project }) => {
  await project.open("/screens/order-desk");
  await expect(page.locator(".legacy-menu-list, .target-menu-list")).toHaveCount(0);
  await page.locator(".legacy-window .legacy-menu-item").first().click();
  await expect(page.locator(".legacy-menu-list, .target-menu-list")).toHaveCount(2);
});

test("a label pairing is fixed, and a correction proposed", async ({ page, project }) => {
  project.generate();
  await project.open("/screens/customer-editor?control=edtName");
  await page.getByRole("button", { name: "Correct text" }).click();
  await page.getByLabel("It should say").fill("Trade name");
  await page.getByRole("button", { name: "Propose" }).click();
  await expect(page.getByRole("heading", { name: "Correction proposed" })).toBeVisible();
  expect(
    project.deviations().filter(({ description }) => description.includes("Trade name")),
  ).toHaveLength(1);
  await page.keyboard.press("Escape");

  await page.getByLabel("Label of this field").selectOption("");
  await expect(page.getByRole("region", { name: "Target" }).locator(LIT)).not.toContainText("name");
  expect(project.read("_reversa_sdd/screens/config.yaml")).toContain("edtName: null");
});

test("the inventory finds on-screen text, whatever its accents", async ({ page, project }) => {
  await project.open();
  await expect(page.getByRole("heading", { name: "Detected platform" })).toBeVisible();
  await page.keyboard.press("/");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("patisserie");
  await expect(page.locator(".screen-card")).toHaveCount(1);
  await expect(page.locator(".screen-card")).toContainText("“Pâtisserie”");
});

test("markup in a caption stays text", async ({ page, project }) => {
  project.write(
    "Notice.dfm",
    "object Notice: TNotice\n  Caption = '<b>Bold</b>'\n  ClientWidth = 300\n  ClientHeight = 80\nend\n",
  );
  await project.open("/screens/notice");
  await expect(page.locator(".stage").getByText("<b>Bold</b>")).toHaveCount(2);
});

test("a screen that cannot be drawn leaves the rest of the dashboard working", async ({
  page,
  project,
}) => {
  await page.route("**/api/screens/about", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, legacy: { ...json.legacy, catalog: null } } });
  });
  await project.open("/screens/about");
  await expect(page.getByRole("heading", { name: "Could not draw this page" })).toBeVisible();
  await page.getByRole("link", { name: "Overview" }).click();
  await expect(page.getByRole("heading", { name: "Detected platform" })).toBeVisible();
});

test("a link to a screen that is gone says so", async ({ page, project }) => {
  await project.open("/screens/nothing");
  await expect(page.getByRole("heading", { name: "No screen is called “nothing”" })).toBeVisible();
});

test("a link that is opened before the first scan has ended waits for its screen", async ({
  page,
  project,
}) => {
  const early = { status: { screens: null }, session: { activity: "Reading the legacy source" } };
  for (const [path, fields] of Object.entries(early))
    await page.route(`**/api/${path}`, async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), ...fields } }),
    );
  await page.route("**/api/events", (route) => route.abort());
  await project.open("/screens/about");
  await expect(page.getByRole("progressbar", { name: "The scan" })).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByRole("region", { name: "Legacy" })).toBeVisible();
});
