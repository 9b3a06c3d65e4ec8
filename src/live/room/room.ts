import { newCode, newId } from "../protocol/codes.ts";
import { type ClassIdentity, type Fact, type Unstamped } from "../protocol/facts.ts";
import { MAX_CLASS_HOURS } from "../protocol/limits.ts";
import type { Invitation } from "../protocol/messages.ts";
import { Door, ENDED, REMOVED } from "./door.ts";
import { LiveClass } from "./live_class.ts";
import type { Member } from "./member.ts";
import type { TeacherConnection } from "./teacher_connection.ts";

const HOUR = 3_600_000;
/** The facts that change every student's view. */
const SEEN_BY_ALL: readonly Fact["type"][] = ["lead", "working alone", "poll"];

/** What a room needs from the world outside. */
export interface Surroundings {
  now(): number;
  /** Calls back in a moment, so that what happens meanwhile is sent in one message. */
  soon(callback: () => void): void;
  invitation(): Invitation;
}

/**
 * The server's side of a live class. It keeps everything in memory. One of the teacher's pages, the
 * keeper, stores the class, and brings it back after a restart.
 */
export class Room {
  /** Undefined until a page of the teacher's has connected. */
  current: LiveClass | undefined;
  keeper: TeacherConnection | undefined;
  readonly door = new Door();
  /** The students who have connected since the class was opened, by their IDs. */
  readonly members = new Map<string, Member>();
  private readonly teachers = new Set<TeacherConnection>();
  private haveViewsChanged = false;
  private isSendingSoon = false;

  constructor(readonly surroundings: Surroundings) {}

  get now(): number {
    return this.surroundings.now();
  }

  /** Carries on with the class that the teacher's page remembers, unless a later one is open. */
  resume(remembered: ClassIdentity | undefined): void {
    const isRecent = remembered && this.now - remembered.began < MAX_CLASS_HOURS * HOUR;
    if (isRecent && remembered.began > (this.current?.identity.began ?? 0)) this.open(remembered);
    else if (this.current === undefined) this.beginClass(remembered);
  }

  /** A page knows the later of two classes by the time that it began. */
  beginClass(previous: ClassIdentity | undefined): void {
    const began = Math.max(this.now, (previous?.began ?? 0) + 1);
    this.open({ id: newId(), code: newCode(), began });
  }

  /** Adds a fact of the server's own. */
  state(fact: Unstamped<Fact>): void {
    this.take(this.current!.record.stamped(fact, this.now));
  }

  take(fact: Fact): void {
    if (!this.current!.take(fact)) return;
    for (const teacher of this.teachers) teacher.outbox.put(fact);
    if (fact.type === "removal" && fact.isRemoved) this.members.get(fact.student)?.dismiss(REMOVED);
    if (fact.type === "help") this.members.get(fact.student)?.sendView();
    if (SEEN_BY_ALL.includes(fact.type)) this.haveViewsChanged = true;
    this.sendSoon();
  }

  /** The keeper has stored a fact. Only now is a student told that their vote counts. */
  noteStored(key: string, stamp: number): void {
    const fact = this.current!.noteStored(key, stamp);
    if (fact?.type === "vote") this.members.get(fact.student)?.confirmVote(fact);
  }

  addTeacher(teacher: TeacherConnection): void {
    if (!this.teachers.has(teacher)) {
      this.teachers.add(teacher);
      for (const fact of this.current!.record.facts) teacher.outbox.put(fact);
    }
    this.chooseKeeper();
  }

  removeTeacher(teacher: TeacherConnection): void {
    this.teachers.delete(teacher);
    this.chooseKeeper();
  }

  sendSoon(): void {
    if (this.isSendingSoon) return;
    this.isSendingSoon = true;
    this.surroundings.soon(() => {
      this.isSendingSoon = false;
      for (const teacher of this.teachers) teacher.sendNews();
      if (this.haveViewsChanged) this.members.forEach((member) => member.sendView());
      this.haveViewsChanged = false;
    });
  }

  private open(identity: ClassIdentity): void {
    for (const member of this.members.values()) member.dismiss(ENDED);
    this.members.clear();
    this.current = new LiveClass(identity);
    for (const teacher of this.teachers) teacher.startAfresh();
    this.sendSoon();
  }

  /** A browser may freeze a page that is out of sight, so a visible page is preferred. */
  private chooseKeeper(): void {
    const able = [...this.teachers].filter(({ canStore }) => canStore);
    const visible = able.filter(({ isVisible }) => isVisible);
    const best = visible.length > 0 ? visible : able;
    if (best.some((teacher) => teacher === this.keeper) || best[0] === this.keeper) return;
    this.keeper = best[0];
    for (const fact of this.current!.unstoredFacts) this.keeper?.outbox.put(fact);
    this.haveViewsChanged = true;
    this.sendSoon();
  }
}
