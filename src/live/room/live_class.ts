import { ClassRecord } from "../protocol/class_record.ts";
import {
  type ClassIdentity,
  type Fact,
  isLasting,
  keyOf,
  type LastingFact,
} from "../protocol/facts.ts";
import type { PollView, StudentView } from "../protocol/messages.ts";

/** What the server knows of the class in progress, and how much of it the teacher has stored. */
export class LiveClass {
  readonly record = new ClassRecord();
  /** The number of students, without those who were removed. */
  size = 0;
  private readonly stored = new ClassRecord();
  private readonly unstored = new Map<string, LastingFact>();

  constructor(readonly identity: ClassIdentity) {}

  get unstoredFacts(): LastingFact[] {
    return [...this.unstored.values()];
  }

  /** Says whether the fact was news. */
  take(fact: Fact): boolean {
    const student = "student" in fact ? fact.student : undefined;
    const wasMember = this.isMember(student);
    if (!this.record.take(fact)) return false;
    this.size += Number(this.isMember(student)) - Number(wasMember);
    if (isLasting(fact)) this.unstored.set(keyOf(fact), fact);
    return true;
  }

  /** Returns the fact, if it was not known to be stored before. */
  noteStored(key: string, stamp: number): LastingFact | undefined {
    const fact = this.unstored.get(key);
    if (fact?.stamp !== stamp) return undefined;
    this.unstored.delete(key);
    this.stored.take(fact);
    return fact;
  }

  isStored(fact: LastingFact): boolean {
    return !this.unstored.has(keyOf(fact));
  }

  viewFor(student: string, isTeacherConnected: boolean): StudentView {
    const { lead } = this.record;
    const polls = this.record.all("poll")
      .filter(({ poll, subject }) =>
        poll === lead?.poll ||
        (subject.type === "prediction" && subject.lesson === lead?.lesson?.slug)
      )
      .map(({ poll, subject, stage }): PollView => {
        const voteIn = (round: number): string | undefined =>
          this.stored.find("vote", { poll, round, student })?.answer;
        return { id: poll, subject, stage, votes: { 1: voteIn(1), 2: voteIn(2) } };
      });
    const answeredRequest = this.record.find("help", { student })?.request;
    return { classId: this.identity.id, student, isTeacherConnected, lead, polls, answeredRequest };
  }

  private isMember(student: string | undefined): boolean {
    return student !== undefined && this.record.find("student", { student }) !== undefined &&
      !this.record.isRemoved(student);
  }
}
