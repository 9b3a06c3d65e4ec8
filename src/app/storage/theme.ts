import * as v from "valibot";
import type { EntryFormat } from "./format.ts";
import { Slot } from "./slot.ts";

const THEME = v.fallback(v.picklist(["system", "light", "dark"]), "system");

export const THEME_FORMAT: EntryFormat<v.InferOutput<typeof THEME>> = {
  name: "theme",
  title: "Light or dark",
  version: 1,
  initial: "system",
  isSetting: true,
  read: (value) => v.parse(THEME, value),
  preview: (theme) => theme,
};

export const themeSlot = new Slot(THEME_FORMAT);

export function switchTheme(): void {
  const theme = themeSlot.value;
  const isDark = theme === "system"
    ? matchMedia("(prefers-color-scheme: dark)").matches
    : theme === "dark";
  themeSlot.set(isDark ? "light" : "dark");
}
