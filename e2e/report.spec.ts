import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { accessibilityFindings, test } from "./dashboard.ts";

const HOSTILE = "</script><script>throw 1</script><!--";

test("a report is downloaded, opens from disk, shows the review, and changes nothing", async ({
  page,
  project,
}) => {
  project.generate();
  project.run("review", "comment", "DEV-001", "--reason", HOSTILE, "--by", "Ana");
  const file = join(project.root, "report.html");
  await project.open();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the report" }).click();
  await (await download).saveAs(file);
  await page.goto("about:blank");
  await project.stop();
  const open = (path: string) => page.goto(`${pathToFileURL(file)}#${path}`);

  await open("/");
  await expect(page.getByText("Read-only report")).toBeVisible();
  await page.getByRole("link", { name: /^Inventory/ }).click();
  await page.getByRole("searchbox").fill("credit limit");
  await expect(page.locator(".screen-card")).toHaveCount(2);
  await page.locator(".screen-card").first().click();
  await expect(page.getByRole("region", { name: "Legacy" })).toContainText("Trading name");
  await page.getByRole("tab", { name: "Source" }).click();
  await expect(page.getByText("This report leaves out the source")).toBeVisible();

  await open("/review?entry=DEV-001");
  await expect(page.getByText(HOSTILE)).toBeVisible();
  await expect(page.getByRole("button", { name: /^Approve/ })).toHaveCount(0);

  for (const path of ["/", "/inventory", "/mode", "/review", "/goldens", "/flow", "/tokens"]) {
    await open(path);
    expect.soft(await accessibilityFindings(page), path).toEqual([]);
    await expect.soft(page.getByText(/leaves out|Could not load/), path).toHaveCount(0);
  }
});

test("a report shows the goldens, and is never taken for a legacy page", async ({
  page,
  project,
}) => {
  project.become("php-teashop");
  const scanned = project.run("scan", "--json").stdout;
  project.run("capture", "--import", join(project.root, ".captures/golden"));
  const file = join(project.root, "report.html");
  expect(project.run("report", "--out", file).status).toBe(0);
  expect(project.run("scan", "--json").stdout).toBe(scanned);

  await page.goto(`${pathToFileURL(file)}#/goldens/order`);
  await expect(page.locator(".golden img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await expect(page.getByRole("button", { name: "Replace golden" })).toHaveCount(0);
});

test("a report replaces an earlier report, and no other file", ({ project }) => {
  project.write("index.html", "<p>Ours</p>");
  const report = (name: string) => project.run("report", "--out", join(project.root, name));
  expect(report("report.html").stderr).toContain("Run `scan` first");
  project.run("scan");
  expect([report("report.html").status, report("report.html").status]).toEqual([0, 0]);
  expect(report("index.html").status).toBe(2);
  expect(project.read("index.html")).toBe("<p>Ours</p>");
});
