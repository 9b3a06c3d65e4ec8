import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { InputError } from "../../src/core/input_error.ts";
import { inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

async function readZoo(more: (zoo: Record<string, string>) => Record<string, string | Uint8Array>) {
  const { readLessonFolder } = await import("../../src/build/course/lesson_files.ts");
  const { passedOverIn } = await import("../../src/build/course/passed_over.ts");
  const { writeZoo, ZOO_FOLDER } = await import("../support/teachers_folder.ts");
  const { compiler, textbook } = await theTextbook();
  return inTempFolder((top) => {
    const folder = `${top}/lessons`;
    writeZoo(folder, more(ZOO_FOLDER));
    const { lessons, mistakes } = readLessonFolder(folder, compiler, textbook);
    const short = (it: string) => it.replaceAll("\\", "/").replaceAll(`${folder}/`, "");
    return Promise.resolve({
      lessons,
      mistakes: mistakes.map(short),
      passedOver: passedOverIn(folder).map((it) => short(it).split(":")[0]),
    });
  });
}

permittedTest("an image or a project that cannot be used is refused at its line", async () => {
  const image = (path: string) => `# A\n\n## B\n\nText\n![Words](${path})\n`;
  const scene = (...lines: string[]) => `# A\n\n## B\n\n\`\`\`scene\n${lines.join("\n")}\n\`\`\`\n`;
  const cases: [string, RegExp][] = [
    [image("none.png"), /:6: There is no "none.png"/],
    [image("../outside.svg"), /:6: .* outside the folder/],
    [image("zoo/cat.ts"), /:6: .* is no PNG/],
    [image("renamed.png"), /:6: .* is no PNG/],
    [image("huge.png"), /:6: .* over 2 MB/],
    [scene("run: 1", "project: farm"), /:7: There is no "farm"/],
    [scene("project: .."), /:6: .* outside the folder/],
    [scene("project: pictures"), /:6: "pictures" has no .ts file/],
    [scene("project: broken"), /:6: broken\/main.ts:2: /],
    [scene("project: zoo", "world: Zo"), /:7: .*no world called Zo. "world" can be Zoo, forest/],
  ];
  const { mistakes, lessons } = await readZoo((zoo) => ({
    ...Object.fromEntries(cases.map(([text], at) => [`case-${at}.md`, text])),
    "../outside.svg": zoo["zoo/Cat.svg"],
    "renamed.png": "ftypheic",
    "huge.png": new Uint8Array(2_000_001),
    "broken/main.ts": `\nconst count: number = "one";`,
  }));
  assertEquals([mistakes.length, lessons.length], [cases.length, 1], mistakes.join("\n"));
  for (const [at, [, expected]] of cases.entries()) assertMatch(mistakes[at], expected);
  assert(!JSON.stringify(lessons).includes("FOR MARKING"), "a project's tests stay behind");
});

permittedTest("writing that is not read is named, and nothing else is", async () => {
  const unread = ["a.md.txt", "b.markdown", "exercises/c.md.txt", "exercises/old", "term 2"];
  const { passedOver, lessons } = await readZoo(() => ({
    ...Object.fromEntries(unread.map((it) => [it.includes(".") ? it : `${it}/week/d.md`, "# A"])),
    ...{ "README.txt": "", ".hidden.md": "", "~$lock.docx": "", "a.md.bak": "" },
    ...{ "Наследование.md": "# A\n## B", "Полиморфизм.md": "# A\n## B" },
  }));
  assertEquals(passedOver, unread);
  assertEquals(lessons.map(({ slug, formerSlug }) => [slug, formerSlug]), [
    ["30-für-alle", "30-f-r-alle"],
    ["наследование", "-"],
    ["полиморфизм", undefined],
  ]);
});

permittedTest("lessons are chosen by number, range, name or as one's own", async () => {
  const { everyLesson } = await import("../../src/build/course/lesson_files.ts");
  const { lessonsNamed } = await import("../../src/authoring/selection.ts");
  const [own, { lessons }] = [everyLesson(undefined), await readZoo(() => ({}))];
  const chosen = (list: string) =>
    lessonsNamed(list, own, lessons).map(({ slug }) => parseInt(slug));
  assertEquals(chosen("7, 02-4,0,3"), [0, 2, 3, 4, 7]);
  assertEquals(chosen("mine,04-super.md"), [4, 30]);
  assertEquals(chosen("30-für-alle"), [30]);
  for (const list of ["", "99", "4-2", "1,super"]) assertThrows(() => chosen(list), InputError);
});

permittedTest(
  "the lessons, exercises and assignments that come with it earn no warning",
  async () => {
    const { OWN_LESSONS } = await import("../../src/build/course/lesson_folder.ts");
    const { readLessonFolder } = await import("../../src/build/course/lesson_files.ts");
    const { readExerciseFolder } = await import("../../src/build/course/exercise_files.ts");
    const { readAssignmentFolder } = await import("../../src/build/course/assignment_files.ts");
    const { compiler, textbook } = await theTextbook();
    const { warnings } = readLessonFolder(OWN_LESSONS, compiler, textbook);
    const all = [...warnings, ...readExerciseFolder(OWN_LESSONS).warnings];
    readAssignmentFolder(OWN_LESSONS, all, all);
    assertEquals(all, []);
  },
);
