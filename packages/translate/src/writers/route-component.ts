import { formatLocation, kebabCase, type Request, type Spec, type SpecNode } from "@screens/model";
import { omitEmpty } from "../empty.ts";
import { apiChange, NEW_ROUTES } from "../deviations/causes.ts";
import type { Draft } from "../tree/draft.ts";

type RouteComponent = Extract<Spec, { "spec.kind": "route-component" }>;
type ApiChange = NonNullable<RouteComponent["spec.api_changes"]>[number];

/** `../Orders/save.php?action=new&id={{id}}` is proposed as `/api/orders/save/new`. */
function proposedPath(url: string): string {
  const [path = "", query = ""] = url
    .replace(/^[a-z]+:\/\/[^/]*|^\{\{[^{}]*\}\}(?=.)/i, "")
    .split("?");
  const action = /(?:^|&)(?:action|op|do|cmd|mode)=(\w+)/i.exec(query)?.[1] ?? "";
  const segments = [...path.replace(/\.\w+$/, "").split("/"), action].map((segment) => {
    const parameter = /^\{\{(.+)\}\}$/.exec(segment)?.[1];
    return parameter ? `:${parameter}` : kebabCase(segment);
  });
  return ["/api", ...segments.filter((segment) => segment && segment !== "api")].join("/");
}

function changeOf(
  { method, url, encoding, fields, control, at }: Request,
  { ledger }: Draft,
): ApiChange {
  const isAjax = encoding === "ajax";
  const legacy = `${method} ${url}`;
  const target = `${method} ${proposedPath(url)}`;
  const cause = apiChange(isAjax, legacy, target);
  const isKept = ledger.rejectionOf(cause, { id: control, at }) !== undefined;
  return omitEmpty(
    {
      legacy,
      target: isKept ? legacy : target,
      proposed: !isKept,
      fields,
      encoding: isAjax ? undefined : encoding,
      deviation: isKept ? undefined : cause.fingerprint,
      legacy_origin: formatLocation(at),
    },
    "legacy",
    "target",
  );
}

/** The keys that only a `route-component` has. A shared part has no route. */
export function routeComponent(
  root: SpecNode,
  draft: Draft,
): Pick<RouteComponent, "spec.route" | "spec.layout" | "spec.component" | "spec.api_changes"> {
  const { screen, context, ledger } = draft;
  const { route, layout, at } = screen;
  const keepsPath = route !== undefined && ledger.rejectionOf(NEW_ROUTES, { at }) !== undefined;
  return {
    ...omitEmpty({
      "spec.route": keepsPath
        ? `/${screen.name}${/\.\w+$/.exec(at.file)?.[0] ?? ""}${route.replace(/^[^?]*/, "")}`
        : route,
      "spec.layout": layout && context.nameOf(layout),
    }),
    "spec.component": root,
    ...omitEmpty({
      "spec.api_changes": screen.requests.map((request) => changeOf(request, draft)),
    }),
  };
}
