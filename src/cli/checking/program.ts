import { spawnSync } from "node:child_process";
import { resolve, sep } from "node:path";
import process from "node:process";
import { afterWakingSeconds } from "../../sandbox/channel/patient_timer.ts";
import { InputError } from "../../core/input_error.ts";

export const MAX_OUTPUT_BYTES = 64_000;
/** `System.exit(-1)` gives 255, and on Windows a larger number that ends in the same byte. */
const STATUS_BYTE = 0xff;
/** A path such as `../lib`, alone or in a class path, must lead to the same place from any folder. */
const OUTWARD_PATH = /(?<=^|[:;=])(\.\.[\\/])+/g;

export interface Result {
  readonly lines: readonly string[];
  /** Undefined if it was stopped, or died of a signal. */
  readonly status?: number;
  /** Why it was stopped, if it was. */
  readonly stopped?: string;
  readonly complaints?: string;
  readonly milliseconds?: number;
}

/** Somebody's program, which runs with the user's own rights. */
export class Program {
  constructor(private readonly words: readonly string[], private readonly seconds: number) {}

  /** `folder` is where it runs, if that is not the user's own. */
  async run(args: readonly string[], folder?: string): Promise<Result> {
    const start = performance.now();
    const child = this.start(args, folder);
    let stopped: string | undefined;
    const stop = (cause: string): void => {
      stopped ??= cause;
      endFamily(child);
    };
    const interrupt = (): never => {
      endFamily(child);
      Deno.exit(1);
    };
    Deno.addSignalListener("SIGINT", interrupt);
    const cancel = afterWakingSeconds(
      this.seconds,
      () => stop(`It was stopped after ${this.seconds} seconds.`),
    );
    const onTooMuch = (): void =>
      stop(`It was stopped after printing ${MAX_OUTPUT_BYTES / 1_000} KB.`);
    const texts = Promise.all([child.stdout, child.stderr].map((it) => textOf(it, onTooMuch)));
    const { code, signal } = await child.status;
    endFamily(child);
    const [output, complaints] = await texts;
    cancel();
    Deno.removeSignalListener("SIGINT", interrupt);
    return {
      lines: output === "" ? [] : output.replace(/\r?\n$/, "").split(/\r?\n/),
      status: signal || stopped ? undefined : code & STATUS_BYTE,
      ...{ stopped, complaints, milliseconds: performance.now() - start },
    };
  }

  private start(args: readonly string[], cwd?: string): Deno.ChildProcess {
    const [name, ...given] = this.words.map((word) =>
      cwd ? word.replace(OUTWARD_PATH, (it) => resolve(it) + sep) : word
    );
    try {
      // As the head of a group, so that whatever it starts can be ended with it.
      const options = { stdin: "null", stdout: "piped", stderr: "piped", detached: true } as const;
      return new Deno.Command(name, { args: [...given, ...args], cwd, ...options }).spawn();
    } catch (error) {
      const cause = error instanceof Deno.errors.NotFound
        ? "there is no such program"
        : (error as Error).message;
      throw new InputError(
        `Cannot start "${name}": ${cause}. Give the command word by word, with no quotes round the whole.`,
      );
    }
  }
}

async function textOf(stream: ReadableStream<Uint8Array>, onTooMuch: () => void): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    if ((size += chunk.length) <= MAX_OUTPUT_BYTES) continue;
    onTooMuch();
    break;
  }
  return await new Blob(chunks as BlobPart[]).text();
}

function endFamily({ pid }: Deno.ChildProcess): void {
  try {
    if (Deno.build.os === "windows") spawnSync("taskkill", ["/T", "/F", "/PID", String(pid)]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}
