import type { ComponentType } from "preact";
import type { ScreenProps } from "./shell/route.ts";
import { WORLD_ENTRIES } from "./world/catalogue/mod.ts";

export interface ScreenEntry {
  readonly title: string;
  /** Its word in the bar at the top. Without one it is reached by links alone. */
  readonly tab?: string;
  /** Loaded on demand, so that no screen waits for another's libraries. */
  readonly load: () => Promise<{ Screen: ComponentType<ScreenProps> }>;
}

/** Every screen, by the first part of its route, in the order of the tabs. */
export const SCREENS: ReadonlyMap<string, ScreenEntry> = new Map([
  ["", { title: "See inheritance happen", load: () => import("./home/screen.tsx") }],
  ...WORLD_ENTRIES.map(([name, { title, tab, loadScreen }]): [string, ScreenEntry] => [
    name,
    { title, tab, load: loadScreen ?? (() => import("./world/general_screen.tsx")) },
  ]),
  ["almanac", { title: "Almanac", tab: "Almanac", load: () => import("./almanac/screen.tsx") }],
  ["lessons", { title: "Lessons", tab: "Lessons", load: () => import("./lessons/screen.tsx") }],
  ["classes", {
    title: "Class diagrams",
    tab: "Classes",
    load: () => import("./classes/screen.tsx"),
  }],
  ["workshop", {
    title: "Workshop",
    tab: "Workshop",
    load: () => import("./workshop/screen.tsx"),
  }],
  ["assignments", {
    title: "Assignments",
    tab: "Assignments",
    load: () => import("./assignments/screen.tsx"),
  }],
  ["projects", { title: "Projects", tab: "Projects", load: () => import("./projects/screen.tsx") }],
  ["play", { title: "A game", load: () => import("./play/screen.tsx") }],
  ["work", { title: "My work", load: () => import("./work/screen.tsx") }],
]);
