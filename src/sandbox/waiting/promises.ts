// A browser runs its own promises when it likes, and nothing can stop or replay them. A learner's
// code gets these instead. They follow the language's rules, in the queue of an `EventLoop`.

type Handler = ((value: unknown) => unknown) | undefined | null;
type Settle = (value: unknown) => void;
type Executor = (resolve: Settle, reject: Settle) => void;

interface Outcome {
  readonly isRejected: boolean;
  readonly value: unknown;
}

/** What promises need from their event loop. */
export interface Scheduler {
  enqueue(job: () => void): void;
  /** The reason of each rejected promise that nothing has handled yet. */
  readonly unhandled: Map<object, unknown>;
}

/** The language's own versions of these work for any class that has `then` and `resolve`. */
const BORROWED = ["all", "allSettled", "any", "race", "reject", "withResolvers"] as const;

/** A `Promise` class whose jobs go to this scheduler. */
export function promiseClassFor(scheduler: Scheduler): PromiseConstructor {
  class QueuedPromise {
    #outcome: Outcome | undefined;
    readonly #waiting: (() => void)[] = [];

    constructor(executor: Executor) {
      this.#attempt(executor);
    }

    static resolve(value: unknown): QueuedPromise {
      return value instanceof QueuedPromise ? value : new QueuedPromise((done) => done(value));
    }

    then(onValue: Handler, onError?: Handler): QueuedPromise {
      scheduler.unhandled.delete(this);
      return new QueuedPromise((resolve, reject) => {
        const react = (): void => {
          const { isRejected, value } = this.#outcome!;
          const handler = isRejected ? onError : onValue;
          if (typeof handler !== "function") return (isRejected ? reject : resolve)(value);
          try {
            resolve(handler(value));
          } catch (error) {
            reject(error);
          }
        };
        if (this.#outcome === undefined) this.#waiting.push(react);
        else scheduler.enqueue(react);
      });
    }

    catch(onError: Handler): QueuedPromise {
      return this.then(undefined, onError);
    }

    finally(action?: () => unknown): QueuedPromise {
      return this.then(
        (value) => QueuedPromise.resolve(action?.()).then(() => value),
        (error) =>
          QueuedPromise.resolve(action?.()).then(() => {
            throw error;
          }),
      );
    }

    /** How `console.log` shows it. */
    [Symbol.for("nodejs.util.inspect.custom")](
      _depth: number,
      options: object,
      inspect: (value: unknown, options: object) => string,
    ): string {
      if (this.#outcome === undefined) return "Promise { <pending> }";
      const { isRejected, value } = this.#outcome;
      return `Promise { ${isRejected ? "<rejected> " : ""}${inspect(value, options)} }`;
    }

    /** Only the first call of `resolve` or `reject` counts. */
    #attempt(executor: Executor): void {
      let isDecided = false;
      const once = (settle: Settle): Settle => (value) => {
        if (isDecided) return;
        isDecided = true;
        settle(value);
      };
      const reject = once((value) => this.#settle({ isRejected: true, value }));
      try {
        executor(once((value) => this.#resolve(value)), reject);
      } catch (error) {
        reject(error);
      }
    }

    #resolve(value: unknown): void {
      const then = Object(value) === value ? (value as { then?: unknown }).then : undefined;
      if (typeof then !== "function") return this.#settle({ isRejected: false, value });
      scheduler.enqueue(() => this.#attempt((...settlers) => then.apply(value, settlers)));
    }

    #settle(outcome: Outcome): void {
      this.#outcome = outcome;
      if (outcome.isRejected && this.#waiting.length === 0) {
        scheduler.unhandled.set(this, outcome.value);
      }
      for (const react of this.#waiting.splice(0)) scheduler.enqueue(react);
    }
  }
  for (const name of BORROWED) Object.defineProperty(QueuedPromise, name, { value: Promise[name] });
  Object.defineProperty(QueuedPromise, "name", { value: "Promise" });
  return QueuedPromise as unknown as PromiseConstructor;
}
