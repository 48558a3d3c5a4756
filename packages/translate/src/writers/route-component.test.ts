import { expect, test } from "vitest";
import { findPair } from "../pairs.ts";
import { at, edit, form, ruled, translate } from "../testing/screens.ts";

const PHP = { pair: findPair("php-server-rendered", "web-spa", []) };
const page = form([edit("name", 0, 0)], {
  name: "Orders/Edit",
  at: { file: "Orders/Edit.php", line: 1 },
  route: "/orders/edit?id=:id",
  layout: "Frame.dfm",
  requests: [{ method: "POST", url: "../Orders/save.php?action=new", fields: ["name"], at }],
});

test("a post gets a proposed target, and cites its deviation", () => {
  expect(translate(page, PHP).spec).toMatchObject({
    "spec.kind": "route-component",
    "spec.route": "/orders/edit?id=:id",
    "spec.layout": "frame",
    "spec.api_changes": [
      {
        target: "POST /api/orders/save/new",
        proposed: true,
        fields: ["name"],
        deviation: "form-post:POST ../Orders/save.php?action=new",
      },
    ],
  });
});

test("rejections keep the legacy's addresses", () => {
  expect(translate(page, { ...PHP, ...ruled("route") }).spec).toMatchObject({
    "spec.route": "/Orders/Edit.php?id=:id",
  });
  expect(translate(page, { ...PHP, ...ruled("form-post") }).spec).toMatchObject({
    "spec.api_changes": [{ target: "POST ../Orders/save.php?action=new" }],
  });
});
