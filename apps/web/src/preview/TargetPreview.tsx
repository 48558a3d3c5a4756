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
import { TargetPage } from "./target/TargetPage.tsx";
import { TargetContext } from "./target/target-context.ts";

interface TargetPreviewProps extends Omit<StageProps, "label"> {
  detail: Pick<ScreenDetail, "spec" | "shared" | "tokens" | "targetSurface">;
  variant?: string;
  state?: State;
  /** Of the viewport. Without one, the page gets a width that suits its content. */
  width?: number;
}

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
    return {
      target: {
        shared: new Map(Object.entries(detail.shared)),
        tokens: new Map(detail.tokens.map(({ name, value }) => [name, value])),
        embedding: [],
      },
      catalog: new Map(specs.flatMap((each) => Object.entries(each["spec.i18n"] ?? {}))),
    };
  }, [detail]);

  if (spec["spec.kind"] === "raw-prose") return <Prose sections={spec["spec.prose"]} />;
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
            width={width ?? suitableWidth(root, detail.targetSurface === "phone")}
            phone={detail.targetSurface === "phone"}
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

const WIDTHS = { phone: 390, narrowest: 580, widest: 1100, column: 150 };

/** Wide enough for the busiest row, and no wider, so that the drawing is shrunk as little as can be. */
function suitableWidth(root: SpecNode, phone: boolean): number {
  if (phone) return WIDTHS.phone;
  const widthOf = (node: SpecNode): number => {
    const widths = (node.children ?? []).map(widthOf);
    if (node.component === "Row") return widths.reduce((sum, each) => sum + each, 0);
    return Math.max(node.component === "DataTable" ? 3 * WIDTHS.column : WIDTHS.column, ...widths);
  };
  const crowded = flatten(root).length > 150 ? 760 : WIDTHS.narrowest;
  return Math.min(WIDTHS.widest, Math.max(crowded, widthOf(root)));
}
