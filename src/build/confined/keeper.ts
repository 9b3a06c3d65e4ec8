// The main thread of a confined process. A worker does the work, so that this thread stays free to
// count what it uses. Each line of input or output is one JSON value, and the first is an `Order`.
import process from "node:process";
import { createInterface } from "node:readline";
import { asLine } from "./line_codec.ts";

const MILLISECONDS_BETWEEN_LOOKS = 20;
const MICROSECONDS_PER_SECOND = 1_000_000;
const BYTES_PER_MEGABYTE = 1024 * 1024;

export interface Order {
  /** Posts one message when it is awake, and then one in answer to each. */
  readonly script: string;
  /** Of processor time, for each answer. Waiting for a busy or suspended machine costs none. */
  readonly seconds: number;
  readonly megabytes: number;
}

export type Ending = "too slow" | "too large" | "crashed";
export type Outcome = { readonly answer: unknown } | { readonly ending: Ending };

let worker: Worker | undefined;
let askedAt = Infinity;

function secondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / MICROSECONDS_PER_SECOND;
}

function tell(outcome: Outcome): void {
  askedAt = Infinity;
  console.log(asLine(outcome));
  if ("ending" in outcome) Deno.exit();
}

function start({ script, seconds, megabytes }: Order): Worker {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const started = new Worker(address, { type: "module" });
  started.onmessage = ({ data }) => tell({ answer: data });
  started.onerror = () => tell({ ending: "crashed" });
  setInterval(() => {
    if (Deno.memoryUsage().rss > megabytes * BYTES_PER_MEGABYTE) tell({ ending: "too large" });
    if (secondsUsed() - askedAt > seconds) tell({ ending: "too slow" });
  }, MILLISECONDS_BETWEEN_LOOKS);
  return started;
}

for await (const line of createInterface({ input: process.stdin })) {
  if (worker === undefined) worker = start(JSON.parse(line));
  else {
    askedAt = secondsUsed();
    worker.postMessage(JSON.parse(line));
  }
}
// The input ends when the command does, however it was ended.
Deno.exit();
