import "./TargetPage.css";
import "./terminal.css";
import type { SpecNode, State, Surface } from "@screens/model";
import type { ReactNode } from "react";
import { Caption } from "../Caption.tsx";
import { ContextMenus } from "./TargetMenus.tsx";
import { Nodes } from "./TargetNode.tsx";
import { useDrawing } from "./target-context.ts";

interface TargetPageProps {
  root: SpecNode;
  width: number;
  surface: Surface;
  state: State;
  message: string | undefined;
  still: boolean | undefined;
}

export function TargetPage({
  root,
  width,
  surface,
  state,
  message,
  still,
}: TargetPageProps): ReactNode {
  const { styleOf } = useDrawing();
  const { geometry, children = [] } = root;
  const isContextMenu = ({ component, variant }: SpecNode): boolean =>
    component === "Menu" && variant === "context";
  // A title and a menu bar frame the page; in literal mode, they are outside its geometry.
  const framing = children.findIndex(
    (node) => node.geometry !== undefined || !["Header", "Menu"].includes(node.component),
  );
  const top = children.slice(0, framing < 0 ? undefined : framing);
  const drawn = (nodes: SpecNode[]): SpecNode[] => nodes.filter((node) => !isContextMenu(node));
  const page = (
    <div className={`target-page on-${surface}`} style={{ width: geometry?.width ?? width }}>
      <Nodes nodes={drawn(top)} />
      {state !== "idle" && (
        <div className={`target-state ${state}`}>
          {message ? (
            <Caption text={message} />
          ) : (
            <em>The {state} state. The legacy has no message for it.</em>
          )}
        </div>
      )}
      <div
        className={`target-body ${state}`}
        style={{ ...styleOf(root), height: geometry?.height }}
      >
        <Nodes nodes={drawn(children.slice(top.length))} />
      </div>
    </div>
  );
  return (
    <div className={geometry ? "target literal" : "target modern"}>
      {surface === "phone" && !geometry && width < 500 ? (
        <div className="phone-frame">{page}</div>
      ) : (
        page
      )}
      {!still && <ContextMenus menus={children.filter(isContextMenu)} />}
    </div>
  );
}
