import { describe, type Value } from "./value.ts";

/** A recording stops growing here. Nobody steps through more, and recursion could go on for ever. */
export const MAX_RECORDED_CALLS = 2_000;

const NO_SITE = -1;

/** One call that really happened. A recording lists them in the order in which they began. */
export interface Call {
  /** The version that ran, as in `Creature.move`. */
  readonly member: string;
  /** How many recorded calls were under way around it. */
  readonly depth: number;
  readonly site: number;
  readonly receiver: Value;
  /** Whether it ran on the same object as the call around it. */
  readonly sameObject: boolean;
  readonly args: readonly Value[];
  result?: Value;
}

/** Decides whether a call that begins outside any recorded call is recorded. */
export type Trigger = (member: string, receiver: object) => boolean;

/** What instrumented code talks to. `compiler/instrument.ts` writes the calls to it. */
export type Tracer = Readonly<
  Pick<Probe, "on" | "at" | "before" | "enter" | "open" | "gives" | "close">
>;

/** Records the calls that instrumented code reports. */
export class Probe {
  /** While this is false, instrumented code only checks it and moves on. */
  on = false;
  /** The members that ran while it was on. */
  readonly ran = new Set<string>();
  private trigger: Trigger | undefined;
  protected calls: Call[] = [];
  private receivers: object[] = [];
  private site = NO_SITE;

  /** Runs the action with the probe on, and gives the calls that the trigger chose. */
  record(trigger: Trigger | undefined, action: () => void): Call[] {
    this.calls = [];
    this.receivers = [];
    this.site = NO_SITE;
    this.trigger = trigger;
    this.on = true;
    try {
      action();
      return this.calls;
    } finally {
      this.on = false;
    }
  }

  /** Gives the calls that have been recorded so far, and goes on with an empty record. */
  takeCalls(): Call[] {
    return this.calls.splice(0);
  }

  /** Marks the call site that is about to run. The value passes through. */
  at<T>(site: number, value: T): T {
    this.site = site;
    return value;
  }

  /** Lets `at` run before an expression that has no argument or receiver to ride on. */
  before<T>(_mark: unknown, value: T): T {
    return value;
  }

  /** A member begins. Says whether to record it. The receiver of a constructor or a static is a class. */
  enter(member: string, receiver: object): boolean {
    this.ran.add(member);
    const wanted = this.receivers.length > 0 || this.trigger?.(member, receiver) === true;
    if (wanted && this.calls.length < MAX_RECORDED_CALLS) return true;
    this.site = NO_SITE;
    return false;
  }

  open(member: string, receiver: object, args: unknown[]): Call {
    const call: Call = {
      member,
      depth: this.receivers.length,
      site: this.site,
      receiver: typeof receiver === "function"
        ? {
          text: member.endsWith(".constructor") ? `a new ${receiver.name}` : receiver.name,
          className: receiver.name,
        }
        : describe(receiver),
      sameObject: receiver === this.receivers.at(-1),
      args: args.map(describe),
    };
    this.site = NO_SITE;
    this.calls.push(call);
    this.receivers.push(receiver);
    return call;
  }

  gives<T>(call: Call | undefined, result: T): T {
    if (call !== undefined) call.result = describe(result);
    return result;
  }

  close(): void {
    this.receivers.pop();
  }
}

/** Is on from the start, and keeps only the calls that are under way. */
export class StackProbe extends Probe {
  override on = true;

  get stack(): readonly Call[] {
    return this.calls;
  }

  override enter(): boolean {
    return true;
  }

  override close(): void {
    super.close();
    this.calls.pop();
  }
}
