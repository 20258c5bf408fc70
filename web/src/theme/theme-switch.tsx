import { Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { Segmented } from "../ui/segmented.tsx";

const THEMES = [
  { value: "light", label: "Light", icon: <Sun /> },
  { value: "dark", label: "Dark", icon: <Moon /> },
  { value: "system", label: "System", icon: <Monitor /> },
];

/** public/theme.js applies the stored choice on the next load. */
export function ThemeSwitch() {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme);

  function choose(value: string) {
    document.documentElement.dataset.theme = value;
    localStorage.setItem("keepline-theme", value);
    setTheme(value);
  }

  return <Segmented label="Theme" options={THEMES} value={theme} onChange={choose} />;
}
