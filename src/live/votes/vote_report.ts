import { type Lesson, lessonCalled } from "../../course/lesson.ts";
import { stepFor, type Stumble } from "../../marking/grades/class_report.ts";
import { misconceptionNamed, topicOf } from "../../practice/topics/mod.ts";
import type { ClassRecord } from "../protocol/class_record.ts";
import type { FactOf } from "../protocol/facts.ts";
import { type Round, ROUNDS } from "../protocol/poll.ts";
import type { Ballot } from "./ballot.ts";
import { ballotOn } from "./ballots.ts";
import { PracticeBallot } from "./practice_ballot.ts";
import { answersIn, votesIn } from "./tally.ts";

export interface RoundResult {
  readonly round: Round;
  readonly right: number;
  readonly outOf: number;
}

/** How a class did on one question. */
export interface PollResult extends Pick<Stumble, "about" | "step"> {
  /** The rounds in which anybody voted. It is empty if this Heirloom does not have the question. */
  readonly rounds: readonly RoundResult[];
  /** The commonest error in the last of those rounds. */
  readonly error?: { readonly words: string; readonly count: number };
}

/** The questions that were voted on. The one that most still got wrong at the end comes first. */
export function resultsOf(record: ClassRecord, lessons: readonly Lesson[]): PollResult[] {
  const shareWrong = ({ rounds }: PollResult): number => {
    const last = rounds.at(-1);
    return last ? 1 - last.right / last.outOf : -1;
  };
  return record.all("poll")
    .filter(({ poll }) => ROUNDS.some((round) => answersIn(record, poll, round).length > 0))
    .map((poll) => resultOf(poll, record, lessons))
    .sort((a, b) => shareWrong(b) - shareWrong(a));
}

function resultOf(
  fact: FactOf<"poll">,
  record: ClassRecord,
  lessons: readonly Lesson[],
): PollResult {
  const { ballot, about, step } = questionOf(fact, lessons);
  if (ballot === undefined) return { about, rounds: [] };
  // Where several options can be chosen, hands do not say which of them belong to one student.
  const read = ballot.allowsSeveral ? votesIn : answersIn;
  const held = ROUNDS.map((round) => ({ round, answers: read(record, fact.poll, round) }))
    .filter(({ answers }) => answers.length > 0);
  const errors = held.at(-1)?.answers.flatMap((answer) => [...new Set(ballot.errorsIn(answer))]);
  const [error] = [...Map.groupBy(errors ?? [], (words) => words)]
    .map(([words, { length }]) => ({ words, count: length })).sort((a, b) => b.count - a.count);
  const rounds = held.map(({ round, answers }) => (
    { round, right: answers.filter((it) => ballot.isRight(it)).length, outOf: answers.length }
  ));
  return { about, step, rounds, error };
}

function questionOf(
  { subject, answerKey }: FactOf<"poll">,
  lessons: readonly Lesson[],
): Pick<Stumble, "about" | "step"> & { ballot?: Ballot } {
  if (subject.type === "practice") {
    const target = misconceptionNamed(subject.misconception);
    return {
      ballot: answerKey && new PracticeBallot(answerKey),
      about: target ? `A practice question on “${topicOf(target).title}”` : "A practice question",
      step: target && stepFor({ lesson: target.taughtIn[0], step: target.taughtIn[1] }, lessons),
    };
  }
  const lesson = lessonCalled(subject.lesson, lessons);
  const step = lesson?.steps.find(({ key }) => key === subject.step);
  return {
    ballot: ballotOn(subject, lessons),
    about: step?.title ?? subject.step,
    step: lesson && stepFor({ lesson: lesson.slug, step: subject.step }, lessons),
  };
}
