import { InputError } from "../../core/input_error.ts";
import { withCommas } from "../../core/with_commas.ts";
import { MAX_NAME_CHARACTERS, requireSubmissionSize } from "../../formats/hand_in.ts";
import { bytesIn } from "../../formats/project/files.ts";
import { tracked } from "../../runs/tracked.ts";
import { CODE_LENGTH, newId, tidyCode } from "../protocol/codes.ts";
import { keyOf, type Unstamped } from "../protocol/facts.ts";
import { INVISIBLE, LETTER_OR_DIGIT, type SentCode } from "../protocol/fields.ts";
import { MAX_ANSWER_CHARACTERS, MAX_SENT_CODE_CHARACTERS } from "../protocol/limits.ts";
import type {
  FromStudent,
  Refusal,
  StudentView,
  ToStudent,
  TrackedMessage,
} from "../protocol/messages.ts";
import { Outbox } from "../protocol/outbox.ts";
import type { Round } from "../protocol/poll.ts";
import { asLabel, type Attempt, effortAfter } from "./effort.ts";
import { Link } from "./link.ts";
import type { Seat } from "./seat.ts";

/** A hand-in can be large, so it waits longer before it is sent again. */
const BEATS_TO_WAIT = { "vote": 1, "sent code": 2, "hand-in": 4 };

const CUT_OFF = "You were out of the class before it was confirmed. Join again, or download it.";

/** What has become of the last message of one kind. */
export interface MessageOutcome {
  readonly isPending: boolean;
  /** Why it was not taken. */
  readonly problem?: string;
}

/** A student's end of a live class. */
export class StudentLink extends Link<ToStudent, FromStudent> {
  /** Whoever owns the link stores this whenever it changes. */
  @tracked
  accessor seat: Seat | undefined;
  /** It goes up whenever the status changes. */
  @tracked
  accessor statusStamp = 0;
  @tracked
  private accessor outcomes: ReadonlyMap<string, MessageOutcome> = new Map();
  private readonly outbox = new Outbox<TrackedMessage>(({ type }) => BEATS_TO_WAIT[type]);
  private path = "";
  private lastView = 0;

  constructor(seat: Seat | undefined, now: () => number) {
    super(now);
    this.seat = seat;
    for (const vote of seat?.unconfirmedVotes ?? []) this.dispatch(vote);
  }

  /** Undefined unless they are in a class. It stays as it was while the connection is down. */
  get view(): StudentView | undefined {
    return this.seat?.view;
  }

  /** Whether they are in a class, or are waiting to be let in. */
  get wantsToConnect(): boolean {
    return this.seat?.code !== undefined;
  }

  /** Whether a vote or a hand-in could be stored now. */
  get canDeliver(): boolean {
    return this.isConnected && this.view?.isTeacherConnected === true;
  }

  outcomeOf(message: Parameters<typeof keyOf>[0]): MessageOutcome | undefined {
    return this.outcomes.get(keyOf(message));
  }

  join(typedName: string, typedCode: string): void {
    const name = typedName.normalize().split(INVISIBLE).join(" ").replace(/\s+/g, " ").trim();
    const code = tidyCode(typedCode);
    if (!LETTER_OR_DIGIT.test(name)) throw new InputError("Type your name.");
    if (name.length > MAX_NAME_CHARACTERS) {
      throw new InputError(`A name can have at most ${MAX_NAME_CHARACTERS} characters.`);
    }
    if (code.length !== CODE_LENGTH) {
      throw new InputError(`The code has ${CODE_LENGTH} letters and digits.`);
    }
    const secret = this.seat?.secret ?? newId();
    this.refusal = undefined;
    this.seat = { secret, name, code, lastStamp: this.seat?.lastStamp ?? 0, unconfirmedVotes: [] };
  }

  leave(): void {
    if (this.isConnected) this.send({ type: "leave" });
    const unsent = this.outbox.items.filter(({ type }) => type === "hand-in");
    this.outcomes = new Map(
      unsent.map((it) => [keyOf(it), { isPending: false, problem: CUT_OFF }]),
    );
    this.outbox.clear();
    if (this.seat === undefined) return;
    const { secret, name, lastStamp } = this.seat;
    this.seat = { secret, name, lastStamp, unconfirmedVotes: [] };
  }

  vote(poll: string, round: Round, answer: string): void {
    if (answer.length > MAX_ANSWER_CHARACTERS) {
      throw new InputError(
        `An answer can have at most ${withCommas(MAX_ANSWER_CHARACTERS)} characters.`,
      );
    }
    this.begin({ type: "vote", poll, round, answer });
  }

  handIn(task: string, text: string): void {
    requireSubmissionSize(bytesIn(text).length);
    this.begin({ type: "hand-in", task, text });
  }

  sendCode({ files, isProject }: Omit<SentCode, "path">): void {
    if (JSON.stringify(files).length > MAX_SENT_CODE_CHARACTERS) {
      throw new InputError(
        `This code is too long to send. The limit is ${
          withCommas(MAX_SENT_CODE_CHARACTERS)
        } characters.`,
      );
    }
    this.begin({ type: "sent code", code: { files, isProject, path: this.path } });
  }

  /** The teacher hears of this, and of the next two, at the next beat or `sendStatus`. */
  moveTo(path: string): void {
    this.path = asLabel(path);
    this.changeStatus({});
  }

  noteAttempt(attempt: Attempt): void {
    this.changeStatus({ lastEffort: effortAfter(this.seat?.lastEffort, attempt, this.now()) });
  }

  /** Give the time of the request, or undefined to take it back. */
  askForHelp(helpSince: number | undefined): void {
    this.changeStatus({ helpSince });
  }

  override beat(): void {
    if (this.seat?.code === undefined) return;
    const { secret, name, code, view } = this.seat;
    if (!this.isConnected) {
      return this.send({ type: "hello", secret, name, code, classId: view?.classId });
    }
    this.outbox.countBeat();
    this.sendStatus();
    this.sendDue();
  }

  sendStatus(): void {
    if (!this.isConnected || this.seat === undefined) return;
    const { path, seat: { lastEffort, helpSince } } = this;
    const status = {
      path,
      helpSince,
      effort: lastEffort?.path === path ? lastEffort.effort : undefined,
    };
    this.send({ type: "status", stamp: this.statusStamp, status, now: this.now() });
  }

  protected override onOpened(): void {
    this.lastView = 0;
  }

  protected override onMessage(message: ToStudent): void {
    if (!this.wantsToConnect) return;
    if (message.type === "view" && message.number > this.lastView) {
      this.lastView = message.number;
      this.takeView(message.view);
    } else if (message.type === "receipt" && this.outbox.confirm(message.key, message.stamp)) {
      this.noteOutcome(message.key, { isPending: false, problem: message.problem });
    }
  }

  protected override onRefused(refusal: Refusal): void {
    super.onRefused(refusal);
    if (refusal.isFinal) this.leave();
  }

  private takeView(view: StudentView): void {
    const couldDeliver = this.canDeliver;
    const wasConnected = this.isConnected;
    if (JSON.stringify(view) !== JSON.stringify(this.view)) this.seat = { ...this.seat!, view };
    this.isConnected = true;
    this.refusal = undefined;
    const { helpSince } = this.seat!;
    if (helpSince !== undefined && helpSince === view.answeredRequest) this.askForHelp(undefined);
    if (!wasConnected) {
      this.changeStatus({});
      this.sendStatus();
    }
    if (!couldDeliver) this.outbox.makeAllDue();
    this.sendDue();
  }

  private changeStatus(change: Partial<Seat>): void {
    if (this.seat === undefined) return;
    this.statusStamp = this.nextStamp();
    this.seat = { ...this.seat, ...change };
  }

  private begin(message: Unstamped<TrackedMessage>): void {
    this.dispatch({ ...message, stamp: this.nextStamp() });
    this.sendDue();
  }

  private dispatch(message: TrackedMessage): void {
    this.outbox.put(message);
    this.noteOutcome(keyOf(message), { isPending: true });
  }

  private sendDue(): void {
    if (!this.canDeliver) return;
    for (const message of this.outbox.takeDue()) this.send(message);
  }

  /** A hand-in is not kept in the seat, where it could take the room that their own work needs. */
  private noteOutcome(key: string, outcome: MessageOutcome): void {
    this.outcomes = new Map(this.outcomes).set(key, outcome);
    const unconfirmedVotes = this.outbox.items.filter((message) => message.type === "vote");
    this.seat = { ...this.seat!, unconfirmedVotes };
  }

  /** The clock keeps two tabs in order, and the count keeps one in order if the clock goes back. */
  private nextStamp(): number {
    const lastStamp = Math.max(this.now(), this.seat!.lastStamp + 1);
    this.seat = { ...this.seat!, lastStamp };
    return lastStamp;
  }
}
