import {
  assert,
  assertEquals,
  assertRejects,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { packForLink, unpackFromLink } from "../../src/app/storage/links.ts";
import { Slot } from "../../src/app/storage/slot.ts";
import { type Shelf, Store } from "../../src/app/storage/store.ts";
import { InputError } from "../../src/core/input_error.ts";
import { seeded } from "../support/properties.ts";

/** A browser's storage, which can be made to refuse. */
class FakeShelf implements Shelf {
  items = new Map<string, string>();
  refusal?: string;
  get length() {
    return this.items.size;
  }
  key = (at: number) => [...this.items.keys()][at];
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    if (this.refusal) throw new DOMException("No.", this.refusal);
    this.items.set(key, text);
  }
}

function openTab(shelf = new FakeShelf(), version = 1) {
  const warnings: string[] = [];
  const store = new Store(() => shelf, (message) => warnings.push(message));
  const read = (value: unknown, from: number) =>
    from < version ? [String(value)] : [...value as string[]];
  const slot = new Slot<string[]>({ name: "notes", version, initial: [], read }, store);
  const kept = () => store.keptCopies.map(({ key }) => store.read(key));
  return { shelf, store, slot, warnings, kept };
}

Deno.test("a value outlasts its tab, and an older version goes through read", () => {
  const { shelf, slot } = openTab();
  slot.set(["a", "b"]);
  assertEquals(openTab(shelf).slot.value, ["a", "b"]);
  assertEquals(openTab(shelf, 2).slot.value, ["a,b"]);
});

Deno.test("full or blocked storage is named once, and the work can still be used and exported", () => {
  for (
    const [refusal, cause] of [["QuotaExceededError", "is full"], ["SecurityError", "is blocked"]]
  ) {
    const { shelf, store, slot, warnings } = openTab();
    slot.set(["old"]);
    shelf.refusal = refusal;
    slot.set(["new"]);
    slot.update((notes) => [...notes, "newer"]);
    assertEquals([slot.value, warnings.length, openTab(shelf).slot.value], [["new", "newer"], 1, [
      "old",
    ]]);
    assertStringIncludes(warnings[0], cause);
    assertStringIncludes(store.exportAll(), "newer");
  }
});

Deno.test("damaged work is kept, even when there is no room to copy it", () => {
  for (const refusal of [undefined, "QuotaExceededError"]) {
    const { shelf, slot, warnings } = openTab();
    shelf.items.set("heirloom:notes", '{"version":1,"val');
    shelf.refusal = refusal;
    assertEquals(slot.value, []);
    shelf.refusal = undefined;
    slot.set(["fresh"]);
    slot.set(["fresher"]);
    assertStringIncludes(warnings.join(), "is damaged");
    assert([...shelf.items.values()].includes('{"version":1,"val'));
  }
});

Deno.test("work from a newer version is never overwritten", () => {
  const { shelf, slot: newer } = openTab(undefined, 2);
  newer.set(["future"]);
  const { slot, warnings } = openTab(shelf);
  slot.set(["past"]);
  slot.update((notes) => [...notes, "more"]);
  assertEquals([slot.value, openTab(shelf, 2).slot.value], [["past", "more"], ["future"]]);
  assertStringIncludes(warnings[0], "newer Heirloom");
});

Deno.test("work from a newer version outlasts an import, whether or not the file has its name", () => {
  for (const notes of [undefined, ["imported"]]) {
    const { shelf, slot: newer } = openTab(undefined, 2);
    newer.set(["future"]);
    const [here, elsewhere] = [openTab(shelf), openTab()];
    if (notes) elsewhere.slot.set(notes);
    here.slot.set(["past"]);
    here.store.importAll(elsewhere.store.exportAll());
    here.slot.update((before) => [...before, "more"]);
    assertEquals(here.slot.value, [...notes ?? ["past"], "more"]);
    assert([...shelf.items.values()].includes('{"version":2,"value":["future"]}'));
    assertEquals(here.kept().includes('{"version":1,"value":["past"]}'), notes !== undefined);
  }
});

Deno.test("two tabs add to each other's work, and what one overwrites is kept", () => {
  const first = openTab();
  const second = openTab(first.shelf);
  first.slot.update((notes) => [...notes, "one"]);
  second.slot.update((notes) => [...notes, "two"]);
  assertEquals(second.slot.value, ["one", "two"]);
  first.slot.set(["mine"]);
  assertStringIncludes(first.warnings[0], "another tab");
  first.store.restore(first.store.keptCopies[0]);
  assertEquals([first.slot.value, first.kept()], [["one", "two"], [
    '{"version":1,"value":["mine"]}',
  ]]);
});

Deno.test("an import keeps what it replaces, and a bad file changes nothing", () => {
  const [home, school] = [openTab(), openTab()];
  home.slot.set(["home"]);
  school.slot.set(["school"]);
  const file = home.store.exportAll();
  assertThrows(() => school.store.importAll(file.slice(0, -9)), Error, "cut off");
  assertThrows(() => school.store.importAll("[]"), Error, "not exported by Heirloom");
  assertThrows(
    () => school.store.importAll(file.replace('"version": 1', '"version": 2')),
    Error,
    "newer",
  );
  assertEquals(school.slot.value, ["school"]);
  school.store.importAll(file);
  assertEquals([school.slot.value, school.kept()], [["home"], [
    '{"version":1,"value":["school"]}',
  ]]);
});

Deno.test("clearing removes our work and nobody else's", () => {
  const { shelf, store, slot } = openTab();
  shelf.items.set("another app", "theirs");
  slot.set(["mine"]);
  store.clear();
  assertEquals([slot.value, [...shelf.items.keys()]], [[], ["another app"]]);
});

Deno.test("a link gives back its text, and any cut is noticed", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: "grapheme", maxLength: 200 }),
      fc.nat(),
      async (text, cut) => {
        const packed = await packForLink(text, 1);
        assertEquals(await unpackFromLink(packed, 1), { text, version: 1 });
        await assertRejects(
          () => unpackFromLink(packed.slice(0, cut % packed.length), 1),
          InputError,
          "cut off",
        );
      },
    ),
    seeded(60),
  );
});

Deno.test("a link that is too new, or would be too large, says so", async () => {
  await assertRejects(
    async () => unpackFromLink(await packForLink("a", 2), 1),
    InputError,
    "newer Heirloom",
  );
  await assertRejects(() => packForLink("a".repeat(3_000_000), 1), InputError, "as a file");
});
