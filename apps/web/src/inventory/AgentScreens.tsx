import type { AgentScreen } from "@screens/model";
import type { ReactNode } from "react";
import { useAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { Callout } from "../ui/Callout.tsx";
import { Code } from "../ui/Code.tsx";
import { Empty } from "../ui/Empty.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

/** The specs that Reversa's own agent wrote, as it wrote them. */
export function AgentScreens({ screens }: { screens: AgentScreen[] }): ReactNode {
  const [read, change] = useAddress();
  const chosen = screens.find(({ name }) => name === read("spec")) ?? screens[0];
  return (
    <div className="agent-screens">
      <VirtualList label="Screens" items={screens} rowHeight={36}>
        {(screen) => (
          <button
            type="button"
            className="list-row"
            aria-current={screen === chosen}
            onClick={() => change({ spec: screen.name })}
          >
            <span className="clip grow">{screen.name}</span>
            {screen.yamlError && <Badge tone="bad">invalid YAML</Badge>}
            {!screen.yaml && <Badge tone="warn">no spec</Badge>}
            {screen.golden?.present && <Badge tone="good">golden</Badge>}
          </button>
        )}
      </VirtualList>
      {chosen && (
        <div className="fill">
          <div className="bar">
            <h2 className="clip">
              {chosen.id} {chosen.name}
            </h2>
            <code className="clip grow muted">{chosen.file}</code>
            <span className="muted clip">
              {chosen.golden?.present ? `Golden: ${chosen.golden.file}` : "No golden captured"}
            </span>
          </div>
          {chosen.yamlError && (
            <Callout tone="warn">
              <p>This YAML does not parse: {chosen.yamlError}</p>
            </Callout>
          )}
          {chosen.yaml ? (
            <Code key={chosen.name} label="Spec" text={chosen.yaml} />
          ) : (
            <Empty title="The agent wrote no spec for this screen" />
          )}
        </div>
      )}
    </div>
  );
}
