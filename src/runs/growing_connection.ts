import {
  type Connection,
  historyAfter,
  type OnPrinted,
  type Reply,
  type Report,
  type Request,
} from "./messages.ts";
import type { RunSpec, TimedCommand } from "./run_spec.ts";

/**
 * Begins with an engine that has only the plain classes, which is quick to fetch and start, and moves
 * the run to a full one when something first needs the instrumented copy.
 */
export class GrowingConnection implements Connection {
  private isFull = false;
  private isClosed = false;
  private queue: Promise<unknown> = Promise.resolve();
  private engine: Connection | undefined;
  private spec: RunSpec | undefined;
  private history: readonly TimedCommand[] = [];
  private report: Report | undefined;

  constructor(
    private readonly openLight: () => Connection,
    private readonly openFull: () => Promise<Connection>,
  ) {}

  send(request: Request, onPrinted?: OnPrinted): Promise<Reply> {
    const reply = this.queue.then(() => this.forward(request, onPrinted))
      .catch((error: Error): Reply => ({ failure: { message: error.message, isFatal: false } }));
    return this.queue = reply;
  }

  close(): void {
    this.isClosed = true;
    this.engine?.close();
  }

  private async forward(request: Request, onPrinted?: OnPrinted): Promise<Reply> {
    if (request.type === "start") [this.spec, this.report] = [request.spec, undefined];
    if (!this.isClosed && !this.isFull && needsFullEngine(request)) await this.grow();
    if (this.isClosed) return {};
    const reply = await (this.engine ??= this.openLight()).send(request, onPrinted);
    this.report = reply.report ?? this.report;
    this.history = historyAfter(this.history, reply.report?.historyChange);
    return reply;
  }

  private async grow(): Promise<void> {
    const { spec, history, report } = this;
    const full = await this.openFull();
    this.engine?.close();
    [this.engine, this.isFull] = [full, true];
    if (this.isClosed) full.close();
    if (spec === undefined || report === undefined) return;
    await full.send({ type: "start", spec: { ...spec, history } });
    for (const tick of [report.horizon, report.frame.tick]) await full.send({ type: "seek", tick });
  }
}

function needsFullEngine(request: Request): boolean {
  if (request.type === "start") {
    return Boolean(request.watch ?? request.spec.program ?? request.spec.without);
  }
  if (request.type === "watch") return request.watch !== undefined;
  return ["program", "test", "moment"].includes(request.type);
}
