import {
  flatten,
  type ScreenDetail,
  type Spec,
  type SpecNode,
  type State,
  treeOf,
} from "@screens/model";
import { FileQuestion } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Empty } from "../ui/Empty.tsx";
import { CatalogContext } from "./Caption.tsx";
import { Stage, type StageProps } from "./Stage.tsx";
import { Prose } from "./target/Prose.tsx";
import { suitableWidth } from "./target/page-width.ts";
import { TargetPage } from "./target/TargetPage.tsx";
import { TargetContext } from "./target/target-context.ts";
import { TerminalPreview } from "./terminal/TerminalPreview.tsx";

interface TargetPreviewProps extends Omit<StageProps, "label"> {
  detail: ScreenDetail;
  variant?: string;
  state?: State;
  /** Of the viewport. Without one, the page gets a width that suits its content. */
  width?: number;
}

/** A web page was laid out for a browser window, whatever it holds. */
const ROUTE_WIDTH = 900;

/** The one place that picks a renderer for a spec. */
export function TargetPreview({
  detail,
  variant,
  state = "idle",
  width,
  ...stage
}: TargetPreviewProps): ReactNode {
  const { spec } = detail;
  const { target, catalog } = useMemo(() => {
    const specs = [...Object.values(detail.shared), detail.spec];
    const { body } = detail.legacy;
    const widgets = body.kind === "widgets" ? flatten(body.root) : [];
    return {
      target: {
        shared: new Map(Object.entries(detail.shared)),
        tokens: new Map(detail.tokens.map(({ name, value }) => [name, value])),
        embedding: [],
        hidden: new Set(widgets.filter(({ hidden }) => hidden).map(({ id }) => id)),
      },
      catalog: new Map(specs.flatMap((each) => Object.entries(each["spec.i18n"] ?? {}))),
    };
  }, [detail]);

  if (spec["spec.kind"] === "raw-prose") return <Prose sections={spec["spec.prose"]} />;
  if (spec["spec.kind"] === "ansi-byte-stream") {
    const label = "The target, drawn from the spec";
    return <TerminalPreview label={label} screen={detail.legacy} spec={spec} {...stage} />;
  }
  const root = rootOf(spec, variant);
  if (!root) {
    return (
      <Empty icon={FileQuestion} title="No preview">
        We cannot draw this kind of spec. Read its YAML.
      </Empty>
    );
  }
  const messages = "spec.state_messages" in spec ? spec["spec.state_messages"] : undefined;
  return (
    <Stage
      label="The target, drawn from the spec"
      fit={root.geometry ? "whole" : "width"}
      {...stage}
    >
      <CatalogContext value={catalog}>
        <TargetContext value={target}>
          <TargetPage
            key={spec["spec.legacy_origin"]}
            root={root}
            width={
              width ??
              (spec["spec.kind"] === "route-component"
                ? ROUTE_WIDTH
                : suitableWidth(root, detail.targetSurface === "phone" && !isWide(detail), catalog))
            }
            surface={detail.targetSurface}
            state={state}
            message={messages?.[state] ?? undefined}
            still={stage.still}
          />
        </TargetContext>
      </CatalogContext>
    </Stage>
  );
}

export function rootOf(spec: Spec, variant: string | undefined): SpecNode | undefined {
  return spec["spec.variants"]?.find(({ name }) => name === variant)?.root ?? treeOf(spec);
}

/** A screen that was made for a tablet or a desktop is not squeezed into a phone. */
function isWide({ legacy: { body } }: ScreenDetail): boolean {
  return body.kind === "widgets" && (body.root.bounds?.width ?? 0) > 600;
}
