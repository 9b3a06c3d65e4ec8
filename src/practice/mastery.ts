import { MAX_SEED, type Random } from "../core/random.ts";
import type { BeliefRecord, PracticeRecord } from "../formats/practice_record.ts";
import type { Order, Question, Verdict } from "./question.ts";
import { LEVELS } from "./topics/author.ts";
import { askableIn, MISCONCEPTIONS, topicOf, TOPICS } from "./topics/mod.ts";
import type { Misconception, Topic } from "./topics/topic.ts";

/** One right answer at each level, in a row, shows that a misconception is gone. */
export const STREAK_TO_MASTER = LEVELS.length;
/** One wrong answer may be a slip. This many that fit one belief are a diagnosis. */
const ANSWERS_TO_DIAGNOSE = 2;
/** After this many questions in a row on one belief, another gets a turn. */
const MOST_IN_A_ROW = 3;
const UNASKED: BeliefRecord = { asked: 0, right: 0, shown: 0, streak: 0, bestStreak: 0 };

/** What a student's answers show, and what to ask them next. */
export class Mastery {
  constructor(readonly record: PracticeRecord) {}

  /** The misconceptions that the student has shown more than once, and has not yet put right. */
  get diagnosed(): Misconception[] {
    return MISCONCEPTIONS.filter((it) => this.of(it).shown >= ANSWERS_TO_DIAGNOSE);
  }

  get mastered(): Topic[] {
    return TOPICS.filter((topic) => this.progressIn(topic) === 1);
  }

  of({ id }: Misconception): BeliefRecord {
    return this.record.beliefs[id] ?? UNASKED;
  }

  /** From 0 to 1. It never falls, so more practice cannot cost a student marks. */
  progressIn({ misconceptions }: Topic): number {
    const askable = askableIn(this.record.language, misconceptions);
    const steps = (askable.length > 0 ? askable : misconceptions)
      .map((it) => Math.min(this.of(it).bestStreak, STREAK_TO_MASTER));
    return steps.reduce((a, b) => a + b) / (steps.length * STREAK_TO_MASTER);
  }

  /** The record with one more answer in it. */
  after({ target }: Question, { isRight, misconception }: Verdict): PracticeRecord {
    const { asked, right, shown, streak: before, bestStreak } = this.of(target);
    const streak = isRight ? before + 1 : 0;
    const beliefs = {
      ...this.record.beliefs,
      [target.id]: {
        asked: asked + 1,
        right: right + Number(isRight),
        shown: streak >= STREAK_TO_MASTER ? 0 : shown,
        streak,
        bestStreak: Math.max(bestStreak, streak),
      },
    };
    if (misconception) {
      const held = beliefs[misconception.id] ?? UNASKED;
      beliefs[misconception.id] = { ...held, shown: held.shown + 1, streak: 0 };
    }
    return { ...this.record, beliefs };
  }

  /** `recent` has the targets of the questions so far, the latest last. */
  nextOrder(
    among: readonly Misconception[],
    recent: readonly Misconception[],
    random: Random,
  ): Order {
    const { language } = this.record;
    const askable = askableIn(language, among);
    const isTiring = (it: Misconception): boolean =>
      askable.length > 1 &&
      recent.slice(-MOST_IN_A_ROW).filter((last) => last === it).length === MOST_IN_A_ROW;
    const target = this.mostUrgent(askable.filter((it) => !isTiring(it))) ?? random.pick(askable);
    const level = LEVELS[this.of(target).streak] ?? random.pick(LEVELS.slice(1));
    return { target, level, language, seed: random.between(0, MAX_SEED) };
  }

  /** A belief that has been shown, or else the least practised one of the first unfinished topic. */
  private mostUrgent(among: readonly Misconception[]): Misconception | undefined {
    const shown = among.find((it) => this.of(it).shown > 0);
    const unfinished = among.filter((it) => this.of(it).bestStreak < STREAK_TO_MASTER);
    return shown ?? unfinished.filter((it) => topicOf(it) === topicOf(unfinished[0]))
      .sort((a, b) => this.of(a).asked - this.of(b).asked)[0];
  }
}
