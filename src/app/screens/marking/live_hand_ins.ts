import { ASSIGNMENTS } from "built:exercises";
import { InputError } from "../../../core/input_error.ts";
import type { IncomingHandIn } from "../../../live/protocol/messages.ts";
import { EXERCISES_TASK } from "../../live/student/work_on_show.ts";
import { isSafelyStored } from "../../storage/browser_store.ts";
import { dropOfHandIn, markingSlot, withDrops } from "./marking_pile.ts";

const NOT_STORED =
  "Your teacher's browser could not store it. Tell your teacher, and download your hand-in instead.";

/** Puts a hand-in from a live class on the marking page. Throws the reason if it is not stored. */
export async function storeHandIn(handIn: IncomingHandIn): Promise<void> {
  if (handIn.task !== EXERCISES_TASK && !ASSIGNMENTS.some(({ id }) => id === handIn.task)) {
    throw new InputError("Your teacher's Heirloom does not have that assignment.");
  }
  const drop = dropOfHandIn(handIn, markingSlot.value);
  markingSlot.update((pile) => withDrops(pile, [drop]));
  if (!await isSafelyStored(markingSlot.format.name)) throw new InputError(NOT_STORED);
}
