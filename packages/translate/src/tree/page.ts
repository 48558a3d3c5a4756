import { flatten, isField, type ScreenMode, SpecNode, type Widget } from "@screens/model";
import { isEmpty, omitEmpty } from "../empty.ts";
import { REFLOW } from "../deviations/causes.ts";
import { Labels } from "../labels/labels.ts";
import { bottom } from "../layout/geometry.ts";
import { regroup } from "../layout/regroup.ts";
import { Ruler } from "../layout/ruler.ts";
import { Styles } from "../tokens/styles.ts";
import type { Draft } from "./draft.ts";
import { literalContent } from "./literal.ts";
import { Modernizer } from "./modernized.ts";
import { nodeOf } from "./node.ts";
import { markTabOrder } from "./tab-order.ts";

const LEAST_GAP = 12;
const LEAST_PADDING = 16;
const KEY_ORDER = SpecNode.keyof().options;
const CHROME = new Set(["Menu", "Toolbar", "StatusBar"]);

/** The whole tree of a screen, or of one of its variants. */
export function pageOf(top: Widget, mode: ScreenMode, draft: Draft, isVariant = false): SpecNode {
  const { screen, context, ledger, wiring } = draft;
  const root = windowAround(top);
  const grouped = regroup(root);
  const labels = new Labels(grouped, context.labels, screen.catalog);
  if (!isVariant) draft.unresolved.push(...labels.unresolved);
  const isPlaced = flatten(root).some((widget) => widget !== root && widget.bounds);
  const keepsGeometry =
    mode === "literal" || (isPlaced && ledger.rejectionOf(REFLOW, { at: screen.at }) !== undefined);
  const styles = new Styles(keepsGeometry ? root : grouped, draft.tokens, ledger);

  const { title = screen.title, text_changes, ...own } = nodeOf(root, root, draft);
  const isFragment = context.isPart && top.role !== "window";
  const page: SpecNode = {
    ...own,
    component: isFragment ? "Section" : "PageLayout",
    variant: isFragment ? "plain" : ["dialog", "modal"].includes(screen.kind) ? "dialog" : "page",
    events: { ...wiring.handlers(undefined), ...own.events },
    visible_when: undefined,
    geometry: keepsGeometry ? root.bounds : undefined,
    style: keepsGeometry ? styles.literal(root) : styles.modernized(root),
    control: root === top ? root.id : undefined,
  };
  if (mode === "modernized") page.style = { ...page.style, ...spacingOf(root, draft) };
  const header: SpecNode[] = isEmpty({ title, text_changes })
    ? []
    : [{ component: "Header", title, text_changes }];
  const content = keepsGeometry
    ? literalContent(root, draft, styles, labels)
    : modernContent(grouped, draft, new Modernizer(draft, styles, labels, new Ruler(screen, root)));
  page.children = [...header, ...content];
  markTabOrder(root, page);
  return tidy(page);
}

/** A phone screen or a page may start with any control. */
function windowAround(top: Widget): Widget {
  if ((top.role === "window" || top.role === "panel") && !top.embeds) return top;
  const { legacyClass, at, bounds } = top;
  return { id: "#window", role: "window", legacyClass, at, bounds, children: [top] };
}

function modernContent(root: Widget, { wiring }: Draft, modernizer: Modernizer): SpecNode[] {
  const content = modernizer.contentOf(root);
  const widgets = flatten(root);
  const needsForm =
    widgets.some(({ role }) => isField(role)) && !widgets.some(({ role }) => role === "form");
  const submit_event = needsForm ? wiring.submitEvent(root, widgets) : undefined;
  const isBody = ({ component }: SpecNode): boolean => !CHROME.has(component);
  const start = content.findIndex(isBody);
  if (submit_event && start >= 0) {
    const children = content.slice(start, content.findLastIndex(isBody) + 1);
    const grow = children.some((child) => child.grow);
    content.splice(start, children.length, { component: "Form", submit_event, grow, children });
  }
  return [...content, ...modernizer.contextMenus];
}

/** The legacy's usual distance between controls, and from the window's edge. */
function spacingOf(root: Widget, { tokens }: Draft): SpecNode["style"] {
  const gaps = flatten(root)
    .flatMap(({ layout, children = [] }) => {
      if (layout?.kind === "stack") return layout.gap ?? [];
      const boxes = children.flatMap(({ role, bounds }) => (isField(role) && bounds) || []);
      boxes.sort((a, b) => a.y - b.y);
      return boxes.slice(1).map((box, index) => box.y - bottom(boxes[index] ?? box));
    })
    .filter((gap) => gap > 0 && gap <= 16)
    .sort((a, b) => a - b);
  const padding = root.style?.padding?.[3] || LEAST_PADDING;
  return {
    gap: tokens.spacing(gaps[gaps.length >> 1] ?? LEAST_GAP, root.at, LEAST_GAP),
    padding: tokens.spacing(padding, root.at, LEAST_PADDING),
  };
}

/** Lists each node's tokens, leaves out what is empty, and puts the keys in the schema's order. */
function tidy(node: SpecNode): SpecNode {
  const style = omitEmpty({ ...node.style });
  const tokens = [...new Set(Object.values(style))];
  const children = node.children?.map(tidy);
  const tidied = { component: node.component };
  for (const key of KEY_ORDER) {
    const value =
      key === "style"
        ? style
        : key === "tokens"
          ? tokens
          : key === "children"
            ? children
            : node[key];
    if (value !== undefined && !isEmpty(value)) Reflect.set(tidied, key, value);
  }
  return tidied;
}
