import { patched } from "@screens/model";
import { expect, test } from "vitest";
import { Revisions } from "./revisions.ts";

const queue = (...states: string[]) => ({
  title: states.join(),
  rows: states.map((state, id) => ({ id, state })),
});

test("a page gets the rows that changed since its own revision, whoever asked in between", () => {
  const revisions = new Revisions();
  const first = revisions.since("none", queue("a", "a", "a"));
  expect(first.document).toEqual(queue("a", "a", "a"));
  revisions.since(first.revision, queue("b", "a", "a"));
  const patch = revisions.since(first.revision, queue("b", "a", "c"));
  expect(patch.document.rows.map(({ id }) => id)).toEqual([0, 2]);
  const whole = patched(first.document, patch);
  expect(whole).toEqual(queue("b", "a", "c"));
  expect(whole.rows[1]).toBe(first.document.rows[1]);
  expect(revisions.since(patch.revision, queue("b", "a", "c")).document.rows).toEqual([]);
});

test("a list is sent whole once its length has changed, or the server has", () => {
  const revisions = new Revisions();
  const first = revisions.since("none", queue("a", "a"));
  const shorter = revisions.since(first.revision, queue("a"));
  expect(patched(first.document, shorter)).toEqual(queue("a"));
  const restarted = new Revisions().since(shorter.revision, queue("b"));
  expect(patched(queue("a"), restarted)).toEqual(queue("b"));
});
