import "./Details.css";
import { parseLocation, type ScreenDetail } from "@screens/model";
import { ChevronsDown, ChevronsUp } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useMemo } from "react";
import { REPORT } from "../data/report-transport.ts";
import { CatalogContext } from "../preview/Caption.tsx";
import { useAddress } from "../shell/address.ts";
import { IconButton } from "../ui/Button.tsx";
import { Code } from "../ui/Code.tsx";
import type { Control } from "./controls.ts";
import { listsOf } from "./findings.ts";
import { Lines } from "./Lines.tsx";
import { Source } from "./Source.tsx";

/** A report leaves the source out. */
const FIRST_TAB = REPORT ? "YAML" : "Source";

interface DetailsProps {
  name: string;
  detail: ScreenDetail;
  controls: Map<string, Control>;
  control: Control | undefined;
}

export function Details({ name, detail, controls, control }: DetailsProps): ReactNode {
  const [read, change] = useAddress();
  const { spec, legacy, yaml } = detail;
  const lists = useMemo(() => listsOf(detail, controls), [detail, controls]);
  const catalog = useMemo(() => new Map(Object.entries(spec["spec.i18n"] ?? {})), [spec]);
  const at = parseLocation(read("at") ?? "") ?? control?.at ?? legacy.at;
  const tabs: { name: string; count?: number; content: ReactNode }[] = [
    {
      name: "Source",
      content: (
        <Source
          name={name}
          sources={legacy.sources}
          at={at}
          onOpen={(file) => change({ at: `${file}:1` })}
        />
      ),
    },
    { name: "YAML", content: <Code label="The spec" text={yaml} line={lineOf(yaml, control)} /> },
    ...(spec["spec.kind"] === "composable"
      ? [
          {
            name: "Code",
            content: <Code printed label="Printed code" text={spec["spec.composable"]} />,
          },
        ]
      : []),
    ...lists.map(({ name, lines, empty }) => ({
      name,
      count: lines.length,
      content:
        lines.length > 0 ? (
          <CatalogContext value={catalog}>
            <Lines label={name} lines={lines} />
          </CatalogContext>
        ) : (
          <p className="empty muted">{empty}</p>
        ),
    })),
  ];
  const height = read("details");
  return (
    <Tabs.Root
      className="fill"
      value={tabs.find((tab) => tab.name === read("tab"))?.name ?? FIRST_TAB}
      onValueChange={(tab) => change({ tab, details: height === "tall" ? height : null })}
    >
      <div className="bar details-bar">
        <Tabs.List className="details-tabs" aria-label="Details">
          {tabs.map(({ name, count }) => (
            <Tabs.Trigger key={name} value={name}>
              {name} {count ? <span className="muted small">{count}</span> : null}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <IconButton
          icon={ChevronsUp}
          label="Give the details more room"
          disabled={height === "tall"}
          onClick={() => change({ details: height ? null : "tall" })}
        />
        <IconButton
          icon={ChevronsDown}
          label="Give the previews more room"
          disabled={height === "closed"}
          onClick={() => change({ details: height ? null : "closed" })}
        />
      </div>
      {tabs.map(({ name, content }) => (
        <Tabs.Content key={name} value={name} className="details-content" tabIndex={-1}>
          {content}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

const CONTROL_LINE = /^[\s-]*control: ["']?(.*?)["']?$/;

function lineOf(yaml: string, control: Control | undefined): number | undefined {
  const id = control?.node?.control;
  return id
    ? yaml.split("\n").findIndex((line) => CONTROL_LINE.exec(line)?.[1] === id) + 1
    : undefined;
}
