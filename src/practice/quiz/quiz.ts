import { InputError } from "../../core/input_error.ts";
import { MAX_SEED, Random } from "../../core/random.ts";
import { KINDS } from "../kinds/mod.ts";
import { makeQuestion } from "../make_question.ts";
import type { Language } from "../model/program.ts";
import type { Order, Question } from "../question.ts";
import { LEVELS } from "../topics/author.ts";
import { askableIn } from "../topics/mod.ts";
import type { Topic } from "../topics/topic.ts";

export const MAX_VERSIONS = 4;
export const USUAL_COUNT = 10;
/** How often a question is made again because the quiz already has it. */
const MOST_REPEATS = 20;
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export interface QuizSettings {
  readonly topics: readonly Topic[];
  readonly count: number;
  readonly seed: number;
  readonly language: Language;
  readonly versions: number;
  /** How often each question has been swapped for another, by its place from 0. */
  readonly swaps?: readonly number[];
}

export interface Quiz {
  readonly settings: QuizSettings;
  /** For each place, the question of each version. They share a belief, a level and a kind. */
  readonly places: readonly (readonly Question[])[];
}

/** The topics take turns, and the questions get harder from the first to the last. */
export function makeQuiz(settings: QuizSettings): Quiz {
  const { topics, count, seed, language, versions, swaps = [] } = settings;
  const random = new Random(seed);
  const beliefsByTopic = topics.map(({ id, misconceptions }) => {
    const shuffled = [...misconceptions];
    random.shuffle(shuffled);
    const askable = askableIn(language, shuffled);
    if (askable.length === 0) throw new InputError(`The topic "${id}" can be asked only in Java.`);
    return askable;
  });
  random.shuffle(beliefsByTopic);
  const used = new Set<string>();
  const unused = (order: Omit<Order, "seed">, seeds: Random): Question => {
    for (let repeats = 0;; repeats++) {
      const question = makeQuestion({ ...order, seed: seeds.between(0, MAX_SEED) });
      if (used.has(question.source) && repeats < MOST_REPEATS) continue;
      used.add(question.source);
      return question;
    }
  };
  const places = Array.from({ length: count }, (_, at) => {
    const swapped = swaps[at] ?? 0;
    const beliefs = beliefsByTopic[at % topics.length];
    const target = beliefs[(Math.floor(at / topics.length) + swapped) % beliefs.length];
    const level = LEVELS[Math.floor(at * LEVELS.length / count)];
    const seeds = Random.at(seed, at, swapped, 0);
    for (;;) {
      const first = unused({ target, level, language }, seeds);
      const { kind } = first;
      const others = Array.from(
        { length: versions - 1 },
        () => unused({ target, level, language, kind }, seeds),
      );
      if (others.every((other) => other.kind === kind)) return [first, ...others];
    }
  });
  return { settings, places };
}

export function marksFor({ kind }: Question): number {
  return KINDS[kind].marks;
}

export function totalMarks({ places }: Quiz): number {
  return places.reduce((total, [question]) => total + marksFor(question), 0);
}

/** The questions of each version, in order. */
export function versionsOf({ settings, places }: Quiz): Question[][] {
  return Array.from({ length: settings.versions }, (_, at) => places.map((place) => place[at]));
}
