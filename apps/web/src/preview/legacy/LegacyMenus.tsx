import "./LegacyMenus.css";
import type { Widget } from "@screens/model";
import { type ReactNode, use } from "react";
import { Caption } from "../Caption.tsx";
import { SelectionContext } from "../selection.ts";
import { holds, isShown, marksOf } from "./marks.ts";
import { Picture } from "./Picture.tsx";

export function MenuBar({ menu }: { menu: Widget }): ReactNode {
  return (
    <div className="legacy-menu-bar">
      {menu.children?.map((item) => (
        <MenuItem key={item.id} item={item} />
      ))}
    </div>
  );
}

/** They have no place on the form, so they wait below it. */
export function ContextMenus({ menus }: { menus: Widget[] }): ReactNode {
  if (menus.length === 0) return null;
  return (
    <div className="legacy-menu-bar context">
      <span>Context menus:</span>
      {menus.map((menu) => (
        <MenuItem key={menu.id} item={{ ...menu, text: menu.id }} />
      ))}
    </div>
  );
}

/** A menu is open while it, or an item under it, is selected. */
function MenuItem({ item }: { item: Widget }): ReactNode {
  const selection = use(SelectionContext);
  if (!isShown(item, selection)) return null;
  if (item.role === "separator") return <hr />;
  const items = item.children ?? [];
  const open = items.length > 0 && holds(item, selection);
  return (
    <div className="legacy-menu">
      <div
        className="legacy-menu-item"
        data-open={open || undefined}
        data-checked={item.checked || undefined}
        {...marksOf(item, selection)}
      >
        {item.image?.asset && <Picture image={item.image} />}
        <span className="legacy-text">
          <Caption text={item.text} accessKey={item.accessKey} />
        </span>
        <span className="legacy-menu-more">{items.length > 0 ? "▸" : item.shortcut}</span>
      </div>
      {open && (
        <div className="legacy-menu-list">
          {items.map((child) => (
            <MenuItem key={child.id} item={child} />
          ))}
        </div>
      )}
    </div>
  );
}
