import { effect } from "@preact/signals";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { copyAt } from "../../src/app/storage/kept_copy.ts";
import { riskTo, UNEXPORTED } from "../../src/app/storage/risk.ts";
import { Slot } from "../../src/app/storage/slot.ts";
import { LARGE, MAX_COPIES_OF_AN_ENTRY } from "../../src/app/storage/store.ts";
import { type FakeArea, openTab } from "../support/tabs.ts";

function openNotes(area?: FakeArea, version = 1, name = "notes") {
  const tab = openTab(area);
  const read = (value: unknown, from: number) =>
    from < version ? [String(value)] : [...value as string[]];
  const format = { name, title: "Notes", version, initial: [], read, preview: String };
  return { ...tab, slot: new Slot<string[]>(format, tab.store) };
}

Deno.test("a value outlasts its tab, and an older version goes through read", () => {
  const { area, slot } = openNotes();
  slot.set(["a", "b"]);
  assertEquals(openNotes(area).slot.value, ["a", "b"]);
  assertEquals(openNotes(area, 2).slot.value, ["a,b"]);
});

Deno.test("whoever reads a slot hears of a change through any other slot, or from another tab", () => {
  const [here, seen] = [openNotes(), [] as string[]];
  effect(() => void seen.push(here.slot.value.join()));
  new Slot(here.slot.format, here.store).set(["one"]);
  openNotes(here.area).slot.set(["two"]);
  here.store.refresh("notes");
  assertEquals(seen, ["", "one", "two"]);
});

Deno.test("full or blocked storage is named once, and the work can still be used", () => {
  const causes = [["QuotaExceededError", "is full"], ["SecurityError", "is blocked"]];
  for (const [refusal, cause] of causes) {
    const { area, store, slot, warnings } = openNotes();
    slot.set(["old"]);
    area.refusal = refusal;
    slot.set(["new"]);
    slot.update((notes) => [...notes, "newer"]);
    assertEquals([slot.value, openNotes(area).slot.value], [["new", "newer"], ["old"]]);
    assertEquals(warnings.length, 1);
    assertStringIncludes(warnings[0], cause);
    assertStringIncludes(riskTo(store)!, "only in this tab");
  }
});

Deno.test("work is at risk from its first change until it is exported", () => {
  const { store, slot } = openNotes();
  assertEquals(riskTo(store), undefined);
  slot.set(["mine"]);
  assertStringIncludes(riskTo(store)!, "your only copy");
  store.forget(UNEXPORTED);
  assertEquals(riskTo(store), undefined);
});

Deno.test("damaged work is kept, even when there is no room to copy it", () => {
  for (const refusal of [undefined, "QuotaExceededError"]) {
    const { area, slot, warnings } = openNotes();
    area.items.set("notes", '{"version":1,"val');
    area.refusal = refusal;
    assertEquals(slot.value, []);
    area.refusal = undefined;
    slot.set(["fresh"]);
    slot.set(["fresher"]);
    assertStringIncludes(warnings.join(), "is damaged");
    assert([...area.items.values()].includes('{"version":1,"val'));
  }
});

Deno.test("work from a newer version is never overwritten", () => {
  const { area, slot: newer } = openNotes(undefined, 2);
  newer.set(["future"]);
  const { slot, warnings } = openNotes(area);
  slot.set(["past"]);
  slot.takeIn(["imported"], "imported");
  slot.update((notes) => [...notes, "more"]);
  assertEquals([slot.value, openNotes(area, 2).slot.value], [["imported", "more"], ["future"]]);
  assertStringIncludes(warnings[0], "newer Heirloom");
});

Deno.test("two tabs add to each other's work, and what one overwrites unheard is kept", () => {
  const first = openNotes();
  const second = openNotes(first.area);
  assertEquals(first.slot.value, []);
  first.slot.update((notes) => [...notes, "one"]);
  second.slot.update((notes) => [...notes, "two"]);
  assertEquals(second.slot.value, ["one", "two"]);
  first.slot.set(["mine"]);
  assertEquals(first.kept(), [["other-tab", '{"version":1,"value":["one","two"]}']]);
});

Deno.test("what cannot be copied first is not replaced", () => {
  const { area, slot } = openNotes();
  slot.set(["old"]);
  area.set = (name, text) => {
    if (copyAt(name)) throw new DOMException("No.", "QuotaExceededError");
    area.items.set(name, text);
  };
  slot.replace(["new"], "reset");
  assertEquals([slot.value, openNotes(area).slot.value], [["new"], ["old"]]);
});

Deno.test("an entry keeps its newest copies, each text once", () => {
  const { slot, store, kept } = openNotes();
  for (let n = 0; n <= MAX_COPIES_OF_AN_ENTRY + 5; n++) slot.replace([`${n}`], "reset");
  slot.keep([`${MAX_COPIES_OF_AN_ENTRY}`], "deleted");
  assertEquals(store.keptCopies.length, MAX_COPIES_OF_AN_ENTRY);
  assertEquals(kept()[0], ["deleted", `{"version":1,"value":["${MAX_COPIES_OF_AN_ENTRY}"]}`]);
  assertEquals(kept().at(-1), ["reset", '{"version":1,"value":["5"]}']);
});

Deno.test("a copy that release 1 kept has its time and its entry", () => {
  const { time, name } = copyAt("kept:replaced:1760000000000-1:code for a: b")!;
  assertEquals([time, name], [1_760_000_000_000, "code for a: b"]);
});

Deno.test("large entries and their copies stay out of the small area", () => {
  const { slot, area, large } = openNotes(undefined, 1, `${LARGE}notes`);
  slot.set(["one"]);
  slot.replace(["two"], "reset");
  assertEquals([area.names(), large.names().length], [[UNEXPORTED], 2]);
});

Deno.test("clearing reaches work that another tab could not save, but not what is made later", () => {
  const first = openNotes();
  const second = openNotes(first.area);
  first.area.refusal = "QuotaExceededError";
  second.slot.set(["the last student's"]);
  first.area.refusal = undefined;
  first.store.clear();
  assertEquals(first.area.names(), []);
  first.slot.set(["the next student's"]);
  second.store.beginNewEra();
  assertEquals(second.slot.value, ["the next student's"]);
});
