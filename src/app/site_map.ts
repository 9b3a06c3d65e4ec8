import type { IconName } from "./shell/icon.tsx";
import { WORLD_ENTRIES } from "./world/catalogue/mod.ts";

export interface Destination {
  readonly path: string;
  readonly tab: string;
  /** What the home screen says of it. */
  readonly pitch?: string;
}

/** One thing that people come to do. Its word leads to the first of its places. */
export interface Area {
  readonly word: string;
  readonly icon: IconName;
  readonly places: readonly Destination[];
}

/** What the bar at the top and the home screen offer. */
export const AREAS: readonly Area[] = [
  {
    word: "Play",
    icon: "play",
    places: [
      ...WORLD_ENTRIES.map(([path, { tab }]) => ({ path, tab })),
      { path: "almanac", tab: "Almanac" },
    ],
  },
  {
    word: "Learn",
    icon: "xray",
    places: [
      { path: "lessons", tab: "Lessons", pitch: "predict, run and look inside" },
      { path: "practice", tab: "Practice", pitch: "questions like an exam's" },
      { path: "workshop", tab: "Workshop", pitch: "add your subclass to a game" },
      { path: "classes", tab: "Classes", pitch: "diagrams of the real code" },
    ],
  },
  {
    word: "Build",
    icon: "pencil",
    places: [
      { path: "assignments", tab: "Assignments", pitch: "build the three games" },
      { path: "projects", tab: "Projects", pitch: "design and test your classes" },
      { path: "projects?new=game", tab: "Make your own", pitch: "a game to send a friend" },
    ],
  },
  {
    word: "Teach",
    icon: "present",
    places: [
      { path: "teach", tab: "Start here", pitch: "projector, handouts, set work" },
      { path: "class", tab: "Live", pitch: "a class that follows and votes" },
      { path: "courses", tab: "Courses", pitch: "write and hand out your own" },
      { path: "practice/test", tab: "Tests", pitch: "print or export a test" },
      { path: "workshop/marking", tab: "Marking", pitch: "from a zip to a gradebook" },
    ],
  },
];

/** The page of the manual for each screen, by the start of its path. The first that fits counts. */
const MANUAL_PAGES: readonly (readonly [path: string, page: string])[] = [
  ["workshop/marking", "marking"],
  ["almanac", "lawn"],
  ["teach", "teaching"],
  ["class", "live-class"],
  ["play", "games"],
  ...["forest", "shadowlife", "lawn", "practice", "workshop", "assignments", "projects", "courses"]
    .map((name) => [name, name] as const),
];

export function manualPageFor(path: string): string {
  return MANUAL_PAGES.find(([start]) => `${path}/`.startsWith(`${start}/`))?.[1] ?? "playing";
}

/** The place whose path is the longest start of this one. */
export function placeAt(path: string): Destination | undefined {
  return AREAS.flatMap(({ places }) => places)
    .filter((place) => `${path}/`.startsWith(`${place.path}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}
