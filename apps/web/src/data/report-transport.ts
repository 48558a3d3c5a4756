import {
  REPORT_ELEMENT,
  type ReportData,
  type ScreenDetail,
  type ScreenTexts,
  searchScreens,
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
  let texts: Promise<ScreenTexts[]> | undefined;

  return {
    async send(path, init) {
      if (init) throw new Refusal(READ_ONLY);
      const [route = "", query] = path.split("?");
      if (route === "search") {
        texts ??= answer("texts").json();
        return Response.json(searchScreens(await texts, new URLSearchParams(query).get("q") ?? ""));
      }
      const screen = /^(screens\/[^/]+)\/legacy$/.exec(route)?.[1];
      if (!screen) return answer(path);
      const detail: ScreenDetail = await answer(screen).json();
      return Response.json(detail.legacy);
    },
    addressOf: (path) => pictures.get(path.replace(/\?.*/, "")) ?? "",
    watch: () => () => {},
  };
}
