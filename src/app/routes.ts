import type { ComponentType } from "preact";
import type { ScreenProps } from "./shell/route.ts";
import { WORLD_ENTRIES } from "./world/catalogue/mod.ts";

export interface ScreenEntry {
  readonly title: string;
  /** Loaded on demand, so that no screen waits for another's libraries. */
  readonly load: () => Promise<{ Screen: ComponentType<ScreenProps> }>;
}

/** Every screen, by the first part of its route. `site_map.ts` says how each is reached. */
export const SCREENS: ReadonlyMap<string, ScreenEntry> = new Map([
  ["", { title: "See inheritance happen", load: () => import("./screens/home/screen.tsx") }],
  ...WORLD_ENTRIES.map(([name, { title, loadScreen }]): [string, ScreenEntry] => [
    name,
    { title, load: loadScreen ?? (() => import("./world/general_screen.tsx")) },
  ]),
  ["almanac", { title: "Almanac", load: () => import("./screens/almanac/screen.tsx") }],
  ["lessons", { title: "Lessons", load: () => import("./screens/lessons/screen.tsx") }],
  ["practice", { title: "Practice", load: () => import("./screens/practice/screen.tsx") }],
  ["classes", { title: "Class diagrams", load: () => import("./screens/classes/screen.tsx") }],
  ["reference", { title: "Class reference", load: () => import("./screens/reference/screen.tsx") }],
  ["workshop", { title: "Workshop", load: () => import("./screens/workshop/screen.tsx") }],
  ["assignments", { title: "Assignments", load: () => import("./screens/assignments/screen.tsx") }],
  ["projects", { title: "Projects", load: () => import("./screens/projects/screen.tsx") }],
  ["teach", { title: "Teaching", load: () => import("./screens/teach/screen.tsx") }],
  ["class", { title: "Live class", load: () => import("./screens/class/screen.tsx") }],
  ["courses", { title: "Courses", load: () => import("./screens/courses/screen.tsx") }],
  ["manual", { title: "Manual", load: () => import("./screens/manual/screen.tsx") }],
  ["play", { title: "A game", load: () => import("./screens/play/screen.tsx") }],
  ["work", { title: "My work", load: () => import("./screens/work/screen.tsx") }],
]);
