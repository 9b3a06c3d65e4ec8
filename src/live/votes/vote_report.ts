import { type Lesson, lessonCalled } from "../../course/lesson.ts";
import { stepFor, type Stumble } from "../../marking/grades/class_report.ts";
import { misconceptionNamed, topicOf } from "../../practice/topics/mod.ts";
import type { ClassRecord } from "../protocol/class_record.ts";
import type { FactOf } from "../protocol/facts.ts";
import { type Round, ROUNDS } from "../protocol/poll.ts";
import type { Ballot } from "./ballot.ts";
import { ballotOn } from "./ballots.ts";
import { PracticeBallot } from "./practice_ballot.ts";
import { ANOTHER_ANSWER, answersIn, handsIn, votesIn } from "./tally.ts";

export interface RoundResult {
  readonly round: Round;
  readonly right: number;
  readonly outOf: number;
}

/** How a class did on one question. */
export interface PollResult extends Pick<Stumble, "about" | "step"> {
  /** The rounds that can be judged. There is none if this Heirloom does not have the question. */
  readonly rounds: readonly RoundResult[];
  /** Each student's last vote, and the last show of hands. Left out if there is no round. */
  readonly inTheEnd?: Omit<RoundResult, "round">;
  /** The commonest error in the end. */
  readonly error?: { readonly words: string; readonly count: number };
  /** Where several options can be chosen, hands do not say which of them belong to one student. */
  readonly leavesOutHands?: boolean;
}

/** The questions that were voted on. The one that most still got wrong at the end comes first. */
export function resultsOf(record: ClassRecord, lessons: readonly Lesson[]): PollResult[] {
  const shareWrong = ({ inTheEnd }: PollResult): number =>
    inTheEnd ? 1 - inTheEnd.right / inTheEnd.outOf : -1;
  return record.all("poll")
    .filter(({ poll }) => ROUNDS.some((round) => answersIn(record, poll, round).length > 0))
    .map((poll) => resultOf(poll, record, lessons))
    .sort((a, b) => shareWrong(b) - shareWrong(a));
}

/** One for each student. Somebody who did not vote again keeps their first vote. */
export function lastVotesIn(record: ClassRecord, poll: string): FactOf<"vote">[] {
  const votes = record.all("vote").filter((it) => it.poll === poll && !record.isRemoved(it.student))
    .sort((a, b) => a.round - b.round);
  return [...new Map(votes.map((vote) => [vote.student, vote])).values()];
}

function resultOf(
  fact: FactOf<"poll">,
  record: ClassRecord,
  lessons: readonly Lesson[],
): PollResult {
  const { poll } = fact;
  const { ballot, about, step } = questionOf(fact, lessons);
  if (ballot === undefined) return { about, rounds: [] };
  const scoreOf = (answers: readonly string[]): Omit<RoundResult, "round"> => (
    { right: answers.filter((it) => ballot.isRight(it)).length, outOf: answers.length }
  );
  const read = ballot.allowsSeveral ? votesIn : answersIn;
  const rounds = ROUNDS.map((round) => ({ round, ...scoreOf(read(record, poll, round)) }))
    .filter(({ outOf }) => outOf > 0);
  // Hands have no names, so a later show of hands stands for everybody in the earlier one.
  const hands = ROUNDS.map((round) => handsIn(record, poll, round))
    .findLast(({ length }) => length > 0) ?? [];
  const leavesOutHands = ballot.allowsSeveral && hands.length > 0;
  const last = [
    ...lastVotesIn(record, poll).map(({ answer }) => answer),
    ...leavesOutHands ? [] : hands,
  ];
  const errors = last.flatMap((answer) =>
    answer === ANOTHER_ANSWER
      ? ["A wrong answer, by a show of hands"]
      : [...new Set(ballot.errorsIn(answer))]
  );
  const [error] = [...Map.groupBy(errors, (words) => words)]
    .map(([words, { length }]) => ({ words, count: length })).sort((a, b) => b.count - a.count);
  const inTheEnd = last.length > 0 ? scoreOf(last) : undefined;
  return { about, step, rounds, inTheEnd, error, leavesOutHands };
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
