// On Windows a file that another program has open cannot be replaced or removed. A virus scanner or
// an indexer opens each new file for a moment, so the first refusal means nothing.
const HELD_OPEN = new Set(["EPERM", "EACCES", "EBUSY"]);
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function isHeldOpen(error: unknown): boolean {
  const code = error instanceof Error && "code" in error && String(error.code);
  return process.platform === "win32" && code !== false && HELD_OPEN.has(code);
}

/** Acts on a file as soon as no other program holds it. After three seconds it fails as `EBUSY`. */
export function onceFree<Result>(act: () => Result): Result {
  for (let tries = 0; ; tries++) {
    try {
      return act();
    } catch (error) {
      if (!isHeldOpen(error)) throw error;
      const wait = PAUSES_MS[tries];
      if (wait === undefined)
        throw Object.assign(new Error("The file is in use", { cause: error }), { code: "EBUSY" });
      pause(wait);
    }
  }
}
