/** A time that the clock showed, and how many readings in a row gave it. */
export type ClockReading = readonly [milliseconds: number, times: number];

/** The clock of a learner's code. It can repeat the readings of an earlier run of that code. */
export class Calendar {
  /** What the learner's code gets in place of the real `Date`, which marking has frozen. */
  readonly Date: DateConstructor = new Proxy(Date.bind(null), {
    construct: (_, args, kind) =>
      Reflect.construct(Date, args.length > 0 ? args : [this.read()], kind),
    apply: () => new Date(this.read()).toString(),
    get: (_, name) => name === "now" ? this.now : Reflect.get(Date, name),
    // A test may put its own `Date.now` in, which must not reach the real clock.
    set: (_, name, value) => name === "now" && Reflect.set(this, name, value),
  });
  /** The earlier readings, followed by the new ones. Undefined if none are kept. */
  readonly readings: ClockReading[] | undefined;
  wasRead = false;
  private now = (): number => this.read();
  private position = 0;
  private timesUsed = 0;
  private skipped = 0;
  private start: number | undefined;

  constructor(earlier?: readonly ClockReading[]) {
    this.readings = earlier && [...earlier];
  }

  /** A timer takes no real time, but the clock shows that it has passed. */
  skip(milliseconds: number): void {
    this.skipped += milliseconds;
  }

  /** The milliseconds since the run first read the clock, and those of any timers before that. */
  readElapsed(): number {
    return this.read() - this.start!;
  }

  private read(): number {
    const shown = this.nextReading();
    this.start ??= shown - this.skipped;
    return shown;
  }

  private nextReading(): number {
    const { readings } = this;
    this.wasRead = true;
    const now = Date.now() + this.skipped;
    if (readings === undefined) return now;
    const [current, times] = readings[this.position] ?? [];
    if (this.timesUsed === times && (this.position < readings.length - 1 || now !== current)) {
      this.position++;
      this.timesUsed = 0;
    }
    const [shown, kept] = readings[this.position] ?? [now, 0];
    readings[this.position] = [shown, Math.max(kept, ++this.timesUsed)];
    return shown;
  }
}
