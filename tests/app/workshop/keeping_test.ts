import { assertEquals, assertRejects } from "@std/assert";
import { Slot } from "../../../src/app/storage/slot.ts";
import { packCode, unpackCode } from "../../../src/app/screens/workshop/code_links.ts";
import { draftFormat } from "../../../src/app/screens/workshop/draft.ts";
import { ATTEMPTS_FORMAT } from "../../../src/app/screens/workshop/exercises/attempts.ts";
import { InputError } from "../../../src/core/input_error.ts";
import { openTab } from "../../support/tabs.ts";
import firstLink from "../../samples/code_link_v1.txt" with { type: "text" };
import firstWork from "../../samples/workshop_v1.json" with { type: "json" };

Deno.test("code and progress of the first version open", () => {
  const { store } = openTab();
  for (const [name, entry] of Object.entries(firstWork)) store.hold(name, JSON.stringify(entry));
  assertEquals(
    new Slot(draftFormat("exercise 03-lazy-red"), store).value,
    "class LazyRed extends Red {}",
  );
  assertEquals(new Slot(ATTEMPTS_FORMAT, store).value["03-lazy-red"], {
    hasPassed: true,
    hintsSeen: 2,
  });
});

Deno.test("a link of the first version opens, and one that is cut off says so", async () => {
  assertEquals(await unpackCode(firstLink.trim()), "class Purple extends Red {}\n");
  await assertRejects(() => unpackCode(firstLink.slice(0, -8)), InputError, "cut off");
});

Deno.test("code that no editor would take makes no link", async () => {
  await assertRejects(() => packCode("a".repeat(50_001)), InputError, "at most 50,000");
});
