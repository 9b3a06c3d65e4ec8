import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { pathsOf, surroundingsOf } from "../../src/authoring/course_files.ts";
import { entriesOf, passedOverAmong } from "../../src/authoring/passed_over.ts";
import { InputError } from "../../src/core/input_error.ts";
import type { ProjectFiles } from "../../src/formats/project/files.ts";
import { A_COURSE } from "../../src/formats/project/folder.ts";
import { unzipProject, zipOf } from "../../src/formats/project/zip.ts";

const COURSE = { "one.md": "# One", "exercises/two.md": "# Two", "café.svg": "<svg></svg>" };

const opened = async (files: ProjectFiles) =>
  (await unzipProject("course.zip", await zipOf(files), A_COURSE)).files;
const renamed = (rename: (path: string) => string) =>
  Object.fromEntries(Object.entries(COURSE).map(([path, text]) => [rename(path), text]));

Deno.test("a course opens alike, however its zip was made", async () => {
  const ways = [
    (path: string) => `term/${path}`,
    (path: string) => `term (1)/term/${path}`,
    (path: string) => path.replace("exercises", "Exercises"),
    (path: string) => path.replace(".md", ".MD"),
    (path: string) => path.normalize("NFD"),
  ];
  for (const way of ways) {
    const files = await opened(renamed(way));
    const read = [...pathsOf("lesson", files), ...pathsOf("exercise", files)];
    assertEquals(read.map((path) => files[path]), ["# One", "# Two"]);
    assertEquals(passedOverAmong(entriesOf(files)), []);
    const { imageAt } = surroundingsOf("one.md", files, { lessons: [], glossary: {} });
    for (const form of ["NFC", "NFD"]) assertMatch(imageAt!("café.svg".normalize(form)), /^data:/);
  }
});

Deno.test("writing in a course's zip that is not read is named", async () => {
  const files = await opened({
    ...COURSE,
    "README.txt": "",
    "three.md.txt": "",
    "week 2/four.md": "",
    "exercises/old/five.md": "",
  });
  assertEquals(passedOverAmong(entriesOf(files)).map((it) => it.split(":")[0]), [
    "exercises/old",
    "three.md.txt",
    "week 2",
  ]);
});

Deno.test("a course's zip that is too much, or has one name twice, is refused with the cause", async () => {
  const many = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`${at}.md`, ""]));
  await assertRejects(() => opened(many), InputError, "A course holds at most 500 files.");
  await assertRejects(
    () => unzipProject("a.zip", new Uint8Array(100_000_001), A_COURSE),
    InputError,
    "A course's zip holds at most 100 MB.",
  );
  await assertRejects(
    () => opened({ ...COURSE, "Exercises/two.md": "# Other" }),
    InputError,
    "Two files are called “exercises/two.md”",
  );
});
