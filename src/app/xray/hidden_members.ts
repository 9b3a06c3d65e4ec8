import * as v from "valibot";
import { type EntryFormat, mergeRecords } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";
import { currentPath } from "../shell/route.ts";

/** Version 1 had one list for every screen. It was made in the games, so it stays with them. */
const FIRST_SCREENS = ["forest", "shadowlife", "lawn"];
const MEMBERS = v.array(v.string());

/** The methods and fields that a presenter has hidden, such as `Red.calmGoes`, for each screen. */
export const HIDDEN_FORMAT: EntryFormat<Readonly<Record<string, readonly string[]>>> = {
  name: "hidden members",
  title: "Members hidden in the X-ray",
  version: 2,
  initial: {},
  isSetting: true,
  read: (value, version) =>
    version === 1
      ? Object.fromEntries(FIRST_SCREENS.map((screen) => [screen, v.parse(MEMBERS, value)]))
      : v.parse(v.record(v.string(), MEMBERS), value),
  preview: (hidden) =>
    Object.entries(hidden).map(([screen, ids]) => `${screen}: ${ids}`).join("\n"),
  merge: (present, incoming) =>
    mergeRecords(present, incoming, (ours, theirs) => [...new Set([...ours, ...theirs])]),
};

const slot = new Slot(HIDDEN_FORMAT);

/** What is hidden on the screen that is open. Each step of a lesson is a screen of its own. */
export function hiddenMembers(): readonly string[] {
  return slot.value[currentPath()] ?? [];
}

export function setHidden(id: string, isHidden: boolean): void {
  slot.update(({ [currentPath()]: ids = [], ...elsewhere }) => {
    const here = [...ids.filter((other) => other !== id), ...isHidden ? [id] : []];
    return here.length === 0 ? elsewhere : { ...elsewhere, [currentPath()]: here };
  });
}
