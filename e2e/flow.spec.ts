import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

test("the flow is followed from screen to screen", async ({ page, project }) => {
  await project.open("/flow/customer-list");
  const out = page.getByRole("group", { name: "Where it leads" });
  const arrow = out.locator(".flow-arrow", { hasText: "customer-editor" });
  await expect(arrow).toContainText(/“.+”/);
  await arrow.locator(".flow-node").click();
  await expect(page).toHaveURL(/\/flow\/customer-editor$/);
  await expect(page.getByRole("navigation", { name: "Way from" })).toHaveText(
    /order-desk.*customer-list.*customer-editor/,
  );

  const into = page.getByRole("group", { name: "What leads here" });
  await into.locator(".flow-arrow", { hasText: "customer-list" }).getByText(/“/).click();
  await expect(page).toHaveURL(/\/screens\/customer-list\?control=/);
});

test("a screen that nothing reaches is found", async ({ page, project }) => {
  project.write("Lost.dfm", "object Lost: TLost\n  Caption = 'Forgotten'\nend\n");
  await project.open("/flow");
  await page.getByLabel("Show", { exact: true }).selectOption("orphans");
  const screens = page.getByRole("group", { name: "Screens" });
  await expect(screens).not.toContainText("customer-editor");
  await screens.getByText("Forgotten").click();
  await page.reload();
  await expect(page.getByText("No transition to it was found")).toBeVisible();
  await expect(screens).not.toContainText("customer-editor");
});

test("tokens say where they come from and where they are used", async ({ page, project }) => {
  project.write(
    "Notice.dfm",
    "object Notice: TNotice\n  ClientWidth = 300\n  ClientHeight = 80\n" +
      ["$00102080", "$00802010"]
        .map(
          (color, at) =>
            `  object L${at}: TLabel\n    Top = ${at * 30}\n    Caption = 'Note ${at}'\n    Font.Color = ${color}\n  end\n`,
        )
        .join("") +
      "end\n",
  );
  project.write(
    "_reversa_sdd/design-system/tokens.md",
    "| Token | Value |\n|---|---|\n| color.brick | #802010 |\n| color.spare | #010203 |\n",
  );
  project.generate();
  await project.open("/tokens");
  const panel = page.getByRole("region", { name: "The chosen token" });
  const card = (name: string) => page.locator(".token-card", { hasText: name });
  await expect(card("color.spare")).toContainText("unused");
  await expect(card("color.brick")).toContainText("matched");
  await card("color.102080").click();
  await expect(panel.getByRole("group").getByRole("link")).toHaveText(["notice"]);
  await panel.getByRole("link", { name: /^DEV-/ }).click();
  await expect(page.getByRole("main")).toContainText("#102080");
});
