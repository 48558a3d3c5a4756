// Each contender puts a ticket in a folder, and holds the lock if it then finds no other there.
// A ticket names its process, so one that a killed process left is void at once: lock files that
// expire by age would make the next command wait.
import { randomInt, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { digestOf } from "../digest.ts";
import { badInput } from "../refusal.ts";
import { onceFree, pause } from "./patience.ts";

const PATIENCE_MS = 120_000;
/** For tickets whose process we cannot ask about: another machine's, or a reused process id. */
const LONGEST_HOLD_MS = 600_000;
const THIS_HOST = digestOf(hostname());

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

function isHeld(folder: string, ticket: string): boolean {
  const [host, pid] = ticket.split("_");
  const path = join(folder, ticket);
  const age =
    Date.now() - (onceFree(() => statSync(path, { throwIfNoEntry: false }))?.mtimeMs ?? 0);
  if (age < LONGEST_HOLD_MS && pid && (host !== THIS_HOST || isRunning(Number(pid)))) return true;
  onceFree(() => rmSync(path, { force: true }));
  return false;
}

/** Waits for the lock, and returns the function that releases it. */
export function acquireLock(folder: string): () => void {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    // A name is never used twice, so clearing a void ticket cannot remove a live one.
    const ticket = `${THIS_HOST}_${process.pid}_${randomUUID()}`;
    const release = (): void => onceFree(() => rmSync(join(folder, ticket), { force: true }));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, ticket), "");
    if (!readdirSync(folder).some((other) => other !== ticket && isHeld(folder, other))) {
      return release;
    }
    release();
    pause(randomInt(5, 40));
  }
  throw badInput(
    `Another command has been writing for over two minutes. Wait for it, or delete ${folder} if none is running.`,
    "locked",
  );
}
