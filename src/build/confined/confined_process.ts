import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { Ending, Order, Outcome } from "./keeper.ts";
import { asLine } from "./line_codec.ts";

const KEEPER = new URL("./keeper.ts", import.meta.url);
/** A process is replaced after so many answers, so that a large class needs no more memory. */
const ANSWERS_PER_LIFE = 400;

interface Life {
  readonly child: Deno.ChildProcess;
  readonly input: WritableStreamDefaultWriter<Uint8Array>;
  readonly lines: AsyncIterator<string>;
  answers: number;
}

/** A confined script did not answer. */
export class Stopped extends Error {
  constructor(readonly ending: Ending) {
    super(ending);
  }
}

/**
 * A worker's script, in a process with no permissions and bounded processor time and memory.
 * It starts when it is first asked, and cannot outlive this process or keep it from ending.
 */
export class ConfinedProcess {
  /** How many questions it has still to answer. */
  waiting = 0;
  private life: Life | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly order: Order) {}

  /** Gives the script's answer, or throws `Stopped`. */
  ask(question: unknown): Promise<unknown> {
    this.waiting++;
    const answer = this.queue.then(() => this.put(question)).finally(() => this.waiting--);
    this.queue = answer.catch(() => {});
    return answer;
  }

  readonly close = (): void => {
    removeEventListener("unload", this.close);
    try {
      this.life?.child.kill("SIGKILL");
    } catch {
      // It has ended by itself.
    }
    this.life = undefined;
  };

  private async put(question: unknown): Promise<unknown> {
    if (this.life?.answers === ANSWERS_PER_LIFE) this.close();
    const life = this.life ?? await this.start();
    const outcome = await exchange(life, question);
    if ("answer" in outcome) {
      life.answers++;
      return outcome.answer;
    }
    this.close();
    // What an earlier question left behind may be to blame, so only a fresh process counts.
    if (life.answers > 0) return await this.put(question);
    throw new Stopped(outcome.ending);
  }

  private async start(): Promise<Life> {
    const flags = ["--no-prompt", "--no-config", "--no-remote", "--no-npm"];
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", ...flags, KEEPER.href],
      stdin: "piped",
      stdout: "piped",
      stderr: "null",
    }).spawn();
    const lines = createInterface(Readable.from(child.stdout))[Symbol.asyncIterator]();
    const life = this.life = { child, input: child.stdin.getWriter(), lines, answers: 0 };
    addEventListener("unload", this.close);
    await exchange(life, this.order);
    return life;
  }
}

async function exchange({ child, input, lines }: Life, message: unknown): Promise<Outcome> {
  child.ref();
  // A process that has died stops reading, and the end of its output says so.
  input.write(new TextEncoder().encode(`${asLine(message)}\n`)).catch(() => {});
  const { done, value } = await lines.next();
  child.unref();
  return done ? { ending: "crashed" } : JSON.parse(value);
}
