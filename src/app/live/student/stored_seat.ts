import { batch, effect } from "@preact/signals";
import * as v from "valibot";
import { SEAT, type Seat } from "../../../live/links/seat.ts";
import type { StudentLink } from "../../../live/links/student_link.ts";
import { SEAT_KEY } from "../../storage/area.ts";
import { store } from "../../storage/browser_store.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { readLoose, writeLoose } from "../../storage/loose_entry.ts";

/** It is kept apart from the work, because a saved file must not carry the student's secret. */
export const SEAT_FORMAT: EntryFormat<Seat | undefined> = {
  name: SEAT_KEY,
  title: "My place in a live class",
  version: 1,
  initial: undefined,
  read: (value) => v.parse(SEAT, value),
  preview: (seat) => seat?.name ?? "",
};

export function storedSeat(): Seat | undefined {
  return readLoose(SEAT_FORMAT);
}

/** It changes when the student joins or leaves, and at no other time. */
export function ticketOf(seat: Seat | undefined): string {
  return JSON.stringify([seat?.secret, seat?.code, seat?.name]);
}

/** All the tabs of one browser are one student. When one joins or leaves, so do the others. */
export function keepSeatStored(link: StudentLink): void {
  const takeSeat = (seat: Seat | undefined): void =>
    batch(() => {
      link.leave();
      link.seat = seat;
    });
  effect(() => {
    const { seat } = link;
    if (seat) writeLoose(SEAT_FORMAT, seat);
  });
  addEventListener("storage", ({ key }) => {
    if (key !== SEAT_KEY) return;
    const seat = storedSeat();
    if (ticketOf(seat) !== ticketOf(link.seat)) takeSeat(seat);
    else if (seat && seat.helpSince !== link.seat!.helpSince) link.askForHelp(seat.helpSince);
  });
  store.onCleared(() => takeSeat(undefined));
}
