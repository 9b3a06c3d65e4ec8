import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../../src/core/input_error.ts";
import { bytesIn, type ProjectFiles } from "../../src/formats/project/files.ts";
import { sourcesOf } from "../../src/formats/project/texts.ts";
import { requireSound } from "../../src/formats/project/limits.ts";
import { packFiles, unpackFiles } from "../../src/formats/project/packed.ts";
import { unzipProject, zipProject } from "../../src/formats/project/zip.ts";

const LIBRARY = { "library/mod.ts": "export {};" };
const CODE = "// Zoë’s café, déjà vu\nexport class Cat {\n}\n";

const allBytes = (files: ProjectFiles) =>
  Object.entries(files).map(([path, content]) => [path, [...bytesIn(content)]]).sort();
const zipOf = (files: ProjectFiles) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytesIn(it)])));
const opened = (files: ProjectFiles) => unzipProject("pets.zip", zipOf(files));

Deno.test("any project comes back from a zip, and from JSON, byte for byte", async () => {
  const path = fc.tuple(
    fc.constantFrom("", "src/", "src/żółw é/"),
    fc.stringMatching(/^[a-z]{1,6}$/),
    fc.constantFrom(".ts", ".md", ".png", ".svg", ".zip"),
  ).map((parts) => parts.join(""));
  const content = fc.oneof(fc.uint8Array(), fc.string({ unit: "grapheme" }));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, content), async (some) => {
      const files = { ...some, "src/main_1.ts": CODE };
      const back = await unzipProject(
        "x.zip",
        await zipProject({ name: "My pets", files }, LIBRARY),
      );
      assertEquals(back.name, "My pets");
      assertEquals(allBytes(back.files), allBytes(files));
      const json = JSON.stringify(packFiles(back.files));
      assertEquals(allBytes(unpackFiles(JSON.parse(json))), allBytes(files));
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("a zip opens as people make it: one top folder, clutter, any line end or encoding", async () => {
  const windows = CODE.replaceAll("\n", "\r\n");
  const utf16 = Uint16Array.from(`\ufeff${windows}`, (letter) => letter.charCodeAt(0));
  for (const saved of [CODE, windows, `\ufeff${CODE}`, new Uint8Array(utf16.buffer)]) {
    const { name, files } = await opened({
      "zoo/": "",
      "zoo\\pets\\cat.ts": saved,
      "zoo/.DS_Store": "x",
      "zoo/.git/HEAD": "x",
      "__MACOSX/zoo/._cat.ts": "x",
    });
    assertEquals([name, Object.keys(files)], ["zoo", ["pets/cat.ts"]]);
    assertEquals(sourcesOf(files), { "pets/cat.ts": CODE });
    assertEquals(bytesIn(files["pets/cat.ts"]), bytesIn(saved));
  }
  assertEquals((await opened({ "cat.ts": CODE })).name, "pets");
});

Deno.test("a learner's own deno.json is kept, and gains the imports that it lacks", async () => {
  const files = { "a.ts": "", "deno.json": `{ "tasks": { "go": "deno run a.ts" } }` };
  const written = unzipSync(await zipProject({ name: "p", files }, LIBRARY))["p/deno.json"];
  const { tasks, imports } = JSON.parse(new TextDecoder().decode(written));
  assertEquals([tasks.go, imports.heirloom], ["deno run a.ts", "./.heirloom/library/mod.ts"]);
});

Deno.test("a zip that is too much, leads outside or is no project is refused with the cause", async () => {
  const many = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`f${at}.ts`, ""]));
  const cases: [ProjectFiles, string][] = [
    [many, "at most 500 files"],
    [{ "a.ts": "", "big.png": new Uint8Array(25_000_001) }, "at most 25 MB"],
    [{ "a.ts": "", "../b.ts": "" }, "leads outside"],
    [{ "a.ts": "", "x\\..\\..\\b.ts": "" }, "leads outside"],
    [{ "/b.ts": "" }, "leads outside"],
    [{ "C:/b.ts": "" }, "leads outside"],
    [{ "Cat.ts": "", "cat.ts": "" }, "one name"],
    [{ "Cat.java": "" }, "no .ts file"],
  ];
  for (const [files, cause] of cases) await assertRejects(() => opened(files), InputError, cause);
  for (const bytes of [zipOf({ "a.ts": CODE }).slice(0, -30), strToU8(CODE), new Uint8Array()]) {
    await assertRejects(() => unzipProject("a.zip", bytes), InputError, "damaged");
  }
});

Deno.test("a zip that lies about its size is refused", async () => {
  const size = 3_000_000;
  const zip = zipOf({ "a.ts": new Uint8Array(size) });
  const view = new DataView(zip.buffer);
  const places = [...zip.keys()].slice(0, -4).filter((at) => view.getUint32(at, true) === size);
  assert(places.length > 0);
  for (const at of places) view.setUint32(at, 10, true);
  await assertRejects(() => unzipProject("a.zip", zip), InputError, "is damaged");
});

Deno.test("a file whose checksum is wrong is called damaged", async () => {
  const zip = zipSync({ "a.ts": strToU8(CODE) }, { level: 0 });
  zip[zip.indexOf("{".charCodeAt(0), 34)]++;
  await assertRejects(
    () => unzipProject("a.zip", zip),
    InputError,
    "“a.ts” in that zip is damaged",
  );
});

Deno.test("a name that Windows wrote in code page 437 keeps its accents", async () => {
  const zip = zipOf({ "ZoX.ts": CODE });
  const E_DIAERESIS = 0x89;
  const name = (at: number) => new TextDecoder().decode(zip.subarray(at - 2, at + 4));
  for (const at of [...zip.keys()].filter((at) => name(at) === "ZoX.ts")) zip[at] = E_DIAERESIS;
  assertEquals(Object.keys((await unzipProject("a.zip", zip)).files), ["Zoë.ts"]);
});

Deno.test("a path needs a name of its own", () => {
  for (const path of ["", "a//b.ts", "./a.ts", ".heirloom/a.ts", "pets", "Pets/b.ts"]) {
    assertThrows(() => requireSound({ "pets/cat.ts": "", [path]: "" }), InputError);
  }
});
