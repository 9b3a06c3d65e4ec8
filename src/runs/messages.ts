import type { Frame } from "../core/frame.ts";
import type { Inspection, ObjectPath } from "../xray/inspection.ts";
import type { Call } from "../xray/probe.ts";
import type { Command, RunSpec, TimedCommand } from "./run_spec.ts";

/** What the X-ray wants to know. */
export interface Watch {
  /** The actor whose goes are recorded. */
  readonly follow?: number;
  /** The object to read. Left out, it is the followed actor. */
  readonly inspect?: ObjectPath;
  /** Members, such as `Puffball.onRemoved`, that stop the run when they run. */
  readonly breakOn?: readonly string[];
}

export type Request =
  | { readonly type: "start"; readonly spec: RunSpec; readonly watch?: Watch }
  | { readonly type: "advance"; readonly ticks: number }
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "command"; readonly commands: readonly Command[] }
  | { readonly type: "watch"; readonly watch: Watch | undefined };

/** Calls that really happened, and why they were recorded. */
export interface Recording {
  readonly cause: "go" | "by hand" | "break";
  readonly tick: number;
  readonly calls: readonly Call[];
  /** The member that stopped the run, when the cause is a break. */
  readonly brokeOn?: string;
}

export interface Findings {
  /** The followed actor. Creating an object by hand, or a break, moves it. */
  readonly follow?: number;
  readonly inspection?: Inspection;
  readonly recording?: Recording;
  /** The members that ran since the last report. */
  readonly ran: readonly string[];
}

/** The state of a run after a request. */
export interface Report<Status = unknown> {
  readonly frame: Frame<Status>;
  /** True if this frame does not follow on from the last, so there is nothing to animate. */
  readonly jumped: boolean;
  readonly horizon: number;
  readonly isAltered: boolean;
  /** The classes that can be created in this world. */
  readonly kinds: readonly string[];
  /** The ancestors of each of a learner's classes, nearest first. */
  readonly guests: Readonly<Record<string, readonly string[]>>;
  /** Sent only when it has changed. */
  readonly history?: readonly TimedCommand[];
  readonly findings?: Findings;
}

export interface Failure {
  readonly message: string;
  /** The line of the learner's file at fault. */
  readonly line?: number;
  /** Whether the run is over. A refused command leaves it as it was. */
  readonly isFatal: boolean;
}

export interface Reply {
  readonly report?: Report;
  readonly failure?: Failure;
  /** The latest lines that the learner's code had logged by now. Sent only when they have changed. */
  readonly printed?: readonly string[];
}

/** The way to an engine, wherever it runs. Replies come in the order of the requests. */
export interface Connection {
  send(request: Request): Promise<Reply>;
  close(): void;
}
