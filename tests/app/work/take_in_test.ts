import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { PROGRESS_FORMAT } from "../../../src/app/progress/lesson_progress.ts";
import { DESIGNS, DRAFTS } from "../../../src/app/screens/shadowlife/saved_work.ts";
import { type EntryFormat, readEntry } from "../../../src/app/storage/format.ts";
import { Slot } from "../../../src/app/storage/slot.ts";
import { formatOf } from "../../../src/app/screens/work/catalogue.ts";
import { importText, restore } from "../../../src/app/screens/work/take_in.ts";
import { draftFormat } from "../../../src/app/screens/workshop/draft.ts";
import { ATTEMPTS_FORMAT } from "../../../src/app/screens/workshop/exercises/attempts.ts";
import { HIDDEN_FORMAT } from "../../../src/app/xray/hidden_members.ts";
import { writeHandIn } from "../../../src/formats/hand_in.ts";
import { writeWorkFile } from "../../../src/formats/work_file.ts";
import firstWork from "../../samples/work_v1.json" with { type: "json" };
import secondEntries from "../../samples/entries_v2.json" with { type: "json" };
import thirdEntries from "../../samples/entries_v3.json" with { type: "json" };
import liveEntries from "../../samples/live_class_v1.json" with { type: "json" };
import { seeded } from "../../support/properties.ts";
import { exported, openTab } from "../../support/tabs.ts";

/** What a format holds at school after the work from home is imported, twice. */
function merged<T>(format: EntryFormat<T>, atSchool: T, atHome: T): T {
  const [school, home] = [openTab().store, openTab().store];
  new Slot(format, school).set(atSchool);
  new Slot(format, home).set(atHome);
  const { conflicts } = importText(school, exported(home));
  importText(school, exported(home), Object.fromEntries(conflicts.map(({ id }) => [id, "file"])));
  const once = school.read(format.name);
  importText(school, exported(home));
  assertEquals(school.read(format.name), once);
  return new Slot(format, school).value;
}

Deno.test("an import adds to exercise progress, and loses no pass, hint or answer", () => {
  const attempt = fc.record({
    hasPassed: fc.boolean(),
    hintsSeen: fc.nat(3),
    answer: fc.record({ source: fc.string(), edition: fc.constant("e") }),
  }, { requiredKeys: ["hasPassed", "hintsSeen"] });
  const attempts = fc.dictionary(fc.constantFrom("a", "b", "c"), attempt);
  return fc.assert(
    fc.property(attempts, attempts, (school, home) => {
      const both = merged(ATTEMPTS_FORMAT, school, home);
      for (const [id, one] of [...Object.entries(school), ...Object.entries(home)]) {
        assert(both[id].hasPassed >= one.hasPassed && both[id].hintsSeen >= one.hintsSeen);
        assert(both[id].answer || !one.answer);
      }
    }),
    seeded(60),
  );
});

Deno.test("an import adds to lesson progress, worlds and puzzles", () => {
  assertEquals(
    merged(PROGRESS_FORMAT, { a: { seen: ["1"], answers: { 1: "x" } } }, {
      a: { seen: ["2"], answers: { 2: "y" } },
    }),
    { a: { seen: ["1", "2"], answers: { 1: "x", 2: "y" } } },
  );
  const [tree, pad] = ["Tree,0,0\n", "Pad,0,0\n"];
  assertEquals(
    Object.values(
      merged(DRAFTS, { w: { name: "W", file: tree } }, { w: { name: "W", file: pad } }),
    ),
    [{ name: "W", file: tree }, { name: "W 2", file: pad }],
  );
  assertEquals(
    merged(DESIGNS, { p: { name: "p", file: tree, isSolved: true } }, {
      p: { name: "p", file: pad },
    }),
    { p: { name: "p", file: pad, isSolved: true, solution: tree } },
  );
});

Deno.test("a hand-in replaces code only if the user says so, and the code that it replaces can be restored", () => {
  const { store } = openTab();
  const code = new Slot(draftFormat("exercise 03-lazy-red"), store);
  code.set("mine");
  const handIn = writeHandIn("Ada", { "03-lazy-red": "handed in" });
  const { conflicts: [{ id }] } = importText(store, handIn);
  assertEquals([code.value, store.latest("student name")], ["mine", undefined]);
  importText(store, handIn, { [id]: "file" });
  assertEquals([code.value, store.keptCopies.map(({ reason }) => reason)], ["handed in", [
    "imported",
  ]]);
  restore(store, store.keptCopies[0]);
  assertEquals([code.value, store.keptCopies.map(({ reason }) => reason)], ["mine", ["restored"]]);
});

Deno.test("a bad file changes nothing, and a bad entry in a good file replaces nothing", () => {
  const { store, kept } = openTab();
  const code = new Slot(draftFormat("x"), store);
  code.set("mine");
  const file = writeWorkFile({ "code for x": "{", "from the future": "{}" });
  assertThrows(() => importText(store, file.slice(0, -9)), Error, "cut off");
  assertThrows(() => importText(store, "[]"), Error, "not exported by Heirloom");
  assertThrows(() => importText(store, file.replace(": 1", ": 2")), Error, "newer");
  assertEquals(importText(store, file).unread, 2);
  assertEquals([code.value, kept().sort()], ["mine", [["damaged", "{"], ["newer", "{}"]]]);
});

Deno.test("members that version 1 hid stay hidden in the games, and not in lessons", () => {
  const { store } = openTab();
  assertEquals(importText(store, JSON.stringify(firstWork)).unread, 0);
  const ids = ["Mover.stride"];
  assertEquals(new Slot(HIDDEN_FORMAT, store).value, { forest: ids, shadowlife: ids, lawn: ids });
});

Deno.test("version 1 of the marking page keeps its files, and its scores find their student", async () => {
  const { tiedScores } = await import("../../../src/app/screens/marking/grading.ts");
  const { deliveriesIn, MARKING_FORMAT } = await import(
    "../../../src/app/screens/marking/marking_pile.ts"
  );
  const { classIn } = await import("../../marking/class_work.ts");
  const pile = MARKING_FORMAT.read(secondEntries["large/marking"].value, 1);
  const [ann] = await classIn(deliveriesIn(pile));
  assertEquals([ann.source, pile.exercise], ["class A {}", "03-lazy-red"]);
  const { value } = secondEntries["large/grading"];
  const corrections = { chosen: {}, split: {}, joined: {} };
  assertEquals(formatOf("large/grading")!.read(value, 1), { ...value, corrections });
  assertEquals(tiedScores({ "file year 12/ann.ts": { 1: { score: 4 } } }, [ann]), {
    [ann.key]: { 1: { score: 4, attempt: ann.attempt } },
  });
});

Deno.test("a sample of every newer entry opens whole", () => {
  const samples = [{ ...secondEntries, ...thirdEntries }, liveEntries];
  for (const [name, entry] of samples.flatMap(Object.entries)) {
    const reading = readEntry(formatOf(name)!, JSON.stringify(entry));
    assertEquals(JSON.parse(JSON.stringify(reading)), { value: entry.value }, name);
  }
});
