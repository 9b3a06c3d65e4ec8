import { tidyCode } from "../protocol/codes.ts";
import { isSameName } from "../protocol/fields.ts";
import { MAX_STUDENTS, MAX_WRONG_CODES_A_MINUTE } from "../protocol/limits.ts";
import type { Hello } from "../protocol/messages.ts";
import { RateLimit } from "./rate_limit.ts";
import type { LiveClass } from "./live_class.ts";

const MINUTE = 60_000;
/** Past this many addresses, those with no recent wrong code are forgotten. */
const MOST_ADDRESSES = 1_000;

export const ENDED = "That class has ended. To join the next one, type its code.";
export const REMOVED = "Your teacher has removed you from this class.";

/** Who is asking to come in. */
export interface Caller {
  readonly hello: Hello;
  readonly student: string;
  readonly address: string;
}

/** Decides who may join a class. */
export class Door {
  private readonly guesses = new Map<string, RateLimit>();

  /** Why the caller may not come in, or undefined if they may. */
  obstacleTo(
    { hello, student, address }: Caller,
    { identity, record, size }: LiveClass,
    now: number,
  ): string | undefined {
    if (hello.classId !== undefined && hello.classId !== identity.id) return ENDED;
    // A student who has joined comes back with no code, even if the class is locked. To take
    // another name, they must be let in like a newcomer.
    const known = record.find("student", { student });
    if (known && (hello.classId !== undefined || isSameName(known.name, hello.name))) {
      return record.isRemoved(student) ? REMOVED : undefined;
    }
    const guesses = this.guessesFrom(address, now);
    if (!guesses.has(1, now)) {
      return "There were too many wrong codes. Wait a minute and try again.";
    }
    if (tidyCode(hello.code) !== identity.code) {
      guesses.spend(1, now);
      return "That is not the code of this class. Look at the projector again.";
    }
    if (record.isLocked) return "Your teacher has locked this class. Ask them to unlock it.";
    if (size >= MAX_STUDENTS) return `This class is full. The limit is ${MAX_STUDENTS} students.`;
  }

  private guessesFrom(address: string, now: number): RateLimit {
    if (this.guesses.size > MOST_ADDRESSES) {
      for (const [known, guesses] of this.guesses) {
        if (guesses.has(MAX_WRONG_CODES_A_MINUTE, now)) this.guesses.delete(known);
      }
    }
    if (!this.guesses.has(address)) {
      const rate = MAX_WRONG_CODES_A_MINUTE / MINUTE;
      this.guesses.set(address, new RateLimit(MAX_WRONG_CODES_A_MINUTE, rate));
    }
    return this.guesses.get(address)!;
  }
}
