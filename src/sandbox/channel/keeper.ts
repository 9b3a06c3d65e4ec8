// The main thread of a confined process. A worker does the work, so that this thread stays free to
// count what it uses. Each line of input or output is one JSON value, and the first is an `Order`.
import process from "node:process";
import { createInterface } from "node:readline";
import { asLine } from "./line_codec.ts";
import { type Notice, type Port, PULSE } from "./port.ts";
import { workerPort } from "./worker_port.ts";

const MILLISECONDS_BETWEEN_LOOKS = 20;
const MICROSECONDS_PER_SECOND = 1_000_000;
const BYTES_PER_MEGABYTE = 1024 * 1024;

export interface Order {
  /** The script of a worker that calls `serve`. */
  readonly script: string;
  /** Of processor time, for each answer. Waiting for a busy or suspended machine costs none. */
  readonly seconds: number;
  readonly megabytes: number;
}

let port: Port | undefined;
/** The processor time that had been used when the worker had loaded, and when it was last asked. */
let awakeAt = Infinity;
let askedAt = Infinity;

function secondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / MICROSECONDS_PER_SECOND;
}

function tell(notice: Notice): void {
  if (notice === PULSE) awakeAt = Math.min(awakeAt, secondsUsed());
  else askedAt = Infinity;
  console.log(asLine(notice));
  if (notice !== PULSE && "ending" in notice) Deno.exit();
}

function start({ script, seconds, megabytes }: Order): Port {
  setInterval(() => {
    if (Deno.memoryUsage().rss > megabytes * BYTES_PER_MEGABYTE) tell({ ending: "too large" });
    if (secondsUsed() - Math.max(awakeAt, askedAt) > seconds) tell({ ending: "too slow" });
  }, MILLISECONDS_BETWEEN_LOOKS);
  return workerPort(script, tell, { type: "module" });
}

for await (const line of createInterface({ input: process.stdin })) {
  if (port === undefined) port = start(JSON.parse(line));
  else {
    askedAt = secondsUsed();
    port.post(JSON.parse(line));
  }
}
// The input ends when the command does, however it was ended.
Deno.exit();
