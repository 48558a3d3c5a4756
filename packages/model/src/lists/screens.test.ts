import { expect, test } from "vitest";
import { ScreensQuery, screensPage } from "./screens.ts";

const screens = Array.from({ length: 200 }, (_, at) => ({
  id: `SCR-${at}`,
  name: `form${at}`,
  legacyName: "",
  at: { file: "" },
  kind: at % 2 ? "modal" : "form",
  counts: { fields: at % 7, unresolved: at % 50 === 0 ? 1 : 0 },
}));
const texts = screens.map((_, at) => (at === 150 ? ["Total", "Caixa à vista"] : ["Total"]));
const page = (query) => screensPage(screens, texts, ScreensQuery.parse(query));

test.each([
  [{ limit: "2" }, 200, [0, 1]],
  [{ offset: "198" }, 200, [198, 199]],
  [{ offset: "500" }, 200, []],
  [{ around: "form100", limit: "3" }, 200, [99, 100, 101]],
  [{ around: "nothing", limit: "1" }, 200, [0]],
  [{ show: "unresolved", sort: "-Screen" }, 4, [150, 100, 50, 0]],
  [{ kind: "modal", sort: "-Fields", limit: "2" }, 100, [13, 27]],
  [{ q: "FORM19", offset: "9" }, 11, [198, 199]],
])("%j", (query, total, numbers) => {
  expect(page(query).total).toBe(total);
  expect(page(query).rows.map(({ name }) => name)).toEqual(numbers.map((n) => `form${n}`));
});

test("a search gives the text that matched, as it is written", () => {
  expect(page({ q: "A VISTA" }).rows).toMatchObject([{ id: "SCR-150", match: "Caixa à vista" }]);
});
