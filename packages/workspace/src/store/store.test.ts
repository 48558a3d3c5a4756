import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWorkspace } from "../workspace.ts";
import { withStore } from "./store.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

/** Writes over a file, while Windows refuses the rename so many times because the file is open. */
function writeOverOpenFile(refusals) {
  const root = mkdtempSync(join(tmpdir(), "store-"));
  onTestFinished(() => {
    vi.mocked(renameSync).mockReset();
    vi.restoreAllMocks();
    rmSync(root, { recursive: true });
  });
  const folder = join(root, "_reversa_sdd/migration");
  const refusal = withStore(openWorkspace(root), (store) => {
    store.write("migration/a.md", "old");
    vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
    for (let count = 0; count < refusals; count++)
      vi.mocked(renameSync).mockImplementationOnce(() => {
        throw Object.assign(new Error("rename"), { code: "EPERM" });
      });
    try {
      store.write("migration/a.md", "new");
      return undefined;
    } catch (error) {
      return error.message;
    }
  });
  return { refusal, files: readdirSync(folder), text: readFileSync(join(folder, "a.md"), "utf8") };
}

test("a file that Windows holds open for a moment is replaced", () => {
  expect(writeOverOpenFile(3)).toEqual({ refusal: undefined, files: ["a.md"], text: "new" });
});

test("a file that stays open is named, stays whole, and has no draft beside it", () => {
  expect(writeOverOpenFile(99)).toEqual({
    refusal: expect.stringContaining("a.md cannot be written: another program has it open"),
    files: ["a.md"],
    text: "old",
  });
});
