// Holds generated questions against the real `deno` and `javac`, many programs to a process.
import { assert, assertEquals } from "@std/assert";
import { Listing } from "../../src/practice/model/listing.ts";
import type { Language } from "../../src/practice/model/program.ts";
import type { Question } from "../../src/practice/question.ts";
import { makeQuiz } from "../../src/practice/quiz/quiz.ts";
import { executionBy, REAL_RULES } from "../../src/practice/kinds/posing.ts";
import { topicsIn } from "../../src/practice/topics/mod.ts";
import { inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { findProgram, mustSkip } from "../support/programs.ts";

const BETWEEN = "=====";
const DOES_NOT_COMPILE = "It does not compile.";

async function run(program: string, args: string[], cwd: string) {
  const { stdout, stderr } = await new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1" } })
    .output();
  return { out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

function questionsIn(language: Language, count: number, seed: number, topics = topicsIn(language)) {
  return makeQuiz({ topics, count, seed, language, versions: 1 }).places.flat();
}

/** The program with any gap filled by the answer, as a student would fill it. */
function sourceOf({ kind, source, answer }: Question) {
  return kind === "gap" ? source.replace(/_{3,}/, answer) : source;
}

/** `found` has a match for each error: the question's place, and the line. */
function compareErrors(questions: Question[], found: RegExpExecArray[]) {
  questions.forEach((question, at) => {
    const lines = new Set(
      found.filter(([, place]) => Number(place) === at).map(([, , line]) => Number(line)),
    );
    const real = [...lines].sort((a, b) => a - b).join(", ");
    if (question.answer === DOES_NOT_COMPILE) return assert(real !== "", question.source);
    const expected = question.kind === "errors" ? question.answer : "";
    assertEquals(real, expected, `${real} against ${expected}\n${question.source}`);
  });
}

function expectedOutput({ kind, answer, goal, model }: Question) {
  if (["output", "typed", "order"].includes(kind)) return answer;
  if (kind === "gap") return goal;
  const { printed } = executionBy(REAL_RULES, model);
  return [...printed, ...answer.includes("ClassCastException") ? ["ClassCastException"] : []].join(
    "\n",
  );
}

function compareOutput(questions: Question[], out: string) {
  const outputs = out.replaceAll("\r", "").split(`${BETWEEN}\n`);
  assertEquals(outputs.length, questions.length + 1);
  questions.forEach((question, at) => {
    assertEquals(outputs[at].replace(/\n$/, ""), expectedOutput(question), question.source);
    assertEquals(sourceOf(question), new Listing(question.model, question.language).text);
  });
}

export function testAgainstDeno(count: number, seed: number) {
  permittedTest(
    `${count} questions agree with Deno (seed ${seed})`,
    () =>
      inTempFolder(async (folder) => {
        const questions = questionsIn("typescript", count, seed);
        const runnable = questions.filter(({ kind }) => kind !== "errors");
        assert(runnable.length < questions.length);
        const files = questions.map((_, at) => `q${at}.ts`);
        files.forEach((file, at) =>
          Deno.writeTextFileSync(`${folder}/${file}`, sourceOf(questions[at]))
        );
        Deno.writeTextFileSync(
          `${folder}/check.ts`,
          files.map((file) => `import "./${file}";`).join("\n"),
        );
        const { err } = await run(
          Deno.execPath(),
          ["check", "-q", "--no-config", "check.ts"],
          folder,
        );
        const errors = err.split(/^(?=TS\d+ \[ERROR\])/m).flatMap((text) =>
          [...text.matchAll(/q(\d+)\.ts:(\d+)/g)].slice(0, 1)
        );
        compareErrors(questions, errors);
        const steps = runnable.map((it) =>
          `await import("./${files[questions.indexOf(it)]}"); console.log("${BETWEEN}");`
        );
        Deno.writeTextFileSync(`${folder}/run.ts`, steps.join("\n"));
        compareOutput(
          runnable,
          (await run(Deno.execPath(), ["run", "-R", "--no-config", "run.ts"], folder)).out,
        );
      }),
  );
}

export function testAgainstJava(count: number, seed: number, topics = topicsIn("java")) {
  const ignore = mustSkip(findProgram(["javac", "javac.exe"]), "javac");
  Deno.test(
    `${count} questions agree with javac (seed ${seed})`,
    { ignore },
    () =>
      inTempFolder(async (folder) => {
        const questions = questionsIn("java", count, seed, topics);
        const runnable = questions.filter((it) =>
          it.kind !== "errors" && it.answer !== DOES_NOT_COMPILE
        );
        const packageOf = (question: Question) => `q${questions.indexOf(question)}`;
        const javac = (some: Question[], ...more: string[]) =>
          run("javac", [
            "-J-XX:TieredStopAtLevel=1",
            "-Xmaxerrs",
            "100000",
            "-d",
            "classes",
            ...some.map((it) => `${packageOf(it)}.java`),
            ...more,
          ], folder);
        // Each program has a package of its own, named on its first line so that no line moves.
        for (const it of questions) {
          Deno.writeTextFileSync(
            `${folder}/${packageOf(it)}.java`,
            `package ${packageOf(it)}; ${sourceOf(it)}`,
          );
        }
        Deno.writeTextFileSync(
          `${folder}/Run.java`,
          `public class Run {
        public static void main(String[] names) throws Exception {
          for (String name : names) {
            var main = Class.forName(name + ".Main").getMethod("main", String[].class);
            main.setAccessible(true);
            try { main.invoke(null, (Object) names); }
            catch (Exception thrown) { System.out.println(thrown.getCause().getClass().getSimpleName()); }
            System.out.println("${BETWEEN}");
          }
        }
      }`,
        );
        const { err } = await javac(questions.filter((it) => !runnable.includes(it)));
        compareErrors(questions, [...err.matchAll(/^q(\d+)\.java:(\d+): error/gm)]);
        assertEquals((await javac(runnable, "Run.java")).err, "");
        compareOutput(
          runnable,
          (await run("java", ["-cp", "classes", "Run", ...runnable.map(packageOf)], folder)).out,
        );
      }),
  );
}
