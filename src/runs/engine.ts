import type { Actor } from "../core/actor.ts";
import { withCommas } from "../core/with_commas.ts";
import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import type { Pulse } from "../sandbox/channel/serve.ts";
import { type Failure, failureOf } from "../sandbox/failure.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import type { Breakpoints } from "../xray/breakpoints.ts";
import { ClassRegistry } from "./class_registry.ts";
import { BEING_SHOWN, luckAt } from "./luck.ts";
import type {
  HistoryChange,
  Passed,
  Reply,
  Report,
  Request,
  Watch,
  WorldRequest,
} from "./messages.ts";
import { MomentStepper } from "./moment_stepper.ts";
import { ProgramRunner } from "./program_runner.ts";
import { Run, type Supervisor } from "./run.ts";
import type { Command, RunSpec, TimedCommand } from "./run_spec.ts";
import { Transcript } from "./transcript.ts";
import { Watcher } from "./watcher.ts";
import { loadForAWorld, refuseToAsk } from "./world_program.ts";

/** An advance that takes longer than this reports how far it got, so that Pause stays prompt. */
const ADVANCE_MILLISECONDS = 40;
/** `CrowdLimit` counts what a learner's own lines add. This also catches what they set off in ours. */
const MAX_GUEST_POPULATION = 20_000;

/** Answers requests about one run. It is the same in a worker, in the sandbox and in a test. */
export class Engine {
  private run!: Run;
  /** Undefined while the run uses the plain classes. */
  private sandbox: Sandbox | undefined;
  private watcher: Watcher | undefined;
  private transcript = new Transcript();
  /** The moment that the run is at, or that it failed to reach. */
  private moment = 0;
  private seed = 0;
  private isStarting = false;
  /** Why there is no run. It answers every request until another start succeeds. */
  private startFailure: Failure | undefined;
  private breakpoints: Breakpoints | undefined;
  /** The first breakpoint that the present request has passed. */
  private passed: Passed | undefined;
  private momentStepper: MomentStepper | undefined;
  private reportedPrinted: readonly string[] | undefined;
  private reportedHistory: readonly TimedCommand[] = [];

  /** `pulse` is called between pieces of work, to show that a long request is getting on. */
  constructor(
    private readonly modules: TracedModules,
    private readonly guest?: TracedGuest,
    private readonly pulse: Pulse = () => {},
  ) {}

  /** Everyone in the world now, for checks that look inside them. */
  get population(): Actor[] {
    return this.run.world.population;
  }

  answer(request: Request): Reply {
    if (request.type === "program" || request.type === "test") {
      return new ProgramRunner(this.modules, this.guest!, this.pulse).answer(request);
    }
    if (request.type === "moment") {
      this.momentStepper ??= new MomentStepper(this.modules, this.guest!, this.pulse);
      return this.momentStepper.answer(request);
    }
    if (request.type === "start") this.startFailure = undefined;
    if (this.startFailure) return { failure: this.startFailure };
    [this.breakpoints, this.passed] = [request.breakpoints, undefined];
    try {
      const report = this.report(this.obey(request));
      return { report, passed: this.passed, printed: this.printedIfChanged() };
    } catch (error) {
      const failure = failureOf(error, this.sandbox?.blame, request.type !== "command");
      if (request.type === "start") this.startFailure = failure;
      return { failure, passed: this.passed, printed: this.printedIfChanged() };
    }
  }

  /** Says whether the world jumped in time. */
  private obey(request: WorldRequest): boolean {
    switch (request.type) {
      case "start":
        this.start(request.spec, request.watch);
        return true;
      case "advance":
        for (const command of request.commands ?? []) this.perform(command);
        this.advance(request.ticks);
        return false;
      case "seek":
        this.seek(request.tick);
        return true;
      case "command":
        for (const command of request.commands) this.perform(command);
        return false;
      case "watch":
        this.watch(request.watch);
        return true;
    }
  }

  private start(spec: RunSpec, watch: Watch | undefined): void {
    // The plain classes are faster, so they serve until something needs the instrumented copy.
    const needsCopy = watch !== undefined || this.guest !== undefined || spec.without !== undefined;
    const { modules, guest, pulse } = this;
    const options = { pulse, keyboard: refuseToAsk };
    const sandbox = this.sandbox = needsCopy ? new Sandbox(modules, guest, options) : undefined;
    const load = (): ClassRegistry =>
      sandbox ? loadForAWorld(sandbox, spec.without) : new ClassRegistry();
    this.seed = spec.seed;
    this.transcript = new Transcript();
    this.isStarting = true;
    this.run = new Run(spec, load, this.supervise);
    this.isStarting = false;
    this.watcher = watch && new Watcher(this.run, sandbox!.probe, watch);
  }

  private advance(ticks: number): void {
    const deadline = performance.now() + ADVANCE_MILLISECONDS;
    for (let left = ticks; left > 0 && !this.run.world.isOver && !this.passed; left--) {
      const isLast = left === 1 || performance.now() > deadline;
      if (this.watcher === undefined) this.run.step();
      else if (this.watcher.step(isLast)) return;
      if (this.guest) this.limitPopulation();
      if (isLast) return;
    }
  }

  private seek(tick: number): void {
    (this.watcher ?? this.run).seek(tick);
  }

  private perform(command: Command): void {
    (this.watcher ?? this.run).perform(command);
    this.transcript.forgetAfter(this.run.moment);
  }

  /** Gives a learner's code its time limit and its random numbers, and files what it logs under its moment. */
  private readonly supervise: Supervisor = (moment, work) => {
    if (this.guest === undefined) return work();
    this.moment = moment;
    const sandbox = this.sandbox!;
    sandbox.beginWork();
    sandbox.random = luckAt(this.seed, moment);
    sandbox.breakpoints.watch(this.breakpoints);
    const tick = this.isStarting ? 0 : this.run.tick;
    try {
      return work();
    } finally {
      if (sandbox.breakpoints.wasPassed) this.passed ??= { moment, tick };
      this.transcript.record(moment, sandbox.output.take());
    }
  };

  private printedIfChanged(): readonly string[] | undefined {
    if (this.guest === undefined) return undefined;
    const printed = this.transcript.upTo(this.moment);
    const before = this.reportedPrinted;
    this.reportedPrinted = printed;
    const isSame = printed.length === before?.length &&
      printed.every((it, at) => it === before[at]);
    return isSame ? undefined : printed;
  }

  private watch(watch: Watch | undefined): void {
    const { spec, history, horizon, tick } = this.run;
    const followed = this.watcher?.watch.follow;
    if (watch !== undefined && this.sandbox === undefined) {
      this.start({ ...spec, history }, watch);
      this.run.horizon = horizon;
    }
    this.watcher = watch && new Watcher(this.run, this.sandbox!.probe, watch);
    if (this.run.tick !== tick || (watch !== undefined && watch.follow !== followed)) {
      this.seek(tick);
    }
  }

  private limitPopulation(): void {
    if (this.run.world.engineRecord.actorCount <= MAX_GUEST_POPULATION) return;
    const limit = withCommas(MAX_GUEST_POPULATION);
    throw new Error(
      `There are more than ${limit} actors. Does something add new ones without end?`,
    );
  }

  private report(jumped: boolean): Report {
    const { world, registry, spec, history, horizon, isAltered, moment } = this.run;
    const frame = this.supervise(moment + BEING_SHOWN, () => world.frame());
    const historyChange = changeBetween(this.reportedHistory, history);
    this.reportedHistory = history;
    return {
      frame: jumped ? { ...frame, events: [] } : frame,
      jumped,
      horizon,
      isAltered,
      kinds: registry.kindsFor(spec.world).map(({ name }) => name),
      guests: this.guest ? registry.guestLineages : {},
      historyChange,
      readout: this.watcher?.takeReadout(),
    };
  }
}

function changeBetween(
  before: readonly TimedCommand[],
  now: readonly TimedCommand[],
): HistoryChange | undefined {
  if (before === now) return undefined;
  let kept = 0;
  while (kept < now.length && now[kept] === before[kept]) kept++;
  return { kept, added: now.slice(kept) };
}
