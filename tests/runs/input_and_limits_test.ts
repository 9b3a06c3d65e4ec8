import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { BLANK_TAPE } from "../../src/runs/messages.ts";
import { MAX_PRINTED_LINES } from "../../src/sandbox/terminal/output.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject, theAdviser } from "../support/projects.ts";

async function run(text: string, tape = BLANK_TAPE) {
  const { newEngine } = await compileProject({ files: { "main.ts": text } });
  return newEngine().answer({ type: "program", isPatient: true, tape });
}

permittedTest("a program stops at each question, even inside a catch or a promise", async () => {
  const text =
    `async function ask() { try { return prompt("Name?", "Bo"); } catch { return "caught"; } }
    const name = await ask().catch(() => "caught");
    console.log(confirm("Sure, " + name + "?"));`;
  const replyTo = async (...answers: string[]) => {
    const { question, printed, failure } = await run(text, { ...BLANK_TAPE, answers });
    return [question, printed, failure];
  };
  assertEquals(await replyTo(), [{ text: "Name?", suggestion: "Bo" }, [], undefined]);
  assertEquals(await replyTo(""), [{ text: "Sure, ? [y/N]" }, ["Name? "], undefined]);
  assertEquals(await replyTo("Al", "Y"), [
    undefined,
    ["Name? Al", "Sure, Al? [y/N] Y", "true"],
    undefined,
  ]);
});

permittedTest("a run that is given an answer repeats its luck and its clock", async () => {
  const text = `const began = Date.now(); let looks = 0;
    while (Date.now() < began + 5) looks++;
    console.log(began, looks, new Date().getTime(), Math.random());
    prompt("Ready?");
    console.log(Date.now() > began);`;
  const first = await run(text, { ...BLANK_TAPE, seed: 9 });
  const second = await run(text, { seed: 9, answers: ["y"], clockReadings: first.clockReadings! });
  assertEquals(second.printed, [first.printed![0], "Ready? y", "true"]);
});

permittedTest("a world can neither ask nor wait", async () => {
  const failureOf = async (text: string) => {
    const engine = (await compileProject(workshopCode(text))).newEngine();
    const cast = [{ kind: "Mine", x: 0, y: 0 }];
    engine.answer({
      type: "start",
      spec: { world: "forest", seed: 1, settings: { picture: [".."] }, cast },
    });
    return engine.answer({ type: "advance", ticks: 1 }).failure!.message;
  };
  assertStringIncludes(
    await failureOf(`class Mine extends Red { override act() { prompt(); } }`),
    "A world cannot wait",
  );
  assertStringIncludes(
    await failureOf(
      `const later = () => setTimeout(() => {}); class Mine extends Red { override act() { later(); } }`,
    ),
    "A tick cannot wait",
  );
  const [refusal] = (await theAdviser()).review(
    workshopCode(`class Mine extends Red { override async act() {} }`),
  );
  assertStringIncludes(refusal.advice!, "A tick cannot wait");
});

permittedTest("too deep, too slow and out of memory are told apart", async () => {
  const deep = await run(`const down = (n: number): number => down(n + 1); down(0);`);
  const large = await run(`const all: number[] = []; while (true) all.push(1);`);
  const long = await run(`let text = "x"; while (true) text += text;`);
  const { newEngine } = await compileProject({ files: { "main.ts": "while (true) {}" } });
  assertStringIncludes(deep.failure!.message, "too deep");
  assertStringIncludes(large.failure!.message, "out of memory");
  assertStringIncludes(long.failure!.message, "out of memory");
  assertStringIncludes(newEngine().answer({ type: "program" }).failure!.message, "too long");
});

permittedTest("output is whole up to its limit, and what is left out is marked", async () => {
  const count = async (to: number) =>
    (await run(`for (let n = 1; n <= ${to}; n++) console.log(n);`)).printed!;
  const upTo = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, n) => String(from + n));
  const half = MAX_PRINTED_LINES / 2;
  assertEquals(await count(MAX_PRINTED_LINES), upTo(1, MAX_PRINTED_LINES));
  assertEquals(await count(MAX_PRINTED_LINES + 7), [
    ...upTo(1, half),
    "[7 lines are left out here.]",
    ...upTo(half + 8, MAX_PRINTED_LINES + 7),
  ]);
  assert(
    (await run(`console.log("x".repeat(3000));`)).printed![0].endsWith(
      "1,000 characters are left out.]",
    ),
  );
});
