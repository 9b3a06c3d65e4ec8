import type { Call } from "../xray/probe.ts";
import { spellOut } from "../xray/spell_out.ts";
import { describe, literalOf } from "../xray/value.ts";
import { type Failure, failureOf } from "./failure.ts";
import type { Sandbox } from "./sandbox.ts";

const MAX_RESULT_CHARACTERS = 300;

/** What a test can assert about a value. */
export interface ValueFacts {
  /** The class of an object. */
  readonly className?: string;
  /** Code that makes an equal value, if it is plain data. */
  readonly literal?: string;
}

/** What a line of the code pad gave. */
export interface BenchResult extends ValueFacts {
  readonly text: string;
}

/** What came of one line of the code pad. */
export interface BenchOutcome {
  /** In the bench's file. */
  readonly line: number;
  /** Left out for a statement, and for an expression that gives `undefined`. */
  result?: BenchResult;
  failure?: Failure;
  calls: Call[];
  printed: string[];
  /** False once chance, the clock or a typed answer has had a part in the run. */
  isRepeatable: boolean;
}

/** What the bench's file reports to, as each of its lines runs. */
export class BenchLog {
  readonly outcomes: BenchOutcome[] = [];

  constructor(private readonly sandbox: Sandbox) {}

  begin(line: number): void {
    if (this.outcomes.at(-1)?.line === line) return;
    this.settle();
    this.outcomes.push({ line, calls: [], printed: [], isRepeatable: true });
  }

  note(value: unknown): void {
    if (this.sandbox.stepper.on) return;
    // Showing the value may call its `toString`, which is no part of the line.
    this.settle();
    this.outcomes.at(-1)!.result = value === undefined ? undefined : resultOf(value);
    this.sandbox.probe.takeCalls();
  }

  fail(error: unknown): void {
    const { blame, time } = this.sandbox;
    time.throwIfOverdue();
    this.outcomes.at(-1)!.failure = failureOf(error, blame, false);
  }

  /** Files what has happened under the latest line. What came before the first line is dropped. */
  settle(): void {
    const { probe, output, isRepeatable } = this.sandbox;
    if (this.sandbox.stepper.on) return;
    const [outcome, calls, printed] = [this.outcomes.at(-1), probe.takeCalls(), output.take()];
    if (outcome === undefined) return;
    outcome.calls.push(...calls);
    outcome.printed.push(...printed);
    outcome.isRepeatable = isRepeatable;
  }
}

function resultOf(value: unknown): BenchResult {
  return { text: spellOut(value).slice(0, MAX_RESULT_CHARACTERS), ...factsOf(value) };
}

/** This runs none of the value's code. */
export function factsOf(value: unknown): ValueFacts {
  return { className: describe(value).className, literal: literalOf(value) };
}
