import { Random } from "../core/random.ts";
import { KINDS } from "./kinds/mod.ts";
import { type Posed, REAL_RULES } from "./kinds/posing.ts";
import { Listing } from "./model/listing.ts";
import { comparable, type Option, type Order, type Question } from "./question.ts";
import { Author } from "./topics/author.ts";
import { askableIn, MISCONCEPTIONS, topicOf } from "./topics/mod.ts";
import type { Kind, Misconception } from "./topics/topic.ts";

const MOST_OPTIONS = 4;
/** How many programs are tried for one kind of question, before another kind has its turn. */
const TRIES = 15;
const ROUNDS = 40;

/** A question that somebody with the target misconception gets wrong. One order, one question. */
export function makeQuestion(order: Order): Question {
  const random = new Random(order.seed);
  const kinds = [...order.target.kinds];
  random.shuffle(kinds);
  const rounds = (turns: readonly Kind[]): Kind[] => Array(ROUNDS).fill(turns).flat();
  for (const kind of [...rounds(order.kind ? [order.kind] : []), ...rounds(kinds)]) {
    for (let tried = 0; tried < TRIES; tried++) {
      const question = attempt(order, kind, random);
      if (question) return question;
    }
  }
  throw new Error(`Expected a program that brings out "${order.target.id}", but found none.`);
}

function attempt(order: Order, kind: Kind, random: Random): Question | undefined {
  const { target, level, language } = order;
  const program = random.pick(target.programs)(new Author(random, level));
  const listing = new Listing(program, language);
  const { pose, fewestOptions } = KINDS[kind];
  const posed = pose({ program, listing, language, target, random });
  const right = posed?.answerBy(REAL_RULES);
  if (!posed || !right) return undefined;
  const wrongAnswers = wrongAnswersTo(posed, right, order);
  if (!wrongAnswers || wrongAnswers.length + 1 < (fewestOptions ?? 0)) return undefined;
  const offered = [right, ...wrongAnswers].slice(0, MOST_OPTIONS);
  const pieces = kind === "order" ? linesOfAll([right, wrongAnswers[0]]) : undefined;
  random.shuffle(offered);
  random.shuffle(pieces ?? []);
  if (pieces?.join("\n").startsWith(right.text)) return undefined;
  const { prompt, goal, source = listing.text } = posed;
  const options = fewestOptions ? offered : undefined;
  return {
    ...order,
    kind,
    prompt,
    model: program,
    source,
    goal,
    answer: right.text,
    wrongAnswers,
    options,
    pieces,
  };
}

/**
 * The target's answer, then those of its topic's other beliefs, and then the rest. Gives undefined
 * if the target's answer is right, or if two beliefs of the topic could not be told apart.
 */
function wrongAnswersTo(
  posed: Posed,
  right: Option,
  { target, language }: Order,
): Option[] | undefined {
  const related = topicOf(target).misconceptions;
  const suspects = new Set<Misconception>([target, ...related, ...MISCONCEPTIONS]);
  const wrong: Option[] = [];
  for (const misconception of askableIn(language, [...suspects])) {
    const answer = posed.answerBy(misconception);
    const isSame = ({ text }: Option): boolean => comparable(text) === comparable(answer!.text);
    if (!answer || isSame(right)) {
      if (misconception === target) return undefined;
    } else if (!wrong.some(isSame)) wrong.push({ ...answer, misconception });
    else if (related.includes(misconception)) return undefined;
  }
  return wrong;
}

/** Enough lines to put together any one of the answers. */
function linesOfAll(answers: readonly Option[]): string[] {
  const lines: string[] = [];
  for (const { text } of answers) {
    const unused = [...lines];
    for (const line of text.split("\n")) {
      if (unused.includes(line)) unused.splice(unused.indexOf(line), 1);
      else lines.push(line);
    }
  }
  return lines;
}
