import type { Bounds } from "@screens/model";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Action } from "../data/queries.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";

interface RegionsProps {
  regions: Bounds[];
  inCells: boolean;
  save: Action<Bounds[]>;
}

/** Lists the regions to ignore, and takes one by its numbers. People count cells from 1. */
export function Regions({ regions, inCells, save }: RegionsProps): ReactNode {
  const first = inCells ? 1 : 0;
  const fields = [
    { name: "x", label: inCells ? "Column" : "Left", least: first },
    { name: "y", label: inCells ? "Row" : "Top", least: first },
    { name: "width", label: "Width", least: 1 },
    { name: "height", label: "Height", least: 1 },
  ];
  const add = (form: FormData): void => {
    const [x = 0, y = 0, width = 1, height = 1] = fields.map(({ name }) => Number(form.get(name)));
    save.mutate([...regions, { x: x - first, y: y - first, width, height }]);
  };
  return (
    <div className="golden-regions stack">
      <form className="row wrap" aria-label="Add a region" action={add}>
        <p className="grow">Drag over what should not be compared, or type it:</p>
        {fields.map(({ name, label, least }) => (
          <label key={name} className="row muted small">
            {label}
            <input name={name} type="number" min={least} required />
          </label>
        ))}
        <Button type="submit">Add</Button>
      </form>
      <ul className="row wrap" aria-label="Ignored regions">
        {regions.length === 0 && <li className="muted">No region is ignored.</li>}
        {regions.map(({ x, y, width, height }, index) => (
          <li key={index} className="row golden-region small">
            <strong>Region {index + 1}</strong> {width} × {height} at{" "}
            {inCells ? `row ${y + 1}, column ${x + 1}` : `${x}, ${y}`}
            <IconButton
              icon={X}
              label={`Remove region ${index + 1}`}
              onClick={() => save.mutate(regions.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      <Failure error={save.error} />
    </div>
  );
}
