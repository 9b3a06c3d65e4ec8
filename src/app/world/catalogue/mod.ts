import type { WorldName } from "../../../library/recipes.ts";
import type { WorldEntry } from "./entry.ts";
import { forest } from "./forest.ts";
import { lawn } from "./lawn.ts";
import { shadowlife } from "./shadowlife.ts";

/** Every world. Routes, tabs, home cards, the workshop and the diagrams all come from this list. */
export const WORLDS: Readonly<Record<WorldName, WorldEntry>> = {
  forest,
  shadowlife,
  lawn,
};

/** The same, in the order of the tabs. */
export const WORLD_ENTRIES = Object.entries(WORLDS) as readonly [WorldName, WorldEntry][];
