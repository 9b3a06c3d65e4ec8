import type { Connection, ProgramRequest, Reply, Stop } from "../../../runs/messages.ts";
import { tracked } from "../../../runs/tracked.ts";
import type { Failure } from "../../../sandbox/failure.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import type { Itinerary } from "../../../xray/stepper.ts";
import { connectEngine } from "../../world/engines.ts";

/** What to step through: a program, or one of the tests of a file. */
export type Subject = Pick<ProgramRequest, "entries"> & {
  readonly test?: number;
  /** Opens at the first stop that passes this test, instead of at the start. For short programs. */
  readonly opensAt?: (stop: Stop) => boolean;
};

/** Goes forwards and back through a program. Each step is reached by running it again from the start. */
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
  private readonly connection: Connection;
  private readonly hiddenFields: readonly string[];
  private isBusy = false;

  constructor(
    program: GuestProgram,
    private readonly subject: Subject,
    readonly hierarchy: Hierarchy,
  ) {
    this.connection = connectEngine({ program });
    this.hiddenFields = hierarchy.classes.flatMap(({ members }) => members)
      .filter(({ kind, owner, name }) => kind === "field" && hierarchy.isHiddenMember(owner, name))
      .map(({ id }) => id);
    void this.ask(undefined).then(async ({ itinerary, failure }) => {
      this.itinerary = itinerary;
      if (!itinerary?.steps) this.failure = failure;
      else void this.goTo(failure ? itinerary.thrownAt ?? 0 : await this.openingStep(itinerary));
    });
  }

  /** While one step is being fetched, only the latest of the next ones is kept. */
  async goTo(step: number): Promise<void> {
    this.step = Math.max(0, Math.min(step, (this.itinerary?.steps ?? 1) - 1));
    if (this.isBusy) return;
    this.isBusy = true;
    let reached: number | undefined;
    while (reached !== this.step) {
      reached = this.step;
      const { stop, failure } = await this.ask(reached);
      this.stop = stop ?? this.stop;
      this.failure = failure;
    }
    this.isBusy = false;
  }

  close(): void {
    this.connection.close();
  }

  private async openingStep({ steps }: Itinerary): Promise<number> {
    const { opensAt } = this.subject;
    for (let step = 0; opensAt && step < steps; step++) {
      const { stop } = await this.ask(step);
      if (stop && opensAt(stop)) return step;
    }
    return 0;
  }

  private ask(step: number | undefined): Promise<Reply> {
    const { subject: { entries, test }, hiddenFields } = this;
    return this.connection.send({
      type: "program",
      entries,
      stepping: { test, step, hiddenFields },
    });
  }
}
