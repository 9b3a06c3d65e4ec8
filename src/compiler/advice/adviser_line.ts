import { afterWakingSeconds } from "../patient_timer.ts";
import type { Adviser } from "./adviser.ts";

/** Honest code takes a fraction of a second. A type can be written that takes years. */
export const COMPILER_SECONDS = 10;

type Topic = keyof Adviser;

interface Question {
  readonly topic: Topic;
  readonly args: readonly unknown[];
}

type Answer = { readonly value: unknown } | { readonly error: string };

/** Makes the worker that this runs in answer an `AdviserLine`. */
export function answerQuestions(adviser: Adviser): void {
  self.addEventListener("message", ({ data }: MessageEvent<Question>) => {
    try {
      self.postMessage({ value: Reflect.apply(adviser[data.topic], adviser, data.args) });
    } catch (error) {
      self.postMessage({ error: String(error) });
    }
  });
  adviser.compile("class Warm extends Red { override act(): void { super.act(); } }");
  self.postMessage({ value: "awake" });
}

/** The way to an `Adviser` in a worker. One that hangs or breaks is replaced by a new one. */
export class AdviserLine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly openWorker: () => Worker | Promise<Worker>,
    private readonly seconds: number = COMPILER_SECONDS,
  ) {}

  ask<Asked extends Topic>(
    topic: Asked,
    ...args: Parameters<Adviser[Asked]>
  ): Promise<ReturnType<Adviser[Asked]>> {
    const answer = this.queue.then(() => this.put({ topic, args }));
    this.queue = answer.catch(() => this.close());
    return answer as Promise<ReturnType<Adviser[Asked]>>;
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async put(question: Question): Promise<unknown> {
    if (this.worker === undefined) await this.wake();
    this.worker!.postMessage(question);
    return await nextAnswer(this.worker!, this.seconds);
  }

  private async wake(): Promise<void> {
    const opened = this.openWorker();
    // Deno can deliver the first message during any `await`, and it is lost if nobody listens yet.
    this.worker = opened instanceof Promise ? await opened : opened;
    await nextAnswer(this.worker);
  }
}

export function compilerError(cause: string): Error {
  return new Error(`The compiler ${cause}.`);
}

function nextAnswer(worker: Worker, seconds?: number): Promise<unknown> {
  let cancel: (() => void) | undefined;
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(compilerError(cause));
    if (seconds) {
      cancel = afterWakingSeconds(seconds, () => fail(`gave up after ${seconds} seconds`));
    }
    worker.onmessage = ({ data }: MessageEvent<Answer>) =>
      "error" in data ? fail(`could not read this code (${data.error})`) : resolve(data.value);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(`stopped (${event.message})`);
    };
  }).finally(() => cancel?.());
}
