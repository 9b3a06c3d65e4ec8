import { wordsOf } from "../../../compiler/advice/diagnostic.ts";
import { workshopCode } from "../../../compiler/code.ts";
import { InputError } from "../../../core/input_error.ts";
import { marker } from "../workshop/exercises/page_marker.ts";
import { FileCheck } from "./checking.ts";
import { fenced } from "./templates.ts";

/** A whole string, or one character outside any string. */
const PIECE = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|[^"'`]/.source;
const LAST_SEMICOLON = new RegExp(`^((?:${PIECE})*;)(.+)$`);
const LINE_COMMENT = new RegExp(`^((?:${PIECE})*?)(?<!\\\\)//.*`);

/** What a teacher types into the form. Each line of the examples is one call. */
export type ExerciseAnswers = Readonly<
  Record<"title" | "lesson" | "task" | "starter" | "solution" | "examples" | "hidden", string>
>;

/** The Markdown of an exercise whose checks expect what its solution gives. */
export async function exerciseFrom(answers: ExerciseAnswers): Promise<string> {
  const { compiled, diagnostics } = await marker.gear.compile(workshopCode(answers.solution));
  if (!compiled) throw new InputError(`The solution does not compile. ${wordsOf(diagnostics[0])}`);
  const calls = [...linesOf(answers.examples), ...linesOf(answers.hidden)];
  const path = "exercises/being-made.md";
  const draft = markdownOf({ ...answers, lesson: "" }, calls.map(() => ""));
  const { exercise, mistakes: [mistake] } = await new FileCheck({ [path]: draft }, path).prepare();
  if (exercise === undefined) {
    const call = calls.find((it) =>
      draft.split("\n")[mistake.line - 1]?.includes(JSON.stringify(it))
    );
    throw new InputError(call ? `“${call}”: ${mistake.message}` : mistake.message);
  }
  const observations = await marker.observe(
    { ...exercise.graded ?? exercise, world: "forest" },
    compiled,
  );
  const expected = calls.map((call, at) => {
    const { seen, error = "It did not finish." } = observations[at] ?? {};
    if (seen === undefined) throw new InputError(`“${call}” fails with your solution. ${error}`);
    if (seen === "undefined") {
      throw new InputError(`“${call}” gives no value. End it with what should be checked.`);
    }
    return seen;
  });
  return markdownOf(answers, expected);
}

function markdownOf(answers: ExerciseAnswers, expected: readonly string[]): string {
  const { title, lesson, task, starter, solution } = answers;
  const values = [...expected];
  const checksFor = (calls: string): string =>
    linesOf(calls).map((call) => checkFor(call, values.shift()!)).join("\n");
  const [shown, hidden] = [checksFor(answers.examples), checksFor(answers.hidden)];
  return [
    `# ${title}\n\n${task}\n`,
    ...lesson ? [fenced("exercise", `lesson: ${lesson}`)] : [],
    fenced("ts starter", starter),
    "## Solution\n",
    fenced("ts solution", solution),
    "## Checks\n",
    fenced("ts checks", shown),
    ...hidden ? [fenced("ts hidden checks", hidden)] : [],
  ].join("\n");
}

function checkFor(call: string, expected: string): string {
  const [, statements, last] = LAST_SEMICOLON.exec(call) ?? [];
  const experiment = statements ? `{ ${statements} return ${last.trim()}; }` : call;
  const isPlain = /^(-?\d+(\.\d+)?|true|false)$/.test(expected) && !/^-?0\d/.test(expected);
  return `check(${JSON.stringify(call)}, ${
    isPlain ? expected : JSON.stringify(expected)
  }, () => ${experiment});`;
}

function linesOf(calls: string): string[] {
  return calls.split("\n").map((line) => line.replace(LINE_COMMENT, "$1").trim().replace(/;$/, ""))
    .filter(Boolean);
}
