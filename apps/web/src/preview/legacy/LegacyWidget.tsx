import "./LegacyWidget.css";
import type { Layout, Widget } from "@screens/model";
import { type CSSProperties, type ReactNode, use } from "react";
import { Caption } from "../Caption.tsx";
import { SelectionContext, useActivePage } from "../selection.ts";
import { appearanceOf, arrangementOf, placementOf } from "./appearance.ts";
import { Face } from "./Face.tsx";
import { MenuBar } from "./LegacyMenus.tsx";
import { holds, isMenu, isShown, marksOf } from "./marks.ts";

function LegacyWidget({
  widget,
  within,
}: {
  widget: Widget;
  within: Layout | undefined;
}): ReactNode {
  const selection = use(SelectionContext);
  if (!isShown(widget, selection)) return null;
  const { role, style, label } = widget;
  // We cannot tell how an unknown control paints itself, and its class must stay readable.
  const isUnknown = role === "custom" && !widget.children?.length;
  const appearance = appearanceOf(isUnknown ? { ...style, background: "ButtonFace" } : style);
  // A pane that code slides open has no width, and opens for the chosen control.
  const isOpened = widget.size?.width === 0 && holds(widget, selection);
  const placement = placementOf(isOpened ? { ...widget, size: undefined } : widget, within);
  return (
    <div
      className={`widget widget-${role} ${placement.position ? "" : "flowing"}`}
      style={{ ...placement, ...appearance }}
      data-border={style?.border}
      data-picture-edge={widget.image?.edge}
      {...marksOf(widget, selection)}
    >
      {label && (
        <span className={`legacy-own-label ${widget.labelEdge ?? "top"}`}>
          <Caption text={label} accessKey={widget.accessKey} />
        </span>
      )}
      {role === "menuBar" ? (
        <MenuBar menu={widget} />
      ) : role === "tabs" ? (
        <Tabs tabs={widget} />
      ) : (
        <Face widget={widget} />
      )}
      {!isMenu(widget) && <Children parent={widget} />}
    </div>
  );
}

export function Children({ parent }: { parent: Widget }): ReactNode {
  const { layout } = parent;
  // The window draws its own menus, and tabs their own pages.
  const children = (parent.children ?? []).filter((child) =>
    isMenu(child)
      ? child.role === "menuBar" && parent.role !== "window"
      : child.role !== "tab" || parent.role !== "tabs",
  );
  if (children.length === 0) return null;
  return (
    <div className="legacy-children" style={arrangementOf(parent)}>
      {layout?.kind === "dock" ? (
        <Docked widgets={children} />
      ) : (
        children.map((child) => <LegacyWidget key={child.id} widget={child} within={layout} />)
      )}
    </div>
  );
}

const DOCK: Layout = { kind: "dock" };
const DOCK_DIRECTIONS: Record<NonNullable<Widget["dock"]>, CSSProperties["flexDirection"]> = {
  top: "column",
  bottom: "column-reverse",
  left: "row",
  right: "row-reverse",
  fill: "column",
};

/** The first takes its edge, and the others share what is left in the same way. */
function Docked({ widgets: [first, ...others] }: { widgets: Widget[] }): ReactNode {
  if (!first) return null;
  return (
    <div className="legacy-dock" style={{ flexDirection: DOCK_DIRECTIONS[first.dock ?? "fill"] }}>
      <LegacyWidget widget={first} within={DOCK} />
      <Docked widgets={others} />
    </div>
  );
}

/** A strip that is taller than this has several rows of tabs. */
const TALLEST_TAB = 36;

function Tabs({ tabs }: { tabs: Widget }): ReactNode {
  const selection = use(SelectionContext);
  const pages = (tabs.children ?? []).filter(({ role }) => role === "tab");
  const [active, setActive] = useActivePage(
    pages.findIndex((page) => holds(page, selection)),
    Math.max(
      0,
      pages.findIndex(({ checked }) => checked),
    ),
  );
  const page = pages[active];
  const strip = tabs.tabStrip ?? "top";
  const stripSize = strip === "top" && page?.bounds ? Math.max(0, page.bounds.y - 3) : undefined;
  return (
    <div className={`legacy-tabs ${strip}`}>
      <div
        className="legacy-tab-strip"
        style={{ height: stripSize, flexWrap: (stripSize ?? 0) > TALLEST_TAB ? "wrap" : undefined }}
      >
        {pages.map(
          (each, index) =>
            (strip === "none" || isShown(each, selection)) && (
              <span
                key={each.id}
                className="legacy-tab"
                data-active={index === active || undefined}
                onClick={() => setActive(index)}
                {...marksOf(each, selection)}
              >
                <Caption
                  text={each.text || (strip === "none" ? each.id : "")}
                  accessKey={each.accessKey}
                />
              </span>
            ),
        )}
        {pages.length === 0 &&
          tabs.options?.map(({ label }, index) => (
            <span key={index} className="legacy-tab" data-active={index === 0 || undefined}>
              <Caption text={label} />
            </span>
          ))}
      </div>
      <div className="legacy-tab-body">
        {page && (
          <div
            key={page.id}
            className="legacy-tab-page"
            style={{
              ...(page.bounds && placementOf(page, undefined)),
              ...appearanceOf(page.style),
            }}
          >
            <Children parent={page} />
          </div>
        )}
      </div>
    </div>
  );
}
