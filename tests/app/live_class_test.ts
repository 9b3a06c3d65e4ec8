import { assertEquals, assertThrows } from "@std/assert";
import { SEAT_FORMAT } from "../../src/app/live/student/stored_seat.ts";
import { DELETED_FORMAT } from "../../src/app/live/teacher/deleted_classes.ts";
import { LAST_CLASS_FORMAT } from "../../src/app/live/teacher/last_class.ts";
import {
  deliveriesIn,
  dropOfHandIn,
  MARKING_FORMAT,
  type MarkingPile,
  withDrops,
  withoutDrops,
} from "../../src/app/screens/marking/marking_pile.ts";
import { readEntry } from "../../src/app/storage/format.ts";
import { InputError } from "../../src/core/input_error.ts";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { gatherClass, submissionsOf } from "../../src/marking/class/gather.ts";
import deleted from "../samples/deleted_classes_v1.json" with { type: "json" };
import last from "../samples/last_class_v1.json" with { type: "json" };
import seat from "../samples/seat_v1.json" with { type: "json" };

const handIn = (id: string, name: string, stamp: number, text: string, task = "exercises") =>
  ({ type: "hand-in", student: id.repeat(32), name, task, stamp, text }) as const;
const withHandIn = (pile: MarkingPile, arrival: ReturnType<typeof handIn>) =>
  withDrops(pile, [dropOfHandIn(arrival, pile)]);
const rowsOf = async (pile: MarkingPile) =>
  submissionsOf(await gatherClass(deliveriesIn(pile), { ids: ["lazy", "forest"] }))
    .sort((a, b) => a.key.localeCompare(b.key));

Deno.test("a stored seat opens whole, and so do the notes of the last class and the deleted ones", () => {
  assertEquals(readEntry(LAST_CLASS_FORMAT, JSON.stringify(last)), { value: last.value });
  assertEquals<unknown>(readEntry(DELETED_FORMAT, JSON.stringify(deleted)), {
    value: deleted.value,
  });
  assertEquals<unknown>(readEntry(SEAT_FORMAT, JSON.stringify(seat)), { value: seat.value });
});

Deno.test("each sender has one row with their latest work, whatever the names and the order", async () => {
  const arrivals = [
    handIn("a", "Ada", 2, writeHandIn("Ada", { lazy: "second" })),
    handIn("a", "Ada", 1, writeHandIn("Ada", { lazy: "first" })),
    handIn(
      "a",
      "Ada",
      3,
      writeHandIn("Ada", {}, { projects: { forest: { "red.ts": "red" } } }),
      "forest",
    ),
    handIn("b", "Ada", 1, writeHandIn("Ada", { lazy: "second" })),
    handIn("c", "../.Bo_1_assignsubmission_file.zip", 1, writeHandIn("Ada", { lazy: "forged" })),
  ];
  for (const order of [arrivals, arrivals.toReversed(), [...arrivals, ...arrivals]]) {
    const pile = order.reduce(withHandIn, MARKING_FORMAT.initial);
    const rows = await rowsOf(pile);
    assertEquals(rows.map(({ student, work, problem }) => [student, work, problem]), [
      ["Ada", { lazy: "second", forest: { "red.ts": "red" } }, undefined],
      ["Ada", { lazy: "second" }, undefined],
      [arrivals[4].name, { lazy: "forged" }, undefined],
    ]);
  }
});

Deno.test("what is not a hand-in does not replace one", () => {
  const pile = withHandIn(MARKING_FORMAT.initial, handIn("a", "Ada", 1, writeHandIn("Ada", {})));
  assertThrows(() => withHandIn(pile, handIn("a", "Ada", 2, "{")), InputError, "damaged");
});

Deno.test("work that comes back by Undo or from a file joins its student's later hand-in", async () => {
  const forest = writeHandIn("Ada", {}, { projects: { forest: { "red.ts": "red" } } });
  const earlier = [
    handIn("a", "Ada", 1, writeHandIn("Ada", { lazy: "first" })),
    handIn("a", "Ada", 2, forest, "forest"),
  ].reduce(withHandIn, MARKING_FORMAT.initial);
  for (const name of ["Ada", "ADA"]) {
    const again = handIn("a", name, 3, writeHandIn("Ada", { lazy: "second" }));
    const later = withHandIn(MARKING_FORMAT.initial, again);
    const { merge } = MARKING_FORMAT;
    for (const pile of [merge!(later, earlier), merge!(earlier, later)]) {
      assertEquals((await rowsOf(pile)).map(({ work }) => work), [
        { lazy: "second", forest: { "red.ts": "red" } },
      ]);
    }
    const removed = withoutDrops(withHandIn(earlier, again), earlier.drops);
    assertEquals(removed.drops.map(({ files }) => files), later.drops.map(({ files }) => files));
  }
});

Deno.test("two students who share a browser each keep their hand-in", async () => {
  const pile = ["Ada", "Bo", "ada"]
    .map((name, at) => handIn("a", name, at, writeHandIn(name, { lazy: `work ${at}` })))
    .reduce(withHandIn, MARKING_FORMAT.initial);
  assertEquals((await rowsOf(pile)).map(({ student, work }) => [student, work]), [
    ["Ada", { lazy: "work 2" }],
    ["Bo", { lazy: "work 1" }],
  ]);
});
