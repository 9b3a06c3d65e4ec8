import { batch } from "@preact/signals";
import type {
  Connection,
  MomentRequest,
  ProgramRequest,
  Reply,
  Stop,
} from "../../../runs/messages.ts";
import { BLANK_TAPE } from "../../../runs/messages.ts";
import { tracked } from "../../../runs/tracked.ts";
import type { Failure } from "../../../sandbox/failure.ts";
import type { Breakpoints } from "../../../xray/breakpoints.ts";
import { hiddenFieldsOf } from "../../../xray/heap.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import type { Goal, Itinerary } from "../../../xray/stepper.ts";
import { connectEngine } from "../../world/engines.ts";

/** What to step through: a program, one of the tests of a file, or one moment of a world. */
export type Subject = Omit<ProgramRequest, "stepping"> | Omit<MomentRequest, "stepping">;

/**
 * Where to begin if no breakpoint is reached and nothing fails: at either end, at a line, or at the
 * first stop that passes a test. Each step is tried in turn for that, so it suits short programs.
 */
export type Opening = "start" | "end" | Breakpoints | ((stop: Stop) => boolean);

/** Goes forwards and back through code. Each step is reached by running the code again. */
export class StepThrough {
  @tracked
  accessor itinerary: Itinerary | undefined;
  @tracked
  accessor stop: Stop | undefined;
  /** The step that is wanted. `stop` follows in a moment. */
  @tracked
  accessor step = 0;
  /** Why there are no steps to show. */
  @tracked
  accessor failure: Failure | undefined;
  /** Whether the last step is a question that has no answer yet. */
  isAsking = false;
  private readonly connection: Connection;
  private subject!: Subject;
  private breakpoints: Breakpoints = {};
  private goal: Goal = { step: 0 };
  private isBusy = false;

  constructor(program: GuestProgram, readonly hierarchy: Hierarchy) {
    this.connection = connectEngine({ program });
  }

  /** The next step that is at a breakpoint. */
  get nextBreak(): number | undefined {
    return this.itinerary?.breaks.find((step) => step > this.step);
  }

  /** Makes the itinerary, or makes it again after an answer or a change of breakpoints. */
  async survey(subject: Subject, breakpoints: Breakpoints, opening: Opening): Promise<void> {
    const lines = typeof opening === "object" ? opening : {};
    this.subject = subject;
    this.breakpoints = Object.keys(lines).length > 0 ? lines : breakpoints;
    const { itinerary, failure, question, clockReadings } = await this.ask(undefined);
    if (subject !== this.subject) return;
    if (subject.type === "program" && clockReadings) {
      this.subject = { ...subject, tape: { ...BLANK_TAPE, ...subject.tape, clockReadings } };
    }
    const isFirst = this.itinerary === undefined;
    // An answer lets the program run on, as far as its next breakpoint.
    const wasAtQuestion = this.isAsking && this.step === this.itinerary!.steps - 1;
    this.isAsking = question !== undefined;
    this.itinerary = itinerary;
    if (!itinerary?.steps) return void (this.failure = failure);
    if (isFirst) await this.goTo(await this.openingStep(opening, failure !== undefined));
    else {await this.goTo(
        (wasAtQuestion && itinerary.breaks.find((it) => it >= this.step)) || this.step,
      );}
  }

  /** Goes to the next step that is not inside a call made from here. */
  stepOver(): Promise<void> {
    return this.goTo(this.step + 1, this.stop?.depth);
  }

  /** Goes to the next step after the present call has ended. */
  stepOut(): Promise<void> {
    return this.goTo(this.step + 1, (this.stop?.depth ?? 0) - 1);
  }

  /** While one step is being fetched, only the latest of the next ones is kept. */
  async goTo(step: number, depth?: number): Promise<void> {
    this.step = Math.max(0, Math.min(step, (this.itinerary?.steps ?? 1) - 1));
    this.goal = { step: this.step, depth };
    if (this.isBusy) return;
    this.isBusy = true;
    let reached: Goal | undefined;
    while (reached !== this.goal) {
      reached = this.goal;
      const { stop, failure } = await this.ask(reached);
      batch(() => {
        this.stop = stop ?? this.stop;
        this.failure = failure;
        if (stop && reached === this.goal) this.step = stop.step;
      });
    }
    this.isBusy = false;
  }

  close(): void {
    this.connection.close();
  }

  private async openingStep(opening: Opening, hasFailed: boolean): Promise<number> {
    const { steps, breaks, thrownAt = 0 } = this.itinerary!;
    if (breaks.length > 0) return breaks[0];
    if (hasFailed) return thrownAt;
    for (let step = 0; typeof opening === "function" && step < steps; step++) {
      const { stop } = await this.ask({ step });
      if (stop && opening(stop)) return step;
    }
    const asksBeforeABreak = this.isAsking && Object.keys(this.breakpoints).length > 0;
    return opening === "end" || asksBeforeABreak ? steps - 1 : 0;
  }

  private ask(goal: Goal | undefined): Promise<Reply> {
    const { subject, breakpoints, hierarchy } = this;
    const stepping = { goal, breakpoints, hiddenFields: hiddenFieldsOf(hierarchy) };
    const isPatient = subject.type === "program";
    return this.connection.send({ ...subject, ...isPatient && { isPatient }, stepping });
  }
}
