import { Moon, Sun } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/Button.tsx";

const page = document.documentElement;
page.dataset.theme =
  localStorage.getItem("theme") ??
  (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

function keepTheme(theme: string): void {
  page.dataset.theme = theme;
  localStorage.setItem("theme", theme);
}

export function ThemeSwitch(): ReactNode {
  const [theme, setTheme] = useState(page.dataset.theme);
  const other = theme === "dark" ? "light" : "dark";
  return (
    <IconButton
      icon={theme === "dark" ? Sun : Moon}
      label={`Use the ${other} theme`}
      onClick={() => {
        keepTheme(other);
        setTheme(other);
      }}
    />
  );
}
