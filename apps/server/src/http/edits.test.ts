import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  lastSurvey,
  listsOf,
  openWorkspace,
  refreshSurvey,
  sketchScreens,
  watchedProject,
} from "@screens/workspace";
import { describe, expect, test } from "vitest";
import { form, Legacy } from "../testing/legacy.ts";

const POLL = { timeout: 30_000, interval: 20 };
const NEW = "Zebu";
const READERS = join(import.meta.dirname, "../../../../packages/readers/src");
const FAMILIES = readdirSync(READERS)
  .map((family) => [family, join(READERS, family, "fixtures")])
  .filter(([family, folder]) => existsSync(folder) && family !== "detect")
  .map(([family, folder]) => [
    family,
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join(folder, name)),
  ]);

function copyOf(root) {
  const legacy = new Legacy({});
  cpSync(root, legacy.root, { recursive: true });
  return legacy;
}

/** Scans a project, and finds a text that a screen shows and one of its files spells out once. */
function editable(legacy) {
  const workspace = openWorkspace(legacy.root);
  refreshSurvey(workspace);
  const { screens } = lastSurvey(workspace);
  const texts = listsOf(watchedProject(workspace)).texts();
  for (const [at, { key, sources }] of screens.entries()) {
    for (const file of sources) {
      const source = readFileSync(legacy.path(file), "latin1");
      const text = texts[at].find(
        (shown) => /^\w+ [\w ]{3,}[:.!?]?$/.test(shown) && source.split(shown).length === 2,
      );
      if (!text || source.includes("\0")) continue;
      const edited = source.replace(text, NEW + text.slice(NEW.length));
      const edit = () => writeFileSync(legacy.path(file), edited, "latin1");
      return { workspace, key, file, edit };
    }
  }
  return undefined;
}

async function allRead({ get }) {
  const { rows } = await get("screens?limit=1000");
  return Promise.all(
    rows.map(async ({ id, digest }) => [digest, await get(`screens/${id}/legacy`)]),
  );
}

async function idle({ get }) {
  await expect.poll(async () => (await get("session")).activity, POLL).toBeNull();
}

describe.each(FAMILIES)("%s", (_, roots) => {
  test("the first look at an edited screen shows the edit, and is never stored", () => {
    const cases = roots.flatMap((root) => editable(copyOf(root)) ?? []);
    expect(cases.length).toBeGreaterThan(0);
    for (const { workspace, key, file, edit } of cases) {
      const stored = () => JSON.stringify(lastSurvey(workspace).screens);
      const before = stored();
      edit();
      const sketch = sketchScreens(workspace, [file]).find(({ screen }) => screen.key === key);
      expect(JSON.stringify(sketch?.screen)).toContain(NEW);
      expect(stored()).toBe(before);
    }
  });

  test("once an edit has settled, the server holds what a cold reading gives", async () => {
    const root = roots.find((each) => editable(copyOf(each)));
    const [live, cold] = [copyOf(root), copyOf(root)];
    const { edit } = editable(live);
    editable(cold).edit();
    const [server, fresh] = [await live.serve(), await cold.serve()];
    await idle(server);
    expect(JSON.stringify(await allRead(server))).not.toContain(NEW);
    edit();
    await idle(fresh);
    const wanted = await allRead(fresh);
    expect(JSON.stringify(wanted)).toContain(NEW);
    await expect.poll(() => allRead(server), POLL).toEqual(wanted);
  });
});

test("from the moment that an edit shows, the handoff is on hold", async () => {
  const legacy = new Legacy().generated().approved();
  const { get } = await legacy.serve();
  await expect.poll(async () => (await get("status")).ready, POLL).toBe(true);
  legacy.write(form("Till", { caption: NEW }));
  await expect.poll(async () => (await get("screens/till/legacy")).title, POLL).toBe(NEW);
  expect((await get("status")).ready).toBe(false);
  expect((await get("screens/till")).entry.spec).toBe("outdated");
});

test("a rejection from a page is answered first, and reaches the specs by itself", async () => {
  const legacy = new Legacy().generated();
  const { api, get } = await legacy.serve();
  const [spec, seen] = [legacy.spec("till"), legacy.deviation("#aa0000")];
  const answer = await api("review", { action: "reject", reason: "No", deviations: [seen] });
  expect(await answer.json()).toMatchObject([
    { id: seen.id, approval: "rejected", was: seen.version },
  ]);
  await expect.poll(() => legacy.spec("till"), POLL).not.toBe(spec);
  await idle({ get });
  const written = legacy.snapshot();
  legacy.remove("_reversa_sdd/screens/.cache/generated-by").ok("generate");
  expect(legacy.snapshot()).toEqual(written);
});

test("specs that were found sound are read again once one changes", () => {
  const legacy = new Legacy().generated().approved();
  expect([legacy.json("status").ready, legacy.json("status").ready]).toEqual([true, true]);
  legacy.edit("_reversa_sdd/screens/specs/till.yaml", (text) =>
    text.replace(/sha256:./, "sha256:x"),
  );
  expect(JSON.stringify(legacy.json("status").blockers)).toContain("till.yaml");
});
