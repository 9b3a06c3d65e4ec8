import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { saveFormat } from "../../../src/app/screens/lawn/saves.ts";
import { StoredProject } from "../../../src/app/screens/projects/store/stored_project.ts";
import { DRAFTS } from "../../../src/app/screens/shadowlife/saved_work.ts";
import { importText } from "../../../src/app/screens/work/take_in.ts";
import { draftFormat } from "../../../src/app/screens/workshop/draft.ts";
import { ATTEMPTS_FORMAT } from "../../../src/app/screens/workshop/exercises/attempts.ts";
import { Slot } from "../../../src/app/storage/slot.ts";
import type { Store } from "../../../src/app/storage/store.ts";
import { writeWorkFile } from "../../../src/formats/work_file.ts";
import oldGame from "../../samples/lawn_game_v1.json" with { type: "json" };
import withHistory from "../../samples/work_with_history_v1.json" with { type: "json" };
import { seeded } from "../../support/properties.ts";
import { exported, openTab } from "../../support/tabs.ts";

const codeIn = (store: Store) => new Slot(draftFormat("x"), store);
const passed = (source: string) => ({
  hasPassed: true,
  hintsSeen: 0,
  answer: { source, edition: "e" },
});

Deno.test("between three computers, an import asks exactly when both sides have changed", () => {
  const step = fc.record({
    action: fc.constantFrom("type", "type", "save", "import", "import", "reload"),
    computer: fc.nat(2),
    file: fc.nat(),
    side: fc.constantFrom("here" as const, "file" as const),
  });
  return fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      // The model knows every change that each version has taken into account.
      const computers = [0, 1, 2].map(() => ({ tab: openTab(), seen: new Set<number>() }));
      const files: { text: string; code: string; seen: Set<number> }[] = [];
      steps.forEach(({ action, computer, file: pick, side }, at) => {
        const here = computers[computer];
        const { store, area, large } = here.tab;
        const [code, file] = [codeIn(store).value, files[pick % files.length]];
        if (action === "reload") here.tab = openTab(area, large);
        if (action === "type") {
          codeIn(store).set(`version ${at}`);
          here.seen = new Set([...here.seen, at]);
        }
        if (action === "save" && code) files.push({ text: exported(store), code, seen: here.seen });
        if (action !== "import" || file === undefined) return;
        const [isOlder, isNewer] = [
          file.seen.isSubsetOf(here.seen),
          here.seen.isSubsetOf(file.seen),
        ];
        const mustAsk = !isOlder && !isNewer && code !== file.code;
        const { conflicts } = importText(store, file.text);
        assertEquals(conflicts.length, Number(mustAsk));
        if (mustAsk) {
          assertEquals(codeIn(store).value, code);
          importText(store, file.text, { [conflicts[0].id]: side });
        }
        assertEquals(codeIn(store).value, (mustAsk ? side === "here" : isOlder) ? code : file.code);
        const everything = [...area.items.values()].join();
        assert([code, file.code].every((it) => it === null || everything.includes(`"${it}"`)));
        here.seen = new Set([...here.seen, ...file.seen, ...mustAsk ? [at] : []]);
      });
    }),
    seeded(150),
  );
});

Deno.test("each exercise keeps its newer answer, whichever computer it was solved on", () => {
  const [school, home] = [openTab().store, openTab().store];
  const solve = (store: Store, id: string, source: string) =>
    new Slot(ATTEMPTS_FORMAT, store).update((all) => ({ ...all, [id]: passed(source) }));
  solve(school, "a", "old a");
  solve(school, "b", "old b");
  importText(home, exported(school));
  solve(school, "a", "new a");
  solve(home, "b", "new b");
  assertEquals(importText(school, exported(home)), { conflicts: [], unread: 0, older: 1 });
  assertEquals(new Slot(ATTEMPTS_FORMAT, school).value, { a: passed("new a"), b: passed("new b") });
});

Deno.test("going back to the first code is newer than the old code, but never beats other work", () => {
  const [school, home, library] = [openTab().store, openTab().store, openTab().store];
  codeIn(school).set("old");
  const old = exported(school);
  [home, library].forEach((store) => importText(store, old));
  codeIn(library).set("other work");
  codeIn(school).set(null);
  importText(school, old);
  [home, library].forEach((store) => importText(store, exported(school)));
  assertEquals([school, home, library].map((it) => codeIn(it).value), [null, null, "other work"]);
  assertEquals(importText(school, exported(library)).conflicts, []);
  assertEquals(codeIn(school).value, "other work");
});

Deno.test("a project is newer or older as a whole, so a renamed file does not come back", () => {
  const [school, home] = [openTab().store, openTab().store];
  const zoo = StoredProject.create({ name: "Zoo", files: { "cat.ts": "cat" } }, school, "zoo");
  const old = exported(school);
  importText(home, old);
  new StoredProject("zoo", home).change({ "cat.ts": undefined, "lion.ts": "lion" });
  for (const file of [exported(home), old]) {
    assertEquals(importText(school, file).conflicts, []);
    assertEquals(zoo.files, { "lion.ts": "lion" });
  }
});

Deno.test("a starter, or work begun after damage, is never taken for a newer version", async () => {
  const { store, area } = openTab();
  const begin = (code: string) =>
    StoredProject.create({ name: "Zoo", files: { "a.ts": code } }, store, "zoo");
  begin("a week's work");
  codeIn(store).set("mine");
  const file = exported(store);
  await new Promise((resolve) => setTimeout(resolve, 5));
  new StoredProject("zoo", store).erase();
  begin("the starter");
  area.items.set("code for x", "{");
  codeIn(store).set("afresh");
  assertEquals(importText(store, file).conflicts.map(({ id }) => id).sort(), [
    "code for x",
    "large/project/zoo/file/",
  ]);
});

Deno.test("a world that goes home and comes back changed is still one world", () => {
  const [school, home] = [openTab().store, openTab().store];
  new Slot(DRAFTS, school).set({ w: { name: "W", file: "Tree,0,0\n" } });
  importText(home, exported(school));
  new Slot(DRAFTS, home).set({ w: { name: "W", file: "Pad,0,0\n" } });
  importText(school, exported(home));
  assertEquals(new Slot(DRAFTS, school).value, { w: { name: "W", file: "Pad,0,0\n" } });
});

Deno.test("a saved game of release 1 does not replace the game in progress unasked", () => {
  const { store } = openTab();
  const file = writeWorkFile({ "lawn-games": JSON.stringify({ version: 1, value: [oldGame] }) });
  const game = { ...saveFormat(oldGame).read({ game: oldGame, time: 0 }, 1)!.game, sun: 9_000 };
  new Slot(saveFormat({ level: oldGame.level }), store).set({ game, time: 5 });
  assertEquals(importText(store, file).conflicts.length, 1);
});

Deno.test("the sample of a file with a history is newer than the version that it came from", () => {
  const { store } = openTab();
  for (const file of [withHistory.earlier, withHistory.later, withHistory.earlier]) {
    assertEquals(importText(store, JSON.stringify(file)).conflicts, []);
  }
  assertEquals(codeIn(store).value, "later");
});
