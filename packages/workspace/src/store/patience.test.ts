import { afterEach, expect, test, vi } from "vitest";
import { onceFree } from "./patience.ts";

function heldFor(tries, platform) {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  let left = tries;
  return () => {
    if (left-- > 0) throw Object.assign(new Error("rename"), { code: "EPERM" });
    return "renamed";
  };
}

afterEach(() => vi.restoreAllMocks());

test("on Windows a file that is open for a moment is waited for", () => {
  expect(onceFree(heldFor(3, "win32"))).toBe("renamed");
});

test("a file that stays open is reported as in use", () => {
  expect(() => onceFree(heldFor(99, "win32"))).toThrow(expect.objectContaining({ code: "EBUSY" }));
});

test("elsewhere a refusal is final", () => {
  expect(() => onceFree(heldFor(1, "linux"))).toThrow(expect.objectContaining({ code: "EPERM" }));
});
