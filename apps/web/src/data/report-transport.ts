import {
  LIST_ROUTES,
  type Lists,
  REPORT_ELEMENT,
  type ReportData,
  type ScreenDetail,
} from "@screens/model";
import type { Transport } from "./api-source.ts";
import { NOT_IN_REPORT, Refusal } from "./data-source.ts";

const embedded = document.getElementById(REPORT_ELEMENT)?.textContent;

/** Set when this page is a report. */
export const REPORT: ReportData | undefined = embedded ? JSON.parse(embedded) : undefined;

const NOT_HELD = {
  code: NOT_IN_REPORT,
  message: "Run `reversa-screens serve` in the project to see it.",
};
const READ_ONLY = {
  code: "read-only",
  message: "A report is read-only. Run `reversa-screens serve` in the project to change something.",
};

export function reportTransport(data: ReportData): Transport {
  const [answers, pictures, ids] = [
    new Map(data.answers),
    new Map(data.pictures),
    new Map(data.ids),
  ];
  const byId = (path: string): string =>
    path.replace(/(?<=^(?:screens|goldens)\/)[^/?]+/, (name) => {
      const id = ids.get(decodeURIComponent(name));
      return id === undefined ? name : encodeURIComponent(id);
    });
  const answer = (path: string): Response => {
    const packed = answers.get(path) ?? answers.get(byId(path));
    if (packed === undefined) throw new Refusal(NOT_HELD);
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  };
  const whole = <List>(name: string): (() => Promise<List>) => {
    let list: Promise<List> | undefined;
    return () => (list ??= answer(`all/${name}`).json());
  };
  const lists: Lists = {
    screens: whole("screens"),
    texts: whole("texts"),
    queue: whole("queue"),
    deviation: (id) => answer(`all/deviation/${encodeURIComponent(id)}`).json(),
    goldens: whole("goldens"),
    flow: whole("flow"),
    tokens: whole("tokens"),
  };
  const listRoutes = new Map(Object.entries(LIST_ROUTES));

  return {
    async send(path, init) {
      if (init) throw new Refusal(READ_ONLY);
      const [route = "", query] = path.split("?");
      const list = listRoutes.get(route);
      if (list)
        return Response.json(
          await list.answer(lists, Object.fromEntries(new URLSearchParams(query))),
        );
      const screen = /^(screens\/[^/]+)\/legacy$/.exec(route)?.[1];
      if (!screen) return answer(path);
      const detail: ScreenDetail = await answer(screen).json();
      return Response.json(detail.legacy);
    },
    addressOf: (path) => pictures.get(path.replace(/\?.*/, "")) ?? "",
    watch: () => () => {},
  };
}
