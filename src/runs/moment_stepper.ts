import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { failureOf } from "../sandbox/failure.ts";
import { PATIENT_CLOCK } from "../sandbox/limits/time_limit.ts";
import type { LoadedProgram } from "../sandbox/loaded_program.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { StackProbe } from "../xray/probe.ts";
import type { Walk } from "../xray/stepper.ts";
import type { ClassRegistry } from "./class_registry.ts";
import { BEING_SHOWN, luckAt } from "./luck.ts";
import type { MomentRequest, Reply, Stop } from "./messages.ts";
import { Run, type Supervisor } from "./run.ts";
import { stopOf } from "./stop.ts";
import { loadForAWorld, refuseToAsk } from "./world_program.ts";

/**
 * Steps through one moment of a world: a tick, a command, its making or its showing. It plays that
 * moment again in a run of its own, so the run that is on the screen cannot be changed by it.
 */
export class MomentStepper {
  private readonly probe = new StackProbe();
  private readonly sandbox: Sandbox;
  /** It is kept from step to step for the sake of its checkpoints. */
  private run: Run | undefined;
  private program: LoadedProgram | undefined;
  private wanted!: { readonly moment: number; readonly seed: number; readonly walk: Walk };

  constructor(modules: TracedModules, guest: TracedGuest, pulse: () => void) {
    const options = { probe: this.probe, pulse, clock: PATIENT_CLOCK, keyboard: refuseToAsk };
    this.sandbox = new Sandbox(modules, guest, options);
  }

  answer(request: MomentRequest): Reply {
    const { goal, breakpoints, hiddenFields } = request.stepping;
    const { probe, sandbox: { stepper, blame } } = this;
    let stop: Stop | undefined;
    const walk: Walk = {
      goal,
      breakpoints,
      onArrival: (kind, error) =>
        stop = stopOf({ kind, error, program: this.program!, probe }, new Set(hiddenFields)),
      onFinish: () => probe.on = false,
    };
    this.wanted = { moment: request.passed.moment, seed: request.spec.seed, walk };
    let failure: Reply["failure"];
    try {
      this.playAgain(request);
    } catch (error) {
      failure = failureOf(error, blame);
    }
    return goal === undefined ? { itinerary: stepper.itinerary, failure } : { stop };
  }

  private playAgain({ spec, passed: { moment, tick } }: MomentRequest): void {
    const hasSamePast = JSON.stringify(spec.history) === JSON.stringify(this.run?.history);
    if (this.run && hasSamePast && tick > 0) this.run.rewind(tick - 1);
    else {
      this.run = undefined;
      this.run = new Run(spec, () => this.load(spec.without), this.supervise);
    }
    const { run } = this;
    while (run.moment < Math.floor(moment) && !run.world.isOver) run.step();
    if (moment % 1 === BEING_SHOWN) this.supervise(moment, () => run.world.frame());
  }

  private load(without: string | undefined): ClassRegistry {
    return loadForAWorld(this.sandbox, without, (program) => this.program = program);
  }

  private readonly supervise: Supervisor = (moment, work) => {
    const { sandbox, probe, wanted } = this;
    sandbox.beginWork();
    sandbox.random = luckAt(wanted.seed, moment);
    sandbox.output.take();
    probe.on = moment === wanted.moment;
    if (!probe.on) return work();
    sandbox.stepper.begin(wanted.walk);
    try {
      const result = work();
      sandbox.stepper.end();
      return result;
    } finally {
      sandbox.stepper.on = false;
    }
  };
}
