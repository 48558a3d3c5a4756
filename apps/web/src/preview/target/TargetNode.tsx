import "./TargetNode.css";
import "./literal.css";
import type { SpecNode } from "@screens/model";
import { Image } from "lucide-react";
import { type CSSProperties, type ReactNode, use } from "react";
import { Caption } from "../Caption.tsx";
import { useActivePage } from "../selection.ts";
import { DataView } from "./DataView.tsx";
import { FormField } from "./FormField.tsx";
import { MenuItems } from "./TargetMenus.tsx";
import { partOf, TargetContext, useDrawing } from "./target-context.ts";

const TWO_LINES = 26;
const NARROW_SPAN = 2;

export function Nodes({ nodes = [], inRow }: { nodes?: SpecNode[]; inRow?: boolean }): ReactNode {
  return nodes.map((node, index) => (
    <TargetNode
      key={index}
      node={node}
      span={inRow ? (node.span ?? Math.max(1, Math.floor(12 / nodes.length))) : undefined}
    />
  ));
}

function placementOf({ geometry, grow }: SpecNode, span?: number): CSSProperties {
  if (geometry)
    return {
      position: "absolute",
      left: geometry.x,
      top: geometry.y,
      width: geometry.width,
      height: geometry.height,
      whiteSpace: geometry.height < TWO_LINES ? "pre" : undefined,
    };
  return { gridColumn: span && `span ${span}`, flexGrow: grow ? 1 : undefined };
}

function TargetNode({ node, span }: { node: SpecNode; span: number | undefined }): ReactNode {
  const { marksOf, styleOf, isShown } = useDrawing();
  if (!isShown(node)) return null;
  const isField = node.component === "FormField";
  return (
    <div
      className={`node node-${node.component} ${node.geometry ? "placed" : ""}`}
      data-variant={node.variant}
      data-align={node.align}
      data-input={node.input}
      data-narrow={(span !== undefined && span <= NARROW_SPAN) || undefined}
      style={{ ...placementOf(node, span), ...(!isField && styleOf(node)) }}
      {...marksOf(node)}
    >
      <Content node={node} />
    </div>
  );
}

function Content({ node }: { node: SpecNode }): ReactNode {
  const children = (
    <Nodes nodes={node.children} inRow={node.component === "Row" && !node.variant} />
  );
  if (node.variant === "cells") {
    // A cell that starts hidden still holds its column.
    return node.children?.map((cell, index) => (
      <div key={index} className="target-cell">
        <TargetNode node={cell} span={undefined} />
      </div>
    ));
  }
  switch (node.component) {
    case "FormField":
      return <FormField field={node} />;
    case "DataTable":
    case "List":
    case "Tree":
      return <DataView node={node}>{children}</DataView>;
    case "Tabs":
      return <Tabs tabs={node} />;
    case "Menu":
      return <MenuItems menu={node} />;
    case "Shared":
      return <SharedPart node={node} />;
    case "Button":
    case "Link":
    case "MenuItem":
      return (
        <>
          {node.label ? (
            <span>
              <Caption text={node.label} />
            </span>
          ) : (
            <Unlabelled node={node} />
          )}
          {children}
        </>
      );
    case "Image":
      return (
        <>
          <Image />
          {!node.geometry && node.variant !== "icon" && node.image}
          {children}
        </>
      );
    case "Text":
      return (
        <span>
          <Caption text={node.text ?? `{{${node.binding ?? node.name ?? "text"}}}`} />
        </span>
      );
    case "Canvas":
    case "Custom":
      return (
        <>
          <span className="node-note">
            <Caption text={node.label ?? node.text} /> <code>{node.legacy_class}</code>
          </span>
          {children}
        </>
      );
    case "Progress":
      return <i />;
    default: {
      const title = node.title ?? node.text;
      return (
        <>
          {title && (
            <div className="node-title">
              <Caption text={title} />
            </div>
          )}
          {children}
        </>
      );
    }
  }
}

/** An icon button. The coder picks its picture, so its hint or name stands in where there is room. */
function Unlabelled({ node }: { node: SpecNode }): ReactNode {
  if (node.children?.length) return null;
  const name = node.geometry ? undefined : (node.hint ?? node.image ?? node.name);
  return (
    <>
      {name && (
        <span className="node-icon-name">
          <Caption text={name} />
        </span>
      )}
      <Image />
    </>
  );
}

function SharedPart({ node }: { node: SpecNode }): ReactNode {
  const target = use(TargetContext);
  const part = partOf(node, target);
  if (!part) return <span className="node-note">Shared: {node.part}</span>;
  return (
    <TargetContext value={{ ...target, embedding: [...target.embedding, node] }}>
      <Nodes nodes={part.children?.filter(({ variant }) => variant !== "context")} />
    </TargetContext>
  );
}

function Tabs({ tabs }: { tabs: SpecNode }): ReactNode {
  const { marksOf, styleOf, holdsSelection } = useDrawing();
  const pages = (tabs.children ?? []).filter(({ component }) => component === "Tab");
  const [active, setActive] = useActivePage(
    pages.findIndex(holdsSelection),
    Math.max(
      0,
      pages.findIndex(({ checked }) => checked),
    ),
  );
  const page = pages[active];
  return (
    <>
      <div className="target-tab-strip">
        {pages.map((each, index) => (
          <span
            key={index}
            data-active={index === active || undefined}
            onClick={() => setActive(index)}
            {...marksOf(each)}
          >
            <Caption text={each.title ?? each.label ?? each.control} />
          </span>
        ))}
      </div>
      {page && (
        <div
          key={active}
          className={`node node-Tab ${page.geometry ? "placed" : ""}`}
          style={{ ...placementOf(page), ...styleOf(page) }}
        >
          <Nodes nodes={page.children} />
        </div>
      )}
      <Nodes nodes={tabs.children?.filter(({ component }) => component !== "Tab")} />
    </>
  );
}
