import type { Code } from "../../src/compiler/code.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { Candidate } from "../../src/marking/examiner/candidate.ts";
import { rulesOf } from "../../src/marking/examiner/syllabus.ts";
import { theTextbook } from "../support/textbook.ts";

/** The files of a model project. They are kept as one text, so that `deno test` does not run its tests. */
export function solution(name: string, ...changes: string[]): Record<string, string> {
  let text = Deno.readTextFileSync(new URL(`./solutions/${name}.txt`, import.meta.url));
  for (let at = 0; at < changes.length; at += 2) {
    if (!text.includes(changes[at])) throw new Error(`${name} has no ${changes[at]}`);
    text = text.replace(changes[at], changes[at + 1]);
  }
  return Object.fromEntries(
    [...text.matchAll(/^\/\/ file: (.+)\n([^]*?)(?=^\/\/ file: |$(?![^]))/gm)].map((
      [, path, body],
    ) => [path, body]),
  );
}

export async function compiled(files: Code["files"]) {
  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  const code = Object.entries(files).filter(([path]) => path.endsWith(".ts"));
  const { compiled, diagnostics } = new Adviser((await theTextbook()).compiler).compile({
    files: Object.fromEntries(code),
  }, true);
  if (compiled === undefined) throw new Error(JSON.stringify(diagnostics[0]));
  return compiled;
}

/** Loads a project in this very process, which is quicker. Only for code that we wrote. */
export async function candidateOf(files: Code["files"]): Promise<Candidate> {
  const { program, testFiles } = await compiled(files);
  const { modules } = await theTextbook();
  return new Candidate({
    modules,
    guest: evaluate<TracedGuest>(program.script),
    testFiles,
    writeUp: files["README.md"] ?? "",
  }).load();
}

export function violationOf(candidate: Candidate, world: string, rule: string) {
  try {
    return rulesOf(world)[rule].violationIn(candidate);
  } catch (error) {
    return { words: candidate.wordsFor(error) };
  }
}
