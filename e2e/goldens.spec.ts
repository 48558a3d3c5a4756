import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { accessibilityFindings, BIN, test } from "./dashboard.ts";

const GOLDENS = "_reversa_sdd/screens/golden";

function panelOf(page: Page, name: string) {
  return page.getByRole("region", { name, exact: true });
}

test("a terminal's difference is read by cells and bytes, ignored, and accepted", async ({
  page,
  project,
}) => {
  project.become("cobol-cashpoint");
  project.run("decide", "--mode", "literal", "--target", "go-cli", "--by", "Ana");
  expect(project.run("generate").status).toBe(0);
  const golden = "\x1b[1mPay 10\x1b[0m\n";
  project.write(`${GOLDENS}/withdraw.txt`, golden);
  project.write(`${GOLDENS}/deposit.txt`, "Pay in\n");
  project.write(`${GOLDENS}/lottery.txt`, "Win\n");
  project.write("new/withdraw.txt", "\x1b[1mPay 19\x1b[0m\n");
  project.write("new/deposit.txt", "Pay in\n");
  project.run("verify", "--actual", join(project.root, "new"));

  await project.open();
  await page.getByRole("list", { name: "Steps" }).getByRole("link", { name: "Goldens" }).click();
  await expect(page).toHaveURL(/goldens\/withdraw$/);
  const panel = panelOf(page, "withdraw");
  await expect(panel.getByRole("button", { name: "Row 1, column 6 0 became 9" })).toBeVisible();
  await expect(page.getByRole("link", { name: /lottery/ })).toContainText("Obsolete");
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.keyboard.press("t");
  await expect(page.locator(".text-line.added code")).toHaveText("\\e[1mPay 19\\e[0m\\n");
  await expect(page.locator("mark")).toHaveText(["0", "9"]);
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.keyboard.press("j");
  await expect(page).toHaveURL(/goldens\/deposit\?view=text$/);
  await expect(panelOf(page, "deposit")).toContainText("Matches");
  await page.keyboard.press("k");

  await panel.getByRole("button", { name: "Diff", exact: true }).click();
  await panel.getByRole("button", { name: "Ignore regions" }).click();
  await page.getByLabel("Column").focus();
  for (const key of "6 Tab 1 Tab 1 Tab 1 Enter".split(" ")) await page.keyboard.press(key);
  await expect(panel).toContainText("Matches");
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Remove region 1" }).click();

  await panel.getByRole("button", { name: "Accept difference" }).click();
  await page.getByLabel("Reason").fill("The fee went up");
  await page.keyboard.press("Enter");
  await panel.getByRole("link", { name: /is pending/ }).click();
  await expect(page.getByText("The fee went up").first()).toBeVisible();
  expect(project.read(`${GOLDENS}/withdraw.txt`)).toBe(golden);
});

test("a screenshot is dropped, compared in each view at one zoom, and masked", async ({
  page,
  project,
}) => {
  const shoot = async (total: number, path?: string) => {
    await page.setContent(`<h1>Orders</h1><p style="margin: 300px 600px">${total}</p>`);
    return page.screenshot({ path });
  };
  const golden = await shoot(10);
  await shoot(19, join(project.root, "new/about.png"));
  await project.open("/goldens/about");
  const panel = panelOf(page, "about");
  await expect(panel.getByRole("heading", { name: "No golden yet" })).toBeVisible();
  expect(await accessibilityFindings(page)).toEqual([]);

  const notAPicture = { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("notes") };
  await panel.locator("input[type=file]").setInputFiles(notAPicture);
  await expect(panel.getByRole("alert")).toContainText("PNG");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "shot.png"));
      return transfer;
    },
    [...golden],
  );
  await panel.dispatchEvent("drop", { dataTransfer });
  await expect(panel.getByRole("img", { name: "Golden, from the legacy" })).toBeVisible();
  await expect(panel.getByRole("img", { name: "The target, drawn from the spec" })).toBeVisible();

  project.run("verify", "--actual", join(project.root, "new"));
  await panel.getByRole("button", { name: "Next change" }).click();
  const change = panel.locator(".pane-box.change").first();
  for (const [key, view] of Object.entries({ s: "side", w: "swipe", o: "onion", d: "diff" })) {
    await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`view=${view}$`));
    await expect(panel.getByRole("button", { name: "200%" })).toBeVisible();
    await expect(change).toBeInViewport();
    expect(await accessibilityFindings(page)).toEqual([]);
  }

  await page.keyboard.press("i");
  await expect(page.getByText("No region is ignored.")).toBeVisible();
  const { x = 0, y = 0, width = 0, height = 0 } = (await change.boundingBox()) ?? {};
  await page.mouse.move(x - 30, y - 30);
  await page.mouse.down();
  await page.mouse.move(x + width + 30, y + height + 30);
  await page.mouse.up();
  await expect(panel).toContainText("Matches");
});

test("a page shows what it lacks of the spec, and how its text changed", async ({
  page,
  project,
}) => {
  const till = (button: string) =>
    `<html><head><title>Till</title></head><body><h1>Till</h1><form method="post"><p><button>${button}</button></p></form></body></html>`;
  project.clear();
  project.write("till.php", `<?php $open = true; ?>${till("Pay now")}`);
  project.generate();
  let button = "Pay now";
  const site = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(till(button)),
  ).listen(0, "127.0.0.1");
  await once(site, "listening");
  const address = site.address();
  const base = `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`;
  // Not `project.run`, which would keep this process from serving the site.
  const drive = (command: string) =>
    once(
      spawn(process.execPath, [BIN, "-C", project.root, command, "--url", base, "--yes"], {
        stdio: "ignore",
      }),
      "exit",
    );
  await drive("capture");
  button = "Buy";
  await drive("verify");
  site.close();

  await project.open("/goldens");
  await expect(page.getByRole("group", { name: "Failed contract items" })).toContainText("Pay now");
  await expect(page.getByRole("img", { name: "Actual, from the new system" })).toBeVisible();
  await page.keyboard.press("t");
  await expect(page.locator(".text-line.removed")).toContainText("Pay now");
  await expect(page.locator(".text-line.added")).toContainText("Buy");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await expect(page.locator(".text-line.added")).toBeVisible();
  expect(await accessibilityFindings(page)).toEqual([]);
});

test("the files of many screens are imported, and compared, at once", async ({ page, project }) => {
  project.become("cobol-cashpoint");
  const choose = (files: Record<string, string>) =>
    page
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles(
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: "text/plain",
          buffer: Buffer.from(text),
        })),
      );
  const dialog = page.getByRole("dialog");
  await project.open("/goldens");
  await page.getByRole("button", { name: "Import…" }).click();
  await choose({ "lottery.txt": "Win\n" });
  await expect(dialog.getByRole("alert")).toContainText("None of these files is named after");
  await choose({ "Withdraw.TXT": "Pay 10\n", "deposit.txt": "Pay in\n", "lottery.png": "Win" });
  await expect(dialog).toContainText("2 of 2 screens imported");
  await expect(dialog).toContainText("not imported: lottery.png");
  expect(project.read(`${GOLDENS}/withdraw.txt`)).toBe("Pay 10\n");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Compare…" }).click();
  await choose({ "withdraw.txt": "Pay 19\n" });
  await expect(dialog).toContainText("0 of 1 screen matched");
  await choose({ "deposit.txt": "Pay in\n" });
  await expect(dialog).toContainText("1 of 1 screen matched");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: /^deposit/ })).toContainText("Matches");
  await expect(page.getByRole("link", { name: /^withdraw/ })).toContainText("Differs");
});
