import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { answerIn } from "../../src/marking/class/submission.ts";
import { seeded } from "../support/properties.ts";
import { classIn, deliveryOf, type Files, zipOf } from "./class_work.ts";

const ID = "03-lazy-red";
const NAMES = ["ann", "bo", "cy"];

/** Each site's name for the `at`th file of a student. */
const LAYOUTS: Record<string, (student: number, at: number, name: string) => string> = {
  "Moodle": (it, _, name) => `${NAMES[it]}_${101 + it}_assignsubmission_file/${name}`,
  "flat Moodle": (it, _, name) => `${NAMES[it]}_${101 + it}_assignsubmission_file_${name}`,
  "Canvas": (it, at, name) => `${NAMES[it]}_${2001 + it}_${77000 + 100 * it + at}_${name}`,
  "Canvas groups": (it, at, name) => `team_${it}_${2001 + it}_${77000 + 100 * it + at}_${name}`,
  "anonymous Canvas": (it, at, name) => `anon_aB3x${it}_${77000 + 100 * it + at}_${name}`,
  "plain folders": (it, _, name) => `${NAMES[it]}/${name}`,
};

const codeOf = (student: number) => `export class Mine${student} {}\n`;
const WORKS: ((student: number) => Files)[] = [
  (it) => ({ "lazy.ts": codeOf(it) }),
  (it) => ({ "Me.hand-in.json": writeHandIn("Me", { [ID]: codeOf(it) }) }),
  (it) => ({ "p.zip": zipOf({ "a.ts": `import "./b.ts";`, "b.ts": codeOf(it) }) }),
];
const ATTACHMENTS: [string, string | Uint8Array][] = [
  ["diagram.svg", "<svg></svg>"],
  ["diagram.mmd", "classDiagram\nclass Red {\n}"],
  ["README.md", "class LazyRed extends Red {}"],
  ["note.txt", "Sorry, my class LazyRed is late."],
  ["quote.txt", "I tried this first:\nclass LazyRed extends Red {}"],
  ["design.json", `{ "classes": [] }`],
  ["20261130_101500.jpg", Uint8Array.of(255, 216, 0)],
  ["pictures.zip", zipOf({ "a.png": Uint8Array.of(1) })],
];
const ODD_NAME = fc.constantFrom(
  ...["x_101_assignsubmission_file_a.ts", "ann_101_assignsubmission_file", "ann_2001_77999_a.ts"],
  ...["2001_77999_a.ts", "ann_2001_text.html", "anon_aB3x0_77999_a.ts", "deno.json", `${ID}.ts`],
  ...["ann.ts", "ann.zip", "a.hand-in.json"],
);
const ODD_CONTENT = fc.constantFrom<string | Uint8Array>(
  ...["class Odd {}", `import "../ann/lazy.ts";`, `{ "exclude": [".heirloom/"] }`, ""],
  writeHandIn("ann", { [ID]: "class Odd {}" }),
  zipOf({ "ann_101_assignsubmission_file/a.ts": "class Odd {}" }),
  zipOf({ "ann_2001_77999_a.ts": "class Odd {}" }),
);
const DOWNLOAD_NAME = fc.constantFrom("class", "cs_101_2026_autumn", "work_20260302_101500_all");

async function gradesIn(files: Files, name: string, form: string, wantsProjects: boolean) {
  const delivery = form === "zip"
    ? deliveryOf({ [`x_1234_56789_y/${name}.zip`]: zipOf(files, Array(99).fill(0)) })
    : form === "folder"
    ? deliveryOf(files, name)
    : deliveryOf({ [`${name}.zip`]: zipOf(files, Array(99).fill(0)) }, "downloads");
  const all = await classIn([delivery], { wantsProjects });
  return Object.fromEntries(
    all.map((it) => [it.key, [it.student, it.problem ?? answerIn(it, ID, true)]]),
  );
}

for (const [site, nameOf] of Object.entries(LAYOUTS)) {
  Deno.test(`${site}: no name, order, attachment or classmate changes what is marked`, async () => {
    const filesOf = (all: [string, string | Uint8Array][][]) =>
      all.flatMap((own, student) =>
        own.map(([name, content], at) => [nameOf(student, at, name), content] as const)
      );
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.constantFrom(...WORKS), fc.subarray(ATTACHMENTS)), {
          minLength: 3,
          maxLength: 3,
        }),
        fc.array(fc.tuple(ODD_NAME, ODD_CONTENT), { maxLength: 6 }),
        fc.tuple(DOWNLOAD_NAME, fc.constantFrom("zip", "folder", "zip in a folder")),
        fc.tuple(fc.boolean(), fc.boolean()),
        async (students, odd, [name, form], [isReversed, wantsProjects]) => {
          const works = students.map(([work], at) => Object.entries(work(at)));
          const plain = await gradesIn(
            Object.fromEntries(filesOf(works)),
            "a",
            "zip",
            wantsProjects,
          );
          const keys = Object.keys(plain);
          keys.forEach((key, at) => assert(JSON.stringify(plain[key]).includes(`Mine${at}`)));
          // A text or picture beside a project's loose files is a part of that project.
          const joinsProject = (at: number) => wantsProjects && works[at][0][0] === "lazy.ts";
          const more = works.map((own, at) => [
            ...own,
            ...joinsProject(at) ? [] : students[at][1],
            ...at === 2 ? odd : [],
          ]);
          const files = isReversed ? filesOf(more).toReversed() : filesOf(more);
          const seen = await gradesIn(Object.fromEntries(files), name, form, wantsProjects);
          assertEquals(Object.keys(seen).sort(), keys.toSorted());
          for (const key of odd.length > 0 ? keys.slice(0, 2) : keys) {
            assertEquals(seen[key], plain[key]);
          }
        },
      ),
      seeded(25),
    );
  });
}
