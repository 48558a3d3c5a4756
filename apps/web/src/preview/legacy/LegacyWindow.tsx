import "./LegacyWindow.css";
import type { LegacyScreen, Widget } from "@screens/model";
import { Minus, Square, X } from "lucide-react";
import { type ReactNode, use, useMemo } from "react";
import { Caption } from "../Caption.tsx";
import { SelectionContext } from "../selection.ts";
import { appearanceOf } from "./appearance.ts";
import { ContextMenus, MenuBar } from "./LegacyMenus.tsx";
import { Children } from "./LegacyWidget.tsx";
import { marksOf } from "./marks.ts";
import { PhoneBar } from "./PhoneScreen.tsx";
import { AssetsContext } from "./Picture.tsx";

const PHONE = { width: 360, height: 640 };
const WIDEST_PHONE = 500;
const TALLEST_GROWN = 480;

export function LegacyWindow({
  screen,
  root,
  still,
}: {
  screen: LegacyScreen;
  root: Widget;
  still?: boolean;
}): ReactNode {
  const selection = use(SelectionContext);
  const assets = useMemo(() => new Map(Object.entries(screen.assets)), [screen]);
  const flat = screen.surface !== "desktop";
  const { width = flat ? PHONE.width : undefined, height = flat ? PHONE.height : undefined } =
    root.bounds ?? root.size ?? {};
  const isPhone =
    screen.surface === "phone" &&
    width !== undefined &&
    width <= WIDEST_PHONE &&
    width < (height ?? 0);
  // A phone form that is drawn at coordinates, as FireMonkey's are, has its own bar and sizes.
  const isTouch = screen.surface === "phone" && root.layout !== undefined;
  const children = root.children ?? [];
  // Our controls may be taller than the toolkit's, and a window that lays itself out makes room for them.
  const isElastic = !flat && root.layout !== undefined && height !== undefined;
  const heights = isElastic
    ? { minHeight: height, maxHeight: Math.max(height, TALLEST_GROWN) }
    : { height };
  const client = (
    <div className="legacy-client" style={{ width, ...heights, ...appearanceOf(root.style) }}>
      <Children parent={root} />
    </div>
  );
  return (
    <AssetsContext value={assets}>
      <div className={`legacy ${flat ? "flat" : "classic"} ${isTouch ? "touch" : ""}`}>
        {isPhone ? (
          <div className="phone-frame">
            <div>
              {isTouch && <PhoneBar root={root} title={root.text ?? screen.title} />}
              {client}
            </div>
          </div>
        ) : (
          <div className="legacy-window">
            <div className="legacy-title" {...marksOf(root, selection)} data-hidden={undefined}>
              <span className="clip grow">
                <Caption text={root.text ?? screen.title} />
              </span>
              <i>
                <Minus />
              </i>
              <i>
                <Square />
              </i>
              <i>
                <X />
              </i>
            </div>
            {children
              .filter(({ role }) => role === "menuBar")
              .map((menu) => (
                <MenuBar key={menu.id} menu={menu} />
              ))}
            {client}
          </div>
        )}
        {!still && <ContextMenus menus={children.filter(({ role }) => role === "contextMenu")} />}
      </div>
    </AssetsContext>
  );
}
