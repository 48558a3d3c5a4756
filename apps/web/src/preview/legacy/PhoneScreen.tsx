import "./PhoneScreen.css";
import type { Widget } from "@screens/model";
import { type ReactNode, use } from "react";
import { Caption } from "../Caption.tsx";
import { SelectionContext } from "../selection.ts";
import { MenuBar } from "./LegacyMenus.tsx";
import { marksOf } from "./marks.ts";

/** Actions with a picture are on the bar. Where some have none, or room runs out, the rest overflow. */
function withOverflow(menu: Widget): Widget {
  const items = menu.children ?? [];
  if (items.length <= 2) return menu;
  const shown = items.filter(({ iconOnly, image }) => iconOnly && image).slice(0, 2);
  const children = items.filter((item) => !shown.includes(item));
  return { ...menu, children: [...shown, { ...menu, role: "menuItem", text: "⋮", children }] };
}

/** The bar that the platform itself puts above a screen's content. */
export function PhoneBar({ root, title }: { root: Widget; title: string | undefined }): ReactNode {
  const selection = use(SelectionContext);
  const menu = root.children?.find(({ role }) => role === "menuBar");
  if (!title && !menu) return null;
  return (
    <div className="phone-bar" {...marksOf(root, selection)} data-hidden={undefined}>
      <span className="clip grow">
        <Caption text={title} />
      </span>
      {menu && <MenuBar menu={withOverflow(menu)} />}
    </div>
  );
}
