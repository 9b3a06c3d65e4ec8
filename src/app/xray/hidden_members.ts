import { Slot } from "../storage/slot.ts";

/** The methods and fields that a presenter has chosen to hide, such as `Red.calmGoes`. */
export const hiddenMembers = new Slot<readonly string[]>({
  name: "hidden members",
  version: 1,
  initial: [],
  read(value): readonly string[] {
    if (Array.isArray(value) && value.every((id) => typeof id === "string")) return value;
    throw new TypeError("Expected a list of member names.");
  },
});

export function hideMember(id: string): void {
  hiddenMembers.update((ids) => [...new Set([...ids, id])]);
}
