import { tracked } from "../../runs/tracked.ts";
import type { TeacherLink } from "../links/teacher_link.ts";
import type { FactOf, Hands, Unstamped } from "../protocol/facts.ts";
import {
  type AnswerKey,
  openRoundAt,
  pollIdOf,
  type Round,
  ROUNDS,
  type Stage,
  STAGES,
  type Subject,
} from "../protocol/poll.ts";
import type { Ballot } from "./ballot.ts";
import { answersIn, type Bar, barsFor, handsIn } from "./tally.ts";

/** One poll, as the teacher runs it: a vote, a discussion, a second vote, and the answer. */
export class Polling {
  readonly id: string;
  /** An answer that nobody was there to vote on is shown on this page only, as in a rehearsal. */
  @tracked
  private accessor isShownHere = false;

  constructor(
    private readonly link: TeacherLink,
    private readonly subject: Subject,
    readonly ballot: Ballot,
    private readonly answerKey?: AnswerKey,
  ) {
    this.id = pollIdOf(subject);
  }

  get stage(): Stage {
    if (this.isShownHere && !this.isWanted) return "revealed";
    return this.link.record.find("poll", { poll: this.id })?.stage ?? "first vote";
  }

  get isRevealed(): boolean {
    return this.stage === "revealed";
  }

  /** With nobody to vote and no show of hands, there is nothing to do but reveal the answer. */
  get isWanted(): boolean {
    const { students, isWorkingAlone } = this.link.record;
    return (students.length > 0 && !isWorkingAlone) || this.hasAnswers;
  }

  /** A stray click can be taken back, until somebody votes again or the answer is shown. */
  get canGoBack(): boolean {
    return this.stage !== "first vote" && !this.isRevealed && this.answersIn(2).length === 0;
  }

  get nextStage(): Stage {
    return this.isWanted ? STAGES[STAGES.indexOf(this.stage) + 1] ?? "revealed" : "revealed";
  }

  /** The rounds whose bars are on show. An open vote is hidden, so that nobody copies it. */
  get shownRounds(): Round[] {
    if (this.stage === "first vote") return [];
    return this.isRevealed ? ROUNDS.filter((round) => this.answersIn(round).length > 0) : [1];
  }

  get bars(): Bar[] {
    const rounds = this.shownRounds.map((round) => this.answersIn(round));
    return barsFor(this.ballot, rounds, this.isRevealed);
  }

  /**
   * The rounds for which a show of hands can be taken now. Where there are no options, the teacher
   * can only ask who was right, so that waits for the answer.
   */
  get roundsForHands(): readonly Round[] {
    if (this.ballot.choices === undefined) return this.isRevealed ? ROUNDS : [];
    return this.isRevealed ? [] : [openRoundAt(this.stage) ?? 1];
  }

  handCount(round: Round): number {
    return handsIn(this.link.record, this.id, round).length;
  }

  handsIn(round: Round): readonly Hands[] {
    return this.link.record.find("hands", { poll: this.id, round })?.hands ?? [];
  }

  setHands(round: Round, hands: Hands[]): void {
    const { isRevealed } = this;
    this.link.state({ type: "hands", poll: this.id, round, hands });
    if (isRevealed) this.reveal();
  }

  /** A poll that is known already stays at its stage. */
  open(): void {
    this.link.assume(this.factAt("first vote"));
  }

  advance(): void {
    this.moveTo(this.nextStage);
  }

  goBack(): void {
    if (this.canGoBack) this.moveTo(STAGES[STAGES.indexOf(this.stage) - 1]);
  }

  reveal(): void {
    this.moveTo("revealed");
  }

  /** A question that there was nobody to answer is asked afresh the next time. */
  leave(): void {
    this.isShownHere = false;
  }

  private get hasAnswers(): boolean {
    return ROUNDS.some((round) => this.answersIn(round).length > 0);
  }

  private answersIn(round: Round): string[] {
    return answersIn(this.link.record, this.id, round);
  }

  private moveTo(stage: Stage): void {
    // Students who work alone can still see the projector, so an answer shown to them stays shown.
    const isRehearsal = this.link.record.students.length === 0 && !this.hasAnswers;
    this.isShownHere = stage === "revealed" && isRehearsal;
    if (!this.isShownHere) this.link.state(this.factAt(stage));
  }

  private factAt(stage: Stage): Unstamped<FactOf<"poll">> {
    const { id: poll, subject, answerKey } = this;
    return { type: "poll", poll, subject, stage, answerKey };
  }
}
