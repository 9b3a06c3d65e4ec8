import { isRightAnswer, optionsIn } from "../../course/answers.ts";
import { type Lesson, type Prediction, predictionOf } from "../../course/lesson.ts";
import { Mastery } from "../../practice/mastery.ts";
import { MISCONCEPTIONS, topicOf } from "../../practice/topics/mod.ts";
import type { Submission } from "../class/submission.ts";
import { type Mark, titleOf } from "../gradebook.ts";
import type { Task, Teaching } from "../task.ts";

const MOST_SHOWN = 10;

/** Something that several students got wrong. */
export interface Stumble {
  /** The exercise, or the question's step. */
  readonly about: string;
  /** The check, or the option that they chose. It can hold `code`. */
  readonly words: string;
  readonly count: number;
  /** How many tried it. */
  readonly outOf: number;
  readonly step?: { readonly title: string; readonly route: string };
}

export interface ClassReport {
  readonly checks: readonly Stumble[];
  readonly predictions: readonly Stumble[];
  readonly misconceptions: readonly Stumble[];
}

/** What to teach again, the commonest first. */
export function classReport(
  submissions: readonly Submission[],
  marks: readonly Mark[],
  tasks: readonly Task[],
  lessons: readonly Lesson[],
): ClassReport {
  return {
    checks: commonest(tasks.flatMap((task) => failuresIn(task, marks, lessons))),
    predictions: commonest(lessons.flatMap((lesson) => wrongAnswersIn(lesson, submissions))),
    misconceptions: commonest(misconceptionsOf(submissions, lessons)),
  };
}

function failuresIn(task: Task, marks: readonly Mark[], lessons: readonly Lesson[]): Stumble[] {
  // Code that could not be tried says nothing about any one check.
  const tried = marks.filter(({ exercise, problem }) => exercise === task.id && !problem);
  return (tried[0]?.checks ?? []).map((check, at) => ({
    about: task.title,
    words: titleOf(check),
    count: tried.filter(({ checks }) => !checks[at].passed).length,
    outOf: tried.length,
    step: stepFor(task.teachingFor(check.stage), lessons),
  }));
}

function wrongAnswersIn(lesson: Lesson, submissions: readonly Submission[]): Stumble[] {
  return lesson.steps.flatMap((step) => {
    const prediction = predictionOf(step);
    if (!prediction) return [];
    const answers = submissions.flatMap(({ predictions }) => {
      const stored = predictions?.[lesson.slug] ?? predictions?.[lesson.formerSlug ?? lesson.slug];
      return stored && Object.hasOwn(stored, step.key) ? [stored[step.key]] : [];
    }).filter((answer) => optionsIn(prediction, answer));
    const errors = answers.flatMap((answer) => errorsIn(answer, prediction));
    return [...Map.groupBy(errors, (words) => words)].map(([words, { length }]) => ({
      about: step.title,
      words,
      count: length,
      outOf: answers.length,
      step: stepFor({ lesson: lesson.slug, step: step.title }, [lesson]),
    }));
  });
}

/** What is wrong with an answer, in the lesson's own words and never in a student's. */
export function errorsIn(answer: string, prediction: Prediction): string[] {
  if (isRightAnswer(prediction, answer)) return [];
  const { kind, options } = prediction;
  const chosen = optionsIn(prediction, answer) ?? [];
  if (kind === "order") return ["A wrong order"];
  if (chosen.length === 0) return ["An answer that the lesson does not list"];
  const missed = kind === "several"
    ? options.filter((it) => it.isRight && !chosen.includes(it))
    : [];
  return [
    ...chosen.filter(({ isRight }) => !isRight).map(({ text }) => text),
    ...missed.map(({ text }) => `Left out: ${text}`),
  ];
}

/** A student counts if they have shown the belief more than once, and have not put it right. */
function misconceptionsOf(
  submissions: readonly Submission[],
  lessons: readonly Lesson[],
): Stumble[] {
  const students = submissions.flatMap(({ practice }) => practice ? [new Mastery(practice)] : []);
  return MISCONCEPTIONS.map((misconception) => {
    const tested = students.filter((it) =>
      it.of(misconception).asked + it.of(misconception).shown > 0
    );
    const [lesson, step] = misconception.taughtIn;
    return {
      about: topicOf(misconception).title,
      words: `“${misconception.belief}”`,
      count: tested.filter(({ diagnosed }) => diagnosed.includes(misconception)).length,
      outOf: tested.length,
      step: stepFor({ lesson, step }, lessons),
    };
  });
}

export function stepFor(
  { lesson: slug, step }: Teaching,
  lessons: readonly Lesson[],
): Stumble["step"] {
  const lesson = lessons.find((it) => it.slug === slug);
  if (lesson === undefined) return undefined;
  const number =
    Math.max(0, lesson.steps.findIndex(({ title, key }) => title === step || key === step)) + 1;
  return { title: `${lesson.title}, step ${number}`, route: `lessons/${slug}/${number}` };
}

function commonest(all: readonly Stumble[]): Stumble[] {
  return all.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count).slice(
    0,
    MOST_SHOWN,
  );
}
