import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { Channel } from "./channel.ts";
import type { Order } from "./keeper.ts";
import { asLine } from "./line_codec.ts";
import { type Listener, type Notice, type Port, PULSE } from "./port.ts";

const KEEPER = new URL("./keeper.ts", import.meta.url);
const DENO_FLAGS = ["--no-prompt", "--no-config", "--no-remote", "--no-npm"];
/** Left to itself, the engine lets a few hundred megabytes of garbage pile up in each process. */
const ENGINE_FLAGS = "--v8-flags=--max-semi-space-size=8,--heap-growing-percent=30";
const ANSWERS_PER_PROCESS = 400;

/** A channel to a script that keeps nothing between questions, in a confined process. */
export function processChannel(order: Order): Channel {
  return new Channel((listener) => processPort(order, listener), {
    answersPerWorker: ANSWERS_PER_PROCESS,
    retries: true,
  });
}

/**
 * Runs a worker's script in a process with no permissions, and with limits on its processor time
 * and memory. The process cannot outlive this one, and while it is idle it lets this one end.
 */
export function processPort(order: Order, listener: Listener): Port {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", ...DENO_FLAGS, ENGINE_FLAGS, KEEPER.href],
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const input = child.stdin.getWriter();
  // A process that has died stops reading, and the end of its output says so.
  const write = (message: unknown): void =>
    void input.write(new TextEncoder().encode(`${asLine(message)}\n`)).catch(() => {});
  const end = (): void => {
    removeEventListener("unload", end);
    try {
      child.kill("SIGKILL");
    } catch {
      // It has ended by itself.
    }
  };
  createInterface(Readable.from(child.stdout))
    .on("line", (line) => {
      const notice = noticeIn(line);
      if (notice !== PULSE) child.unref();
      listener(notice);
    })
    .on("close", () => listener({ ending: "crashed" }));
  addEventListener("unload", end);
  write(order);
  return {
    post: (question) => {
      child.ref();
      write(question);
    },
    end,
  };
}

/** A process that is ended as it writes leaves half a line. */
function noticeIn(line: string): Notice {
  try {
    return JSON.parse(line);
  } catch {
    return { ending: "crashed" };
  }
}
