import type { ClassRecord } from "./protocol/class_record.ts";
import { tagOf } from "./protocol/codes.ts";
import type { FactOf } from "./protocol/facts.ts";
import { type Effort, isSameName, type SentCode } from "./protocol/fields.ts";

/** One student, as the teacher sees them. The lengths of time are in milliseconds. */
export interface Attendee {
  readonly student: string;
  readonly name: string;
  /** Given only if another student has the same name. */
  readonly tag?: string;
  /** They are listed only so that the teacher can take their votes out. */
  readonly hasLeft: boolean;
  readonly isConnected: boolean;
  readonly path?: string;
  readonly effort?: Effort;
  readonly stuckFor?: number;
  readonly help?: { readonly request: number; readonly waitedFor: number };
  readonly sentCode?: SentCode;
  readonly hasHandedIn: boolean;
}

export interface CommonFailure {
  readonly task: string;
  readonly check: string;
  /** The number of students for whom it fails. */
  readonly count: number;
}

/**
 * Those who have asked for help come first, then those who are stuck, the longest wait first, and
 * then the rest by name. Those who have voted and left come last. `now` is on the server's clock.
 */
export function attendanceOf(record: ClassRecord, now: number): Attendee[] {
  const students = [...record.students, ...votersWhoLeft(record)];
  const byName = Map.groupBy(students, ({ name }) => name.toLowerCase());
  const handIns = Map.groupBy(record.all("hand-in"), ({ student }) => student);
  const attendees = students.map(({ student, name, hasLeft = false }): Attendee => {
    const known = {
      student,
      name,
      hasLeft,
      tag: byName.get(name.toLowerCase())!.length > 1 ? tagOf(student) : undefined,
      hasHandedIn: handIns.get(student)?.some((it) => isSameName(it.name, name)) ?? false,
    };
    if (hasLeft) return { ...known, isConnected: false };
    const { isConnected = false, status, clockGap = 0 } = record.find("presence", { student }) ??
      {};
    const { path, effort, helpSince } = status ?? {};
    const ageOf = (time: number): number => Math.max(0, now - time - clockGap);
    const isWaiting = helpSince !== undefined &&
      helpSince !== record.find("help", { student })?.request;
    // Somebody else may have sent it from the same browser.
    const sent = record.find("sent code", { student });
    return {
      ...known,
      isConnected,
      path,
      effort,
      stuckFor: effort?.stuckSince === undefined ? undefined : ageOf(effort.stuckSince),
      help: isWaiting ? { request: helpSince, waitedFor: ageOf(helpSince) } : undefined,
      sentCode: sent && isSameName(sent.name, name) ? sent.code : undefined,
    };
  });
  return attendees.sort((a, b) =>
    Number(a.hasLeft) - Number(b.hasLeft) ||
    (b.help?.waitedFor ?? -1) - (a.help?.waitedFor ?? -1) ||
    (b.stuckFor ?? -1) - (a.stuckFor ?? -1) || a.name.localeCompare(b.name)
  );
}

function votersWhoLeft(record: ClassRecord): FactOf<"student">[] {
  const voters = new Set(record.all("vote").map(({ student }) => student));
  return record.all("student").filter(({ student, hasLeft }) =>
    hasLeft && voters.has(student) && !record.isRemoved(student)
  );
}

/** The checks that fail for more than one student, the commonest first. */
export function commonFailures(attendees: readonly Attendee[]): CommonFailure[] {
  const failures = attendees.flatMap(({ effort }) =>
    [...new Set(effort?.lastRun?.failing)].map((check) => ({ task: effort!.task, check }))
  );
  return [...Map.groupBy(failures, (failure) => JSON.stringify(failure)).values()]
    .map((same) => ({ ...same[0], count: same.length }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count);
}
