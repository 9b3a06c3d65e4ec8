import { afterWakingSeconds } from "./patient_timer.ts";
import { type Ending, type Listener, type Notice, type Port, PULSE } from "./port.ts";

/** A question got no answer. */
export class Stopped extends Error {
  constructor(readonly ending: Ending, readonly detail?: string) {
    super(detail === undefined ? ending : `${ending}: ${detail}`);
  }
}

export interface ChannelOptions {
  /** How long a worker may be silent while it owes an answer. The time to load it is not counted. */
  readonly seconds?: number;
  /** The worker is replaced after so many answers, so that its memory does not keep growing. */
  readonly answersPerWorker?: number;
  /** Asks a new worker again if a used one stops, since an earlier question may be to blame. */
  readonly retries?: boolean;
}

/** What is particular to one question. */
export interface AskOptions extends Pick<ChannelOptions, "seconds"> {
  readonly onProgress?: (progress: unknown) => void;
}

export type OpenPort = (listener: Listener) => Port | Promise<Port>;

/**
 * The way to ask a worker questions, one at a time. The worker starts when it is first needed. If
 * it stops, only that question fails, and the next one goes to a new worker.
 */
export class Channel {
  /** How many questions it has still to answer. */
  waiting = 0;
  private worker: RunningWorker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly open: OpenPort, private readonly options: ChannelOptions = {}) {}

  /** Starts the worker ahead of the first question. */
  warmUp(): void {
    this.worker ??= new RunningWorker(this.open);
  }

  /** Gives the worker's answer, or throws `Stopped`. */
  ask(question: unknown, { seconds, onProgress }: AskOptions = {}): Promise<unknown> {
    const options = { seconds: seconds ?? this.options.seconds, onProgress };
    this.waiting++;
    const answer = this.queue.then(() => this.put(question, options)).finally(() => this.waiting--);
    this.queue = answer.catch(() => {});
    return answer;
  }

  /** Ends the worker. Every question that has no answer yet, and every later one, is stopped. */
  close(): void {
    this.isClosed = true;
    this.dismiss();
  }

  private async put(question: unknown, options: AskOptions): Promise<unknown> {
    if (this.isClosed) throw new Stopped("closed");
    this.warmUp();
    const worker = this.worker!;
    try {
      const answer = await worker.ask(question, options);
      if (worker.answers === this.options.answersPerWorker) this.dismiss();
      return answer;
    } catch (error) {
      this.dismiss();
      // An error that the worker caught comes from this question, and would be thrown again.
      const wasCaught = error instanceof Stopped && error.ending === "threw";
      if (this.options.retries && worker.answers > 0 && !wasCaught) {
        return await this.put(question, options);
      }
      throw error;
    }
  }

  private dismiss(): void {
    this.worker?.stop(new Stopped("closed"));
    this.worker = undefined;
  }
}

/** One worker, from when it is opened until it stops. */
class RunningWorker {
  answers = 0;
  private readonly port: Promise<Port>;
  private owed: { resolve(answer: unknown): void; reject(error: unknown): void } | undefined;
  private stoppedBy: unknown;
  private options: AskOptions = {};
  private isAwake = false;
  private cancelTimer: (() => void) | undefined;

  constructor(open: OpenPort) {
    this.port = new Promise((resolve) => resolve(open((notice) => this.hear(notice))));
    this.port.catch((error) => this.stop(error));
  }

  async ask(question: unknown, options: AskOptions): Promise<unknown> {
    this.options = options;
    const port = await this.port;
    if (this.stoppedBy) throw this.stoppedBy;
    return new Promise((resolve, reject) => {
      this.owed = { resolve, reject };
      port.post(question);
      this.restartTimer();
    });
  }

  stop(error: unknown): void {
    if (this.stoppedBy) return;
    this.stoppedBy = error;
    this.owed?.reject(error);
    this.owed = undefined;
    this.cancelTimer?.();
    this.port.then((port) => port.end(), () => {});
  }

  private hear(notice: Notice): void {
    this.isAwake = true;
    if (notice !== PULSE && "progress" in notice) this.options.onProgress?.(notice.progress);
    else if (notice !== PULSE) {
      if ("ending" in notice) return this.stop(new Stopped(notice.ending, notice.detail));
      this.answers++;
      this.owed?.resolve(notice.answer);
      this.owed = undefined;
    }
    this.restartTimer();
  }

  private restartTimer(): void {
    this.cancelTimer?.();
    const { seconds } = this.options;
    if (seconds === undefined || !this.isAwake || this.owed === undefined) return;
    this.cancelTimer = afterWakingSeconds(seconds, () => this.stop(new Stopped("too slow")));
  }
}
