import { expect, test } from "vitest";
import { listenToProgress, progressText, stage } from "./progress.ts";

test("only the latest stage reports, and never more than its total", () => {
  const heard = [];
  listenToProgress((progress) => heard.push(progressText(progress)));
  const opened = stage(10_000, "files opened");
  opened();
  const read = stage(1, "screens read");
  for (const step of [opened, read, read]) step();
  expect(heard).toEqual(["1 of 10,000 files opened", "1 of 1 screens read"]);
});
