import { tracked } from "../../runs/tracked.ts";
import { ClassRecord } from "../protocol/class_record.ts";
import {
  type ClassIdentity,
  isLasting,
  keyOf,
  type LastingFact,
  type Unstamped,
} from "../protocol/facts.ts";
import type { FromTeacher, IncomingHandIn, Invitation, ToTeacher } from "../protocol/messages.ts";
import { Outbox } from "../protocol/outbox.ts";
import { Link } from "./link.ts";

export interface StoredClass {
  readonly identity: ClassIdentity;
  readonly facts: readonly LastingFact[];
}

/** The teacher's browser, as the place where a class is stored. */
export interface Archive {
  /** The class that was run last in this browser. */
  latest(): StoredClass | undefined;
  /** Whether the teacher has deleted that class, on any page. */
  isDeleted?(identity: ClassIdentity): boolean;
  /** Adds to what is stored of that class. Says whether the browser has really stored it. */
  store(stored: StoredClass): Promise<boolean>;
  /** Puts a hand-in on the marking page. Throws the reason if it is not stored there. */
  storeHandIn(handIn: IncomingHandIn): Promise<void>;
}

type News = Extract<ToTeacher, { type: "news" }>;

/** A teacher's end of a live class. With no socket and no archive, it still holds a show of hands. */
export class TeacherLink extends Link<ToTeacher, FromTeacher> {
  @tracked
  accessor identity: ClassIdentity | undefined;
  @tracked
  accessor invitation: Invitation | undefined;
  isVisible = true;
  /** Add this to the time here, to get the time on the server's clock. */
  clockGap = 0;
  private copy = new ClassRecord();
  /** The record changes in place, so each change wraps it in a new object for the screens to notice. */
  @tracked
  private accessor latest = { record: this.copy };
  /** Every message carries all that is not confirmed, so nothing waits. */
  private readonly outbox = new Outbox<LastingFact>(() => 0);
  private lastStoring: Promise<unknown> = Promise.resolve();
  private nextStoring: Promise<boolean> | undefined;

  constructor(private readonly archive: Archive | undefined, now: () => number) {
    super(now);
    this.recall();
  }

  /** Whoever reads this is told of each change. */
  get record(): ClassRecord {
    return this.latest.record;
  }

  /** The fact takes effect on this page at once, whether or not the server can be reached. */
  state(fact: Unstamped<LastingFact>): void {
    this.publish(this.copy.stamped(fact, this.now()) as LastingFact);
  }

  /** The same, for a fact that holds only if no page has ever said anything else. */
  assume(fact: Unstamped<LastingFact>): void {
    this.publish({ ...fact, stamp: 0 });
  }

  /** The server sends the students away, and begins another class. */
  endClass(): void {
    if (this.identity) this.send({ type: "end", classId: this.identity.id });
  }

  /** If the server has the class too, it is ended as soon as the server tells of it. */
  dropDeletedClass(): void {
    if (this.identity === undefined || !this.archive?.isDeleted?.(this.identity)) return;
    this.isConnected = false;
    this.enter(undefined);
  }

  override beat(): void {
    this.dropDeletedClass();
    const { identity, isVisible } = this;
    this.send({ type: "facts", identity, facts: this.outbox.takeDue(), isVisible });
  }

  /** The server may have been restarted, so it is told everything, and what it told is forgotten. */
  protected override onOpened(): void {
    this.recall();
    this.copy = new ClassRecord(this.archive ? this.copy.lastingFacts : this.outbox.items);
    for (const fact of this.copy.lastingFacts) this.outbox.put(fact);
    this.noteChange();
  }

  protected override onMessage(message: ToTeacher): void {
    if (message.type === "news") void this.takeNews(message);
    else if (message.type === "hand-in") void this.takeHandIn(message);
  }

  private noteChange(): void {
    this.latest = { record: this.copy };
  }

  private publish(fact: LastingFact): void {
    if (!this.copy.take(fact)) return;
    this.outbox.put(fact);
    this.noteChange();
    void this.store();
    this.beat();
  }

  /** Another tab may have stored more than this one has heard. */
  private recall(): void {
    const stored = this.archive?.latest();
    if (stored === undefined || stored.identity.began < (this.identity?.began ?? 0)) return;
    this.enter(stored.identity);
    for (const fact of stored.facts) this.copy.take(fact);
  }

  private enter(identity: ClassIdentity | undefined): void {
    if (identity?.id === this.identity?.id) return;
    this.identity = identity;
    this.copy = new ClassRecord();
    this.outbox.clear();
    this.noteChange();
  }

  private async takeNews({ identity, invitation, facts, isKeeper, now }: News): Promise<void> {
    if (this.isConnected && identity.began < this.identity!.began) return;
    if (this.archive?.isDeleted?.(identity)) {
      return this.send({ type: "end", classId: identity.id });
    }
    const isNewClass = identity.id !== this.identity?.id;
    this.enter(identity);
    if (!this.isConnected) this.invitation = invitation;
    this.isConnected = true;
    this.refusal = undefined;
    this.clockGap = now - this.now();
    if (facts.filter((fact) => this.copy.take(fact)).length > 0) this.noteChange();
    for (const fact of facts) this.outbox.confirm(keyOf(fact), fact.stamp);
    const mustStore = isKeeper && (isNewClass || facts.some(isLasting));
    const areStored = mustStore ? await this.store() : isKeeper;
    if (facts.length === 0) return;
    const stamps = facts.map((fact): [string, number] => [keyOf(fact), fact.stamp]);
    this.send({ type: "heard", classId: identity.id, stamps, areStored });
  }

  private async takeHandIn(handIn: IncomingHandIn): Promise<void> {
    const { student, name, task, stamp } = handIn;
    const problem = await this.archive!.storeHandIn(handIn)
      .then(() => undefined, (error: Error) => error.message);
    this.send({ type: "hand-in answer", student, name, task, stamp, problem });
  }

  /** All the changes that come during one write share the next. */
  private store(): Promise<boolean> {
    this.nextStoring ??= this.lastStoring.then(() => {
      const { archive, identity } = this;
      this.nextStoring = undefined;
      return archive && identity
        ? archive.store({ identity, facts: this.copy.lastingFacts })
        : false;
    }).catch(() => false);
    return this.lastStoring = this.nextStoring;
  }
}
