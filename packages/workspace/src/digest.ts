import { hash } from "node:crypto";

export function sha256(content: string | Buffer): string {
  return hash("sha256", content);
}

/** A short name for a value, which changes when the value does. */
export function digestOf(value: unknown): string {
  return sha256(typeof value === "string" ? value : JSON.stringify(value)).slice(0, 16);
}
