import { Slot, type SlotFormat } from "../../storage/slot.ts";

export interface Attempt {
  readonly hasPassed: boolean;
  readonly hintsSeen: number;
}

export type Attempts = Readonly<Record<string, Attempt>>;

const UNTRIED: Attempt = { hasPassed: false, hintsSeen: 0 };

export const ATTEMPTS_FORMAT: SlotFormat<Attempts> = {
  name: "exercise progress",
  version: 1,
  initial: {},
  read(value): Attempts {
    const isWhole = ({ hasPassed, hintsSeen }: Attempt): boolean =>
      typeof hasPassed === "boolean" && Number.isInteger(hintsSeen) && hintsSeen >= 0;
    if (Object.values(value as Attempts).every(isWhole)) return value as Attempts;
    throw new TypeError("Not exercise progress.");
  },
};

export const attemptsSlot: Slot<Attempts> = new Slot(ATTEMPTS_FORMAT);

export function attemptAt(id: string, attempts: Attempts): Attempt {
  return Object.hasOwn(attempts, id) ? attempts[id] : UNTRIED;
}

export function noteAttempt(id: string, change: Partial<Attempt>): void {
  attemptsSlot.update((all) => ({ ...all, [id]: { ...attemptAt(id, all), ...change } }));
}
