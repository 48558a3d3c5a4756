import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { test } from "./dashboard.ts";

test("a page keeps its look and leads to its source, but does nothing", async ({
  page,
  project,
}) => {
  const asked: (string | undefined)[] = [];
  const elsewhere = createServer((request, response) => {
    asked.push(request.url);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(elsewhere, "listening");
  const address = elsewhere.address();
  const remote = `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`;
  project.write("till.css", `h1 { color: #123456; background: url(${remote}/backdrop.png) }`);
  project.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
  project.write(
    "till.php",
    `<html><head><meta http-equiv="refresh" content="0;url=${remote}/refresh">
<link rel="stylesheet" href="till.css"><link rel="stylesheet" href="${remote}/sheet.css">
<script src="${remote}/script.js"></script><script>parent.document.title = "ran"</script></head>
<body onload="parent.document.title = 'ran'"><h1>Till of <?= $clerk ?></h1>
<img id="own" src="dot.svg"><img src="${remote}/picture.png" onerror="parent.document.title = 'ran'">
<iframe src="${remote}/frame"></iframe><a href="${remote}/link">Away</a>
<form action="${remote}/post" method="post">
<button onclick="parent.document.title = 'ran'">Pay now</button></form></body></html>`,
  );

  try {
    await project.open("/screens/till");
    const frame = page.getByRole("region", { name: "Legacy" }).locator("iframe");
    const legacy = frame.contentFrame();
    await expect(frame).toHaveAttribute("sandbox", "allow-same-origin");
    await expect(legacy.locator("h1")).toHaveCSS("color", "rgb(18, 52, 86)");
    await expect(legacy.locator("h1 x-value")).toHaveText("clerk");
    await expect(legacy.locator("#own")).toHaveJSProperty("naturalWidth", 7);

    // Playwright does not allow for the frame's scale when it aims a click.
    for (const text of ["Away", "Pay now"]) {
      const inner = await legacy
        .getByText(text)
        .evaluate((element) => element.getBoundingClientRect().toJSON());
      const { x, y, scale } = await frame.evaluate((element) => {
        const box = element.getBoundingClientRect();
        return { x: box.x, y: box.y, scale: box.width / element.clientWidth };
      });
      await page.mouse.click(x + (inner.x + 8) * scale, y + (inner.y + 8) * scale);
      await expect(legacy.locator("[data-lit=chosen]")).toHaveText(text);
    }
    await expect(page.locator(".code-line[aria-current=true]")).toContainText("Pay now");
    await expect(
      page.getByRole("region", { name: "Target" }).locator("[data-lit=chosen]"),
    ).toContainText("Pay now");

    expect(await page.title()).not.toBe("ran");
    expect(asked).toEqual([]);
  } finally {
    elsewhere.close();
  }
});

test("a control far down a page is brought into view", async ({ page, project }) => {
  project.write(
    "long.php",
    '<html><body><h1>Terms of <?= $shop ?></h1><p style="height: 3000px">Read on</p><input name="signature"></body></html>',
  );
  await project.open("/screens/long?control=signature");
  await expect(page.frameLocator("iframe").locator("[data-lit=chosen]")).toBeAttached();
  const stage = page.getByRole("region", { name: "Legacy" }).locator(".stage");
  await expect.poll(() => stage.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(1000);
});
