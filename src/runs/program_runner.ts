import { Guard } from "../compiler/guard.ts";
import { type DeclaredTest, isIgnored } from "../compiler/test_list.ts";
import type { TracedModule, TracedModules } from "../compiler/traced_modules.ts";
import type { AssertionError } from "../library/assert.ts";
import { heapOf } from "../xray/heap.ts";
import { Probe, StackProbe } from "../xray/probe.ts";
import { spellOut } from "../xray/spell_out.ts";
import { Halt, type StepKind, Stepper, variablesOf } from "../xray/stepper.ts";
import { ownFieldsOf } from "../xray/value.ts";
import { ClassRegistry } from "./class_registry.ts";
import { failureOf } from "./failure.ts";
import type { ProgramRequest, Reply, Stop, TestResult } from "./messages.ts";

const MAX_SIDE_CHARACTERS = 2_000;
/** Of a deep recursion, the picture shows only the innermost calls. */
const MAX_CALLS_SHOWN = 12;

type Stepping = NonNullable<ProgramRequest["stepping"]>;

/** Runs a learner's code once, with no world: as a program, as tests, or up to one step of either. */
export class ProgramRunner {
  private readonly guard = new Guard();

  constructor(
    private readonly modules: TracedModules,
    private readonly module: TracedModule,
    private readonly pulse: () => void,
  ) {}

  answer({ entries, runsTests, stepping }: ProgramRequest): Reply {
    this.guard.modules.entries = entries;
    if (stepping) return this.step(stepping);
    try {
      const probe = new Probe();
      this.load(probe);
      const printed = this.guard.takePrinted();
      return {
        printed,
        tests: runsTests ? this.guard.tests.map((test) => this.try(test, probe)) : undefined,
      };
    } catch (error) {
      return { failure: failureOf(error, this.guard), printed: this.guard.takePrinted() };
    }
  }

  private load(probe: Probe): void {
    const { module, guard } = this;
    guard.wind();
    ClassRegistry.traced(this.modules, probe, { module, guard });
  }

  private try(test: DeclaredTest, probe: Probe): TestResult {
    const reached = new Set<string>();
    const note = (member: string): boolean => !reached.add(member.split(".")[0]);
    let outcome: Pick<TestResult, "failure" | "sides"> = {};
    try {
      probe.record(note, () => this.call(test));
    } catch (error) {
      outcome = { failure: failureOf(error, this.guard), sides: sidesOf(error) };
    }
    const printed = this.guard.takePrinted();
    return {
      name: test.name,
      isIgnored: isIgnored(test, this.guard.tests),
      ...outcome,
      printed,
      reached: [...reached],
    };
  }

  private call(test: DeclaredTest): void {
    this.pulse();
    this.guard.wind();
    if (!isIgnored(test, this.guard.tests)) test.fn();
  }

  private step({ test, step, hiddenFields }: Stepping): Reply {
    const probe = new StackProbe();
    let stop: Stop | undefined;
    const stepper: Stepper = this.guard.stepper = new Stepper(step, (kind, error) => {
      stop = this.stopAt(kind, error, probe, new Set(hiddenFields));
    });
    const failure = untilHalted(() => {
      try {
        stepper.isCounting = test === undefined;
        this.load(probe);
        if (test === undefined) stepper.end();
        else this.stepThroughTest(test, stepper);
      } catch (error) {
        stepper.fail(error);
        return error instanceof Halt ? undefined : failureOf(error, this.guard);
      }
    });
    return step === undefined ? { itinerary: stepper.itinerary, failure } : { stop };
  }

  private stepThroughTest(place: number, stepper: Stepper): void {
    for (const earlier of this.guard.tests.slice(0, place)) {
      try {
        this.call(earlier);
      } catch {
        // It is run only for what it leaves behind for the later tests.
      }
    }
    this.guard.takePrinted();
    stepper.isCounting = true;
    this.call(this.guard.tests[place]);
  }

  private stopAt(
    kind: StepKind,
    error: unknown,
    probe: StackProbe,
    hiddenFields: ReadonlySet<string>,
  ): Stop {
    const { guard } = this;
    const [top, ...calls] = guard.stepper!.stack;
    const { file, line, title } = calls.at(-1) ?? top;
    const byFile = new Map<string, [string, unknown][]>([[top.file, []]]);
    for (const { file, name, read } of guard.variables) {
      byFile.set(file, [...byFile.get(file) ?? [], [name, read()]]);
    }
    byFile.get(top.file)!.push(...variablesOf(top));
    const statics = [...guard.declared].map(([name, { type }]) =>
      [`class ${name}`, ownFieldsOf(type as object)] as const
    );
    const heap = heapOf([
      ...[...byFile, ...statics].filter(([, entries]) => entries.length > 0),
      ...calls.slice(-MAX_CALLS_SHOWN).map((call) => [call.title, variablesOf(call)] as const),
    ], hiddenFields);
    const message = kind === "throw" ? failureOf(error, guard).message : undefined;
    return {
      kind,
      file,
      line,
      title,
      calls: [...probe.stack],
      heap,
      printed: guard.takePrinted(),
      error: message,
    };
  }
}

function untilHalted<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
}

function sidesOf(error: unknown): TestResult["sides"] {
  const sides = error instanceof Error ? (error as AssertionError).sides : undefined;
  const spell = (value: unknown): string => spellOut(value).slice(0, MAX_SIDE_CHARACTERS);
  return sides && { expected: spell(sides.expected), actual: spell(sides.actual) };
}
