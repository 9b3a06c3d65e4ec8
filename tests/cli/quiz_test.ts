import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { unzipSync } from "fflate";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

permittedTest("the same arguments give the same questions, in the documented form", async () => {
  const args = ["quiz", "--topics", "super, access", "--count", "12", "--format", "json"];
  const [{ out }, again] = await Promise.all([heirloom(...args), heirloom(...args)]);
  assertEquals(again.out, out);
  const questions: { topic: string; kind: string; answer: unknown }[] = JSON.parse(out);
  assertEquals(questions.length, 12);
  assertEquals(new Set(questions.map(({ topic }) => topic)), new Set(["super", "access"]));
  for (const { kind, answer } of questions) {
    assert(
      kind === "errors" ? (answer as number[]).every(Number.isInteger) : typeof answer === "string",
    );
  }
});

permittedTest("a wrong topic is refused with the cause", async () => {
  assertStringIncludes((await heirloom("quiz", "--topics", "loops")).err, 'no topic "loops"');
  const { code, err } = await heirloom("quiz", "--topics", "java", "--language", "typescript");
  assertEquals([code, err.includes("only in Java")], [1, true]);
});

permittedTest(
  "Canvas gets a package with a group for each question",
  () =>
    inTempFolder(async (folder) => {
      await heirloom(
        "quiz",
        "--format",
        "qti",
        "--count",
        "3",
        "--versions",
        "2",
        "--out",
        `${folder}/quiz.zip`,
      );
      const files = unzipSync(Deno.readFileSync(`${folder}/quiz.zip`));
      assertEquals(Object.keys(files), ["imsmanifest.xml", "quiz.xml"]);
      const xml = new TextDecoder().decode(files["quiz.xml"]);
      assertEquals([xml.match(/<selection_number>/g)?.length, xml.match(/<item /g)?.length], [
        3,
        6,
      ]);
    }),
);

permittedTest("practice alone earns a grade, and names the class's misconceptions", async () => {
  const handIn = `${ROOT}tests/samples/hand_in_v3.json`;
  const grades = await heirloom(
    "mark",
    "all",
    handIn,
    "--by-student",
    "--csv",
    "--weights",
    "practice=20",
  );
  assertEquals(grades.out.trim().split(/\r?\n/), [
    "student,id,topics mastered,practice (20),total,out of,percent,notes",
    "Ada,,1,2,2,20,10,",
  ]);
  const { out } = await heirloom("mark", "all", handIn, "--report");
  assertStringIncludes(
    out,
    "1 of 1  Inheriting and overriding: “When a method is overridden, both",
  );
  assert(!out.includes("even when the subclass overrides it"), "one slip is no diagnosis");
});
