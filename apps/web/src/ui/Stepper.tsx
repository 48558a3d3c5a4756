import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./Button.tsx";

export function Stepper({
  what,
  index,
  total,
  onStep,
}: {
  what: string;
  index: number;
  total: number;
  onStep: (by: 1 | -1) => void;
}): ReactNode {
  return (
    <>
      <span className="muted small">
        {index + 1} of {total}
      </span>
      <IconButton
        icon={ChevronLeft}
        label={`Previous ${what}`}
        disabled={index === 0}
        onClick={() => onStep(-1)}
      />
      <IconButton
        icon={ChevronRight}
        label={`Next ${what}`}
        disabled={index === total - 1}
        onClick={() => onStep(1)}
      />
    </>
  );
}
