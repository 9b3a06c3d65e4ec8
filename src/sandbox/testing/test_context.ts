import type { WaitingGlobals } from "../waiting/event_loop.ts";
import { testFrom } from "./test_list.ts";

const AWAIT_IT = "Write await before t.step.";

/** How one `t.step` ended. */
export interface StepOutcome {
  /** After the names of the steps around it, as in `a list › is empty`. */
  readonly name: string;
  state: "running" | "passed" | "failed" | "ignored";
  error?: unknown;
}

/** The `t` that a test or a step is given. */
export class TestContext {
  private latest: StepOutcome | undefined;

  /** Every step of the whole test goes into `steps`, in the order in which they begin. */
  constructor(
    readonly name: string,
    private readonly steps: StepOutcome[],
    private readonly waiting: WaitingGlobals,
    private readonly path: readonly string[] = [],
  ) {}

  /** Runs a part of the test, and says whether it passed. The test goes on either way. */
  readonly step = (...parts: unknown[]): Promise<boolean> => {
    const { name, fn, ignore } = testFrom(parts);
    const { steps, waiting } = this;
    const { Promise, setTimeout } = waiting;
    const path = [...this.path, name];
    const outcome: StepOutcome = { name: path.join(" › "), state: ignore ? "ignored" : "running" };
    const position = steps.push(outcome);
    if (ignore) return Promise.resolve(false);
    // As in Deno, even a quick step ends too late for a test that does not wait for it.
    const finish = (ending: Partial<StepOutcome>): Promise<boolean> =>
      new Promise<void>((resolve) => setTimeout(() => resolve())).then(() =>
        Object.assign(outcome, ending).state === "passed" &&
        steps.slice(position).every(({ state }) => state !== "failed")
      );
    const isTooEarly = this.latest?.state === "running";
    this.latest = outcome;
    return new Promise((resolve) => {
      if (isTooEarly) {
        throw new Error(`The step “${name}” began before the last one had ended. ${AWAIT_IT}`);
      }
      resolve(fn(new TestContext(name, steps, waiting, path)));
    })
      .then(() => finish({ state: "passed" }), (error) => finish({ state: "failed", error }));
  };
}

/** Throws unless every step has finished, and none has failed. */
export function requireStepsToPass(steps: readonly StepOutcome[]): void {
  const unfinished = steps.find(({ state }) => state === "running");
  const failed = steps.find(({ state }) => state === "failed");
  if (failed) throw failed.error;
  if (unfinished) {
    throw new Error(
      `The test ended before its step “${unfinished.name}” did. ${AWAIT_IT}`,
    );
  }
}
