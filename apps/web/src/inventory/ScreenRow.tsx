import type { ReactNode } from "react";
import { Link } from "react-router";
import { Caption } from "../preview/Caption.tsx";

/** A screen in a rail, with its marks as children. */
export function ScreenRow({
  screen: { name, title },
  to,
  isCurrent,
  children,
}: {
  screen: { name: string; title: string | null };
  to: string;
  isCurrent: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Link className="list-row" to={to} aria-current={isCurrent}>
      <span className="grow" title={name}>
        <strong className="clip">{name}</strong>
        <span className="row">
          <span className="clip grow muted small">
            <Caption text={title?.trim() || "No title"} />
          </span>
          {children}
        </span>
      </span>
    </Link>
  );
}
