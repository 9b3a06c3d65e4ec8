import { batch, untracked } from "@preact/signals";
import type { Frame } from "../core/frame.ts";
import type { Failure } from "../sandbox/failure.ts";
import type { Breakpoints } from "../xray/breakpoints.ts";
import {
  type Connection,
  historyAfter,
  type Passed,
  type Report,
  type Watch,
  type WorldRequest,
} from "./messages.ts";
import type { Command, RunSpec, TimedCommand } from "./run_spec.ts";
import { tracked } from "./tracked.ts";

const MILLISECONDS_PER_SECOND = 1_000;
/** Frames come no faster than a screen shows them. Faster runs do several ticks a frame. */
const SHORTEST_WAIT = 16;
/** After a stall the run carries on from where it was, instead of racing to catch up. */
const LONGEST_CATCH_UP = 250;
/** A picture may take this long to draw, and the run still keeps its pace. */
const SLOWEST_PICTURE = 80;
/** A single step is animated for at most this long, however slow the clock. */
const LONGEST_STEP = 450;
/** A refused command is explained for this long. */
const REFUSAL_MILLISECONDS = 8_000;

/** Hears each new report. `duration` is how long its changes should take on screen. */
export type ReportListener<Status> = (report: Report<Status>, duration: number) => void;

/** The page's handle on a run: its clock, and the latest that the engine has said. */
export class Playback<Status = unknown> {
  @tracked
  accessor report: Report<Status> | undefined;
  @tracked
  accessor failure: Failure | undefined;
  @tracked
  accessor history: readonly TimedCommand[] = [];
  @tracked
  accessor watching: Watch | undefined;
  @tracked
  accessor isPlaying = false;
  /** A multiple of `ticksPerSecond`. */
  @tracked
  accessor speed = 1;
  /** What a learner's code had logged by the tick on show. */
  @tracked
  accessor printed: readonly string[] = [];
  /** The report that the run began with. Whoever reads only this is not redrawn at every frame. */
  @tracked
  accessor opening: Report<Status> | undefined;

  /** Where the learner's code passed a breakpoint, until the run goes on. */
  @tracked
  accessor passed: Passed | undefined;

  /** Gives a player's moves since it was last asked. They go in just before the next tick. */
  takeMoves: () => readonly unknown[] = () => [];

  /** Settles when the first frame has come, or the run has failed to start. */
  readonly started: Promise<void>;

  private readonly reportListeners = new Set<ReportListener<unknown>>();
  private connection: Connection;
  private isClockRunning = false;
  private stopTick = Infinity;
  private wantedTick: number | undefined;
  private refusalTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly spec: RunSpec,
    readonly ticksPerSecond: number,
    private readonly connect: (spec: RunSpec) => Connection,
    watch?: Watch,
    /** Gives the lines of the learner's code at which the run pauses. */
    private readonly readBreakpoints?: () => Breakpoints,
  ) {
    this.watching = watch;
    this.connection = connect(spec);
    this.started = this.ask({ type: "start", spec, watch });
  }

  get frame(): Frame<Status> | undefined {
    return this.report?.frame;
  }

  get tick(): number {
    return this.frame?.tick ?? 0;
  }

  /** Where the timeline begins. A resumed game does not begin at 0. */
  get firstTick(): number {
    return this.opening?.frame.tick ?? 0;
  }

  /** Whether it has been rewound, so that the run's own present lies further on. */
  get isLookingBack(): boolean {
    return this.tick < (this.report?.horizon ?? 0) && this.frame?.isOver === false;
  }

  /** Whether there is nothing more to play: the world is over, or the run has failed. */
  get isFinished(): boolean {
    return this.frame?.isOver === true || this.failure?.isFatal === true;
  }

  /** Calls the listener for every report. Gives the function that stops it. */
  onReport(listener: ReportListener<Status>): () => void {
    this.reportListeners.add(listener as ReportListener<unknown>);
    return () => this.reportListeners.delete(listener as ReportListener<unknown>);
  }

  /** Plays on, and pauses by itself at `stopTick` if there is one. */
  play(stopTick = Infinity): void {
    if (this.isFinished) return;
    this.stopTick = stopTick;
    this.isPlaying = true;
    if (!this.isClockRunning) void this.runClock();
  }

  pause(): void {
    this.isPlaying = false;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  async step(): Promise<void> {
    this.pause();
    await this.advance(1, Math.min(LONGEST_STEP, this.tickLength));
  }

  /** Plays so many ticks as one movement on screen. It may get less far if they are slow. */
  async advance(ticks: number, duration: number): Promise<void> {
    if (this.isFinished) return;
    const commands = this.takeMoves().map((move): Command => ({ type: "play", move }));
    await this.ask({ type: "advance", ticks, commands }, duration);
  }

  /** Goes to a tick. While one seek is under way, only the latest of the next ones is kept. */
  async seek(tick: number): Promise<void> {
    const isSeeking = this.wantedTick !== undefined;
    this.wantedTick = tick;
    if (isSeeking) return;
    let reached: number | undefined;
    while (reached !== this.wantedTick) {
      reached = this.wantedTick;
      await this.ask({ type: "seek", tick: reached });
    }
    this.wantedTick = undefined;
  }

  /** Starts the same run again, without the commands given since, or with those of `history`. */
  async restart(history = this.spec.history): Promise<void> {
    if (this.failure?.isFatal) {
      this.connection.close();
      this.connection = this.connect(this.spec);
    }
    await this.ask({ type: "start", spec: { ...this.spec, history }, watch: this.watching });
  }

  /** Sends a player's move, which the world's `obey` receives. */
  async send(move: unknown): Promise<void> {
    await this.command({ type: "play", move });
  }

  /** Carries out commands with no frame between them. */
  async command(...commands: Command[]): Promise<void> {
    await this.ask({ type: "command", commands }, Math.min(LONGEST_STEP, this.tickLength));
  }

  /** Turns the X-ray on, changes what it looks at, or turns it off. */
  async watch(watch: Watch | undefined): Promise<void> {
    this.watching = watch;
    await this.ask({ type: "watch", watch });
  }

  close(): void {
    this.isPlaying = false;
    this.reportListeners.clear();
    clearTimeout(this.refusalTimer);
    this.connection.close();
  }

  private get tickLength(): number {
    return MILLISECONDS_PER_SECOND / (this.ticksPerSecond * this.speed);
  }

  private async runClock(): Promise<void> {
    this.isClockRunning = true;
    let due = performance.now();
    while (this.isPlaying) {
      const now = performance.now();
      due = Math.max(due, now - Math.min(LONGEST_CATCH_UP, this.tickLength * 2 + SLOWEST_PICTURE));
      if (now >= due) {
        const ticks = Math.min(
          Math.floor((now - due) / this.tickLength) + 1,
          this.stopTick - this.tick,
        );
        due += ticks * this.tickLength;
        await this.advance(ticks, Math.max(SHORTEST_WAIT, this.tickLength));
        if (this.tick >= this.stopTick || this.isFinished) this.pause();
      }
      // Short naps, so that a change of speed or a new Play is noticed promptly.
      due = Math.min(due, performance.now() + this.tickLength);
      const wait = Math.max(due, now + SHORTEST_WAIT) - performance.now();
      await new Promise((resolve) => setTimeout(resolve, Math.min(wait, LONGEST_CATCH_UP)));
    }
    this.isClockRunning = false;
  }

  private async ask(request: WorldRequest, duration = 0): Promise<void> {
    const watchWhenAsked = this.watching;
    const isLooking = request.type === "seek" || request.type === "watch";
    const breakpoints = isLooking ? undefined : untracked(() => this.readBreakpoints?.());
    const { report, failure, printed, passed } = await this.connection.send({
      ...request,
      breakpoints,
    });
    batch(() => {
      if (request.type !== "watch") this.passed = passed;
      this.printed = printed ?? this.printed;
      // A refusal stays readable while the clock runs on.
      const isOutdated = request.type === "start" ||
        (request.type !== "advance" && !this.failure?.isFatal);
      if (failure || isOutdated) this.showFailure(failure);
      if (failure?.isFatal || passed || report?.readout?.recording?.cause === "break") {
        this.isPlaying = false;
      }
      if (report) this.accept(report as Report<Status>, duration, watchWhenAsked);
    });
  }

  private showFailure(failure: Failure | undefined): void {
    this.failure = failure;
    clearTimeout(this.refusalTimer);
    if (failure === undefined || failure.isFatal) return;
    this.refusalTimer = setTimeout(() => this.failure = undefined, REFUSAL_MILLISECONDS);
  }

  private accept(
    report: Report<Status>,
    duration: number,
    watchWhenAsked: Watch | undefined,
  ): void {
    this.report = report;
    this.opening ??= report;
    this.history = historyAfter(this.history, report.historyChange);
    const follow = report.readout?.follow;
    if (this.watching && this.watching === watchWhenAsked && follow !== this.watching.follow) {
      this.watching = { ...this.watching, follow, inspect: undefined };
    }
    for (const listener of this.reportListeners) listener(report, duration);
  }
}
