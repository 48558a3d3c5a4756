import "./TargetMenus.css";
import type { SpecNode } from "@screens/model";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Caption } from "../Caption.tsx";
import { useDrawing } from "./target-context.ts";

export function MenuItems({ menu }: { menu: SpecNode }): ReactNode {
  return menu.children?.map((item, index) => <MenuItem key={index} item={item} />);
}

export function ContextMenus({ menus }: { menus: SpecNode[] }): ReactNode {
  if (menus.length === 0) return null;
  return (
    <div className="target-context-menus">
      <span>Context menus:</span>
      {menus.map((menu, index) => (
        <MenuItem key={index} item={{ ...menu, label: menu.label ?? menu.control }} />
      ))}
    </div>
  );
}

/** A menu is open while it, or an item under it, is selected. */
function MenuItem({ item }: { item: SpecNode }): ReactNode {
  const { marksOf, holdsSelection, isShown } = useDrawing();
  if (!isShown(item)) return null;
  if (item.component === "Divider") return <hr />;
  const opens = Boolean(item.children?.length);
  const open = opens && holdsSelection(item);
  return (
    <div className="target-menu">
      <div className="target-menu-item" data-open={open || undefined} {...marksOf(item)}>
        <span>
          {item.checked && "✓ "}
          <Caption text={item.label ?? item.text} />
        </span>
        <small>{opens ? <ChevronRight /> : item.shortcut}</small>
      </div>
      {open && (
        <div className="target-menu-list">
          <MenuItems menu={item} />
        </div>
      )}
    </div>
  );
}
