import { comparable } from "../../practice/question.ts";
import type { ClassRecord } from "../protocol/class_record.ts";
import type { Round } from "../protocol/poll.ts";
import type { Ballot } from "./ballot.ts";

/** For a question with no options. One more bar holds all the other answers. */
const MOST_NAMED_ANSWERS = 4;
const OTHERS = "Other answers";
/** In a show of hands with no options, this stands for any wrong answer. No student can have typed it. */
export const ANOTHER_ANSWER = "\n";

export interface Bar {
  readonly label: string;
  /** Left out until the answer is revealed. */
  readonly isRight?: boolean;
  /** One for each round that is shown. */
  readonly counts: readonly number[];
}

/** The answers of one round, one for each student. A removed student's vote does not count. */
export function votesIn(record: ClassRecord, poll: string, round: Round): string[] {
  return record.all("vote")
    .filter((vote) => vote.poll === poll && vote.round === round && !record.isRemoved(vote.student))
    .map(({ answer }) => answer);
}

/** How many have voted. A student who has voted and left is still one of those who could vote. */
export function turnoutIn(record: ClassRecord, poll: string, round: Round): string {
  const voted = votesIn(record, poll, round).length;
  const awaited = record.students.filter(({ student }) =>
    !record.find("vote", { poll, round, student })
  );
  return `${voted} of ${voted + awaited.length} have voted.`;
}

/** The answers that the teacher typed in, one for each hand. */
export function handsIn(record: ClassRecord, poll: string, round: Round): string[] {
  const hands = record.find("hands", { poll, round })?.hands ?? [];
  return hands.flatMap(({ answer, count }) => Array<string>(count).fill(answer));
}

export function answersIn(record: ClassRecord, poll: string, round: Round): string[] {
  return [...votesIn(record, poll, round), ...handsIn(record, poll, round)];
}

/** `rounds` has the answers of each round to show. Before the reveal, nothing says which is right. */
export function barsFor(
  ballot: Ballot,
  rounds: readonly (readonly string[])[],
  isRevealed: boolean,
): Bar[] {
  const { choices } = ballot;
  if (choices === undefined) {
    return isRevealed ? namedBars(ballot, rounds) : unnamedBars(ballot, rounds);
  }
  const letters = rounds.map((answers) => answers.flatMap((answer) => ballot.lettersIn(answer)));
  return choices.map(({ letter, isRight }) => ({
    label: letter,
    isRight: isRevealed ? isRight : undefined,
    counts: letters.map((chosen) => chosen.filter((it) => it === letter).length),
  }));
}

/** These show how far the class agrees. To name only the answers that are listed would be a hint. */
function unnamedBars(ballot: Ballot, rounds: readonly (readonly string[])[]): Bar[] {
  const groups = rounds.map((answers) =>
    answers.map((it) => ballot.wordsFor(it) ?? comparable(it))
  );
  return barsOf(groups, commonestIn(groups.flat()), (_, at) => `Answer ${at + 1}`);
}

function namedBars(ballot: Ballot, rounds: readonly (readonly string[])[]): Bar[] {
  const right = ballot.wordsFor(ballot.rightAnswer)!;
  const groups = rounds.map((answers) =>
    answers.map((it) => ballot.isRight(it) ? right : ballot.wordsFor(it))
  );
  const wrong = groups.flat().filter((words) => words !== undefined && words !== right) as string[];
  const named = [right, ...commonestIn(wrong)].slice(0, MOST_NAMED_ANSWERS);
  return barsOf(groups, named, (words) => words).map((bar, at) => ({ ...bar, isRight: at === 0 }));
}

function barsOf(
  groups: readonly (readonly (string | undefined)[])[],
  named: readonly string[],
  labelOf: (group: string, at: number) => string,
): Bar[] {
  const bars = named.map((group, at) => ({
    label: labelOf(group, at),
    counts: groups.map((round) => round.filter((it) => it === group).length),
  }));
  const others = groups.map((round) => round.filter((it) => !named.includes(it!)).length);
  return others.some((count) => count > 0) ? [...bars, { label: OTHERS, counts: others }] : bars;
}

function commonestIn(groups: readonly string[]): string[] {
  return [...Map.groupBy(groups, (group) => group)]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a.localeCompare(b, "en"))
    .slice(0, MOST_NAMED_ANSWERS).map(([group]) => group);
}
