import { Slot } from "./slot.ts";

export type Theme = "system" | "light" | "dark";

export const themeSlot = new Slot<Theme>({
  name: "theme",
  version: 1,
  initial: "system",
  read: (value) => value === "light" || value === "dark" ? value : "system",
});

export function switchTheme(): void {
  const theme = themeSlot.value;
  const isDark = theme === "system"
    ? matchMedia("(prefers-color-scheme: dark)").matches
    : theme === "dark";
  themeSlot.set(isDark ? "light" : "dark");
}
