import { fold, isNamed, type ScreenBrief } from "@screens/model";
import { type ReactNode, useState } from "react";
import { Caption } from "../preview/Caption.tsx";
import { screenAddress } from "../shell/address.ts";
import { Button } from "../ui/Button.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { Assignment, Assignments } from "./plan.ts";

interface AssignScreensProps {
  screens: ScreenBrief[];
  assignments: Assignments;
  mayExclude: boolean;
  onChange: (assignments: Assignments) => void;
}

export function AssignScreens({
  screens,
  assignments,
  mayExclude,
  onChange,
}: AssignScreensProps): ReactNode {
  const [text, setText] = useState("");
  const [list, setList] = useState("all");
  const offered: Assignment[] = mayExclude
    ? ["literal", "modernized", "excluded"]
    : ["literal", "modernized"];
  const inList = (name: string): ScreenBrief[] =>
    screens.filter(
      (screen) =>
        name === "all" ||
        (offered.find((each) => each === assignments.get(screen.name)) ?? "unassigned") === name,
    );
  const wanted = fold(text);
  const shown = inList(list).filter((screen) => !wanted || isNamed(screen, wanted));
  const assign = (chosen: ScreenBrief[], assignment: Assignment): void => {
    const next = new Map(assignments);
    for (const { name, literalRefusal } of chosen)
      if (assignment !== "literal" || !literalRefusal) next.set(name, assignment);
    onChange(next);
  };
  return (
    <>
      <div className="row">
        <h2 className="grow">Assign each screen</h2>
        <Segmented
          label="Show"
          value={list}
          options={["all", "unassigned", ...offered].map((value) => ({
            value,
            label: `${value} ${inList(value).length}`,
          }))}
          onChange={setList}
        />
      </div>
      <div className="card fill decision-list">
        <div className="bar">
          <input
            type="search"
            className="grow"
            aria-label="Filter the screens"
            placeholder="Filter by name, title or folder"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <span className="muted">Set the {shown.length} shown to</span>
          {offered.map((assignment) => (
            <Button
              key={assignment}
              aria-label={`Set all shown to ${assignment}`}
              disabled={shown.length === 0}
              onClick={() => assign(shown, assignment)}
            >
              {assignment}
            </Button>
          ))}
        </div>
        <VirtualList label="Screens to assign" items={shown} rowHeight={36}>
          {(screen) => (
            <div className="list-row">
              <a href={screenAddress(screen.name)} target="_blank" rel="noreferrer">
                {screen.name}
              </a>
              <span className="clip grow muted">
                <Caption text={screen.title ?? ""} />
              </span>
              <code className="clip muted">{screen.at.file}</code>
              <Segmented
                label={`Mode of ${screen.name}`}
                value={assignments.get(screen.name)}
                options={offered.map((value) => ({
                  value,
                  label: value,
                  refusal: value === "literal" ? screen.literalRefusal : null,
                }))}
                onChange={(assignment) => assign([screen], assignment)}
              />
            </div>
          )}
        </VirtualList>
      </div>
    </>
  );
}
