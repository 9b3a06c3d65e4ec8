import { assert, assertEquals, assertThrows } from "@std/assert";
import { StoredProject } from "../../../src/app/screens/projects/store/stored_project.ts";
import { MAX_VERSIONS } from "../../../src/app/screens/projects/store/versions.ts";
import { importText, restore } from "../../../src/app/screens/work/take_in.ts";
import { InputError } from "../../../src/core/input_error.ts";
import sample from "../../samples/project_entries_v1.json" with { type: "json" };
import movesSample from "../../samples/moves_and_settings_v1.json" with { type: "json" };
import { EDITOR_SETTINGS_FORMAT } from "../../../src/app/editor/settings.ts";
import { Slot } from "../../../src/app/storage/slot.ts";
import { openTab } from "../../support/tabs.ts";

const PICTURE = new Uint8Array([0, 1, 255]);

function zoo() {
  const { store } = openTab();
  const files = { "cat.ts": "class Cat {}", "Cat.png": PICTURE };
  return { store, files, project: StoredProject.create({ name: "Zoo", files }, store) };
}

Deno.test("a stored project of version 1 opens whole, and importing it again undoes no work", () => {
  const { store } = openTab();
  assertEquals(importText(store, JSON.stringify(sample)).unread, 0);
  const [project] = StoredProject.all(store);
  assertEquals(project.files, { "Cat.png": PICTURE, "pets/cat.ts": "export class Cat {}" });
  assertEquals([project.name, project.versions.all[0].files], ["Zoo", {
    "cat.ts": "class Cat {}",
  }]);
  project.change({ "dog.ts": "class Dog {}", "pets/cat.ts": "// Newer." });
  project.describe({ isDeleted: true });
  importText(store, JSON.stringify(sample));
  assertEquals([project.textAt("dog.ts"), project.heading.isDeleted], ["class Dog {}", undefined]);
  assertEquals(project.textAt("pets/cat.ts"), "// Newer.");
});

Deno.test("a deletion can be undone, and is still to be found when the offer has gone", () => {
  const { store, files, project } = zoo();
  const remove = () => project.change({ "cat.ts": undefined, "Cat.png": undefined }, "Before");
  remove()();
  assertEquals(project.files, files);
  remove();
  assertEquals(project.files, {});
  project.goBackTo(project.versions.all[0]);
  restore(store, store.keptCopies[0]);
  assertEquals(project.files, files);
});

Deno.test("going back past any number of renames gives a picture its old name and its latest looks", () => {
  const { project } = zoo();
  const redrawn = new Uint8Array([7]);
  const rename = (from: string, to: string) =>
    project.change({
      "cat.ts": `class ${to} {}`,
      [`${from}.png`]: undefined,
      [`${to}.png`]: project.files[`${from}.png`],
    }, "Before");
  rename("Cat", "Lion");
  project.change({ "Lion.png": redrawn });
  rename("Lion", "Puma");
  const [asLion, asCat] = project.versions.all;
  project.goBackTo(asCat);
  assertEquals(project.files, { "cat.ts": "class Cat {}", "Cat.png": redrawn });
  project.goBackTo(project.versions.all[0]);
  assertEquals(project.files, { "cat.ts": "class Puma {}", "Puma.png": redrawn });
  project.goBackTo(asLion);
  assertEquals(project.files, { "cat.ts": "class Lion {}", "Lion.png": redrawn });
});

Deno.test("stored moves of pictures and settings of the editor, both of version 1, still open", () => {
  const { store } = openTab();
  for (const entries of [sample, movesSample]) {
    assertEquals(importText(store, JSON.stringify(entries)).unread, 0);
  }
  assertEquals(StoredProject.all(store)[0].versions.pathAt(1700000000000, "Cat.png"), "Kitten.png");
  assertEquals(new Slot(EDITOR_SETTINGS_FORMAT, store).value.codeWidth, 30);
});

Deno.test("a change that is refused changes no file", () => {
  const { files, project } = zoo();
  assertThrows(() => project.change({ "dog.ts": "", "CAT.ts": "" }), InputError);
  assertEquals(project.files, files);
});

Deno.test("an undo never takes later typing with it", () => {
  const { project } = zoo();
  const undo = project.change({ "dog.ts": "class Dog {}" });
  project.writeAt("dog.ts", "class Dog { age = 1; }");
  assertThrows(undo, InputError, "dog.ts has changed since");
  assertEquals(project.textAt("dog.ts"), "class Dog { age = 1; }");
});

Deno.test("versions are thinned out, but the first and the latest stay", () => {
  const { project } = zoo();
  for (let at = 0; at < 100; at++) project.versions.keep({ "a.ts": `${at >> 1}` }, "Run");
  const texts = project.versions.all.map(({ files }) => files["a.ts"]);
  assertEquals([texts.length, texts[0], texts[9], texts.at(-1)], [MAX_VERSIONS, "49", "40", "0"]);
});

Deno.test("a copy is apart from its original, and cleared or erased work stays gone", () => {
  const { store, project } = zoo();
  const copy = StoredProject.create(project, store);
  copy.writeAt("cat.ts", "");
  assertEquals([copy.name, copy.textAt("cat.ts")], ["Zoo 2", ""]);
  copy.erase();
  assert(!store.names.some((name) => name.includes(copy.id)));
  assertEquals(project.textAt("cat.ts"), "class Cat {}");
  store.clear();
  project.writeAt("cat.ts", "// Late.");
  assertEquals(StoredProject.all(store), []);
});

Deno.test("a project with an unreadable file is not whole, and nothing is written over that file", () => {
  const { area, large, store: first } = openTab();
  StoredProject.create({ name: "Zoo", files: { "cat.ts": "// Mine." } }, first, "zoo");
  const before = new Map(large.items);
  large.unreadable = new Set(large.names());
  const { store, warnings } = openTab(area, large);
  const project = new StoredProject("zoo", store);
  assertEquals([project.exists, project.isWhole], [true, false]);
  assert(warnings[0].includes("could not read"));
  project.describe({ opened: 5 });
  project.change({ "cat.ts": "// The starter." });
  project.change({ "cat.ts": undefined });
  project.change({ "cat.ts": "// From my file." });
  assertEquals(large.items, before);
  store.giveUp("large/project/zoo/file/cat.ts");
  const later = new StoredProject("zoo", openTab(area, large).store);
  assertEquals([later.isWhole, later.files], [true, { "cat.ts": "// From my file." }]);
});

Deno.test("a project is copied whole or not at all", () => {
  const { area, large, store: first } = openTab();
  const files = { "cat.ts": "// A cat.", "dog.ts": "// A dog." };
  const copy = StoredProject.create({ name: "Zoo", files }, first, "zoo").copy();
  assertEquals([copy.name, copy.files], ["Zoo (copy)", files]);
  large.unreadable = new Set(["large/project/zoo/file/cat.ts"]);
  const { store } = openTab(area, large);
  assertThrows(() => new StoredProject("zoo", store).copy(), Error, "so no copy was made");
  assertEquals(StoredProject.all(store).length, 2);
});
