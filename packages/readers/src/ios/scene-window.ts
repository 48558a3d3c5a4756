// A scene with the bars that its containers put around it.
import { flatten, type Transition, type Variant, type Widget } from "@screens/model";
import { PHONE, phoneWindow, ROW } from "../phone/window.ts";
import { frameOf } from "./appearance.ts";
import type { Navigation } from "./navigation.ts";
import type { SceneReading } from "./scene-reading.ts";
import { keyed, type Scene } from "./scenes.ts";
import { barItems, readView } from "./views.ts";

/** What the status and navigation bars cover of a view that runs under them. */
const BAR_HEIGHTS = [103, 96, 88, 64];

function underBar(content: Widget): void {
  const placed = (content.layout ? [] : (content.children ?? [])).flatMap(
    ({ bounds }) => bounds ?? [],
  );
  const top = Math.min(...placed.map(({ y }) => y));
  const covered = BAR_HEIGHTS.find((height) => height <= top) ?? 0;
  for (const bounds of placed) bounds.y -= covered;
}

function tabBar(
  { controller, at }: Scene,
  reading: SceneReading,
  navigation: Navigation,
  transitions: Transition[],
): Widget[] {
  const tabs = navigation.containersOf(controller).find(({ name }) => name === "tabBarController");
  const pages = tabs ? navigation.childrenOf(tabs) : [controller];
  const children = pages.flatMap((page) => {
    const item = keyed(page, "tabBarItem") ?? keyed(navigation.childrenOf(page)[0], "tabBarItem");
    if (!item) return [];
    const button = reading.widget(item, {
      role: "button",
      text: reading.text(item, "title") ?? item.attribute("systemItem"),
      grow: 1,
    });
    const to = navigation.screenAt(page);
    if (to && to !== navigation.screenAt(controller))
      transitions.push({ kind: "replace", to: to.key, control: button.id, at: button.at });
    return button;
  });
  return children.length > 0
    ? [
        {
          id: reading.ids.claim("tabBar"),
          role: "toolbar",
          legacyClass: "UITabBar",
          at,
          layout: ROW,
          children,
        },
      ]
    : [];
}

export function sceneWindow(
  scene: Scene,
  name: string,
  reading: SceneReading,
  navigation: Navigation,
): { root: Widget; transitions: Transition[] } {
  const { controller, view, at } = scene;
  const { width, height } = frameOf(view) ?? PHONE;
  const root = phoneWindow(reading.ids.claim(name), at, { width, height });
  const item = keyed(controller, "navigationItem");
  const containers = navigation.containersOf(controller);
  const titles = [item, ...containers.map((container) => keyed(container, "navigationItem"))].map(
    (holder) => reading.text(holder, "title"),
  );
  root.text =
    titles.find(Boolean) ?? (containers.length > 0 ? reading.text(controller, "title") : undefined);

  const actions = barItems(item, "menuItem", reading);
  const bar: Widget[] =
    actions.length > 0
      ? [
          {
            id: reading.ids.claim("navigationItem"),
            role: "menuBar",
            legacyClass: "UINavigationItem",
            at,
            children: actions,
          },
        ]
      : [];
  const content =
    view && Object.assign(readView(view, reading), { bounds: undefined, size: { width }, grow: 1 });
  if (content && (root.text || bar.length > 0)) underBar(content);
  const transitions: Transition[] = [];
  root.children = [
    ...bar,
    ...(content ? [content] : []),
    ...tabBar(scene, reading, navigation, transitions),
  ];
  return { root, transitions };
}

/** EC-08: what each size class changes. */
export function sizeClassVariants({ view, document: { file } }: Scene): Variant[] {
  const variations = (view ? flatten(view) : []).filter(
    (element) => element.name === "variation" && element.attribute("key") !== "default",
  );
  return [...Map.groupBy(variations, (variation) => variation.attribute("key") ?? "")].map(
    ([name, found]) => ({
      name,
      when: `The size classes are ${name.replaceAll("-", " and ")}.`,
      at: { file, line: found[0]?.line ?? 1 },
      changes: found.map((variation) => {
        const own = [...variation.attributes]
          .filter(([key]) => key !== "key")
          .map(([key, value]) => `${key} = ${value}`);
        const inner = variation.children.map((child) => child.attribute("key") ?? child.name);
        return `${variation.parent?.name} ${variation.parent?.attribute("id")}: ${[...own, ...inner].join(", ")}`;
      }),
    }),
  );
}
