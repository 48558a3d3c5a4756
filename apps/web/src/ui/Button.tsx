import "./Button.css";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { SHORTCUTS, type Shortcut } from "../shell/shortcuts.ts";
import { Spinner } from "./Loaded.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  primary?: boolean;
  busy?: boolean;
  shortcut?: Shortcut;
}

export function Button({
  primary,
  busy,
  shortcut,
  disabled,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const key = shortcut && SHORTCUTS[shortcut].key;
  return (
    <button
      type="button"
      className={primary ? "button primary" : "button"}
      disabled={disabled || busy}
      aria-keyshortcuts={key}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
      {key && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}
