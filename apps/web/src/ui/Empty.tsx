import "./Empty.css";
import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Empty({
  icon: Icon = Inbox,
  title,
  children,
  action,
}: {
  icon?: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <div className="muted">{children}</div>
      {action}
    </div>
  );
}
