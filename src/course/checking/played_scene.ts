import type { Frame } from "../../core/frame.ts";
import type { Actor } from "../../core/mod.ts";
import { Engine } from "../../runs/engine.ts";
import type { Report, Request } from "../../runs/messages.ts";
import type { Failure } from "../../sandbox/failure.ts";
import type { Call } from "../../xray/probe.ts";
import type { TracedModules } from "../../compiler/traced_modules.ts";
import type { StagedStep } from "../lesson.ts";
import { commandsFor, watchFor } from "../staging.ts";
import { guestOf, type Played } from "./played_program.ts";

/** A scene played to its end with no screen, through the same engine and requests as on the page. */
export class PlayedScene implements Played {
  /** Everyone who was in the world at any time, by id. */
  readonly cast = new Map<number, Actor>();
  /** The members that ran after `skip`. */
  readonly ran = new Set<string>();
  printed: readonly string[] = [];
  /** What the X-ray has on show at the end. */
  calls: readonly Call[] = [];
  failure: Failure | undefined;
  /** The setting that was being acted on last. */
  setting: "world" | "skip" | "make" | "call" | "run" = "world";
  /** The frame before anything is played, and the frame at the end. */
  opening: Frame | undefined;
  frame: Frame | undefined;
  private readonly engine: Engine;

  /** Without the instrumented `modules`, only the plain classes run and no calls are seen. */
  constructor(step: StagedStep, modules: TracedModules | undefined, without?: string) {
    const { scene } = step;
    this.engine = new Engine(modules ?? {}, guestOf(step));
    this.ask({ type: "start", spec: { ...scene.spec, without } });
    if (scene.skip > 0) this.ask({ type: "seek", tick: scene.skip }, "skip");
    this.opening = this.frame;
    const actors = this.frame?.actors ?? [];
    if (modules) {
      this.ask({
        type: "watch",
        watch: watchFor({ ...scene, xray: scene.xray ?? "calls" }, actors),
      });
    }
    this.ran.clear();
    for (const command of commandsFor(scene, actors)) {
      this.ask({ type: "command", commands: [command] }, command.type === "call" ? "call" : "make");
    }
    for (let tick = 0; tick < scene.run && !this.frame?.isOver; tick++) {
      const report = this.ask({ type: "advance", ticks: 1 }, "run");
      if (report === undefined || report.readout?.recording?.cause === "break") break;
    }
  }

  private ask(request: Request, setting = this.setting): Report | undefined {
    if (this.failure !== undefined) return undefined;
    this.setting = setting;
    const { report, failure, printed } = this.engine.answer(request);
    this.failure = failure;
    this.printed = printed ?? this.printed;
    if (report === undefined) return undefined;
    this.frame = report.frame;
    for (const actor of this.engine.population) this.cast.set(actor.id, actor);
    for (const member of report.readout?.ran ?? []) this.ran.add(member);
    const { recording, inspection } = report.readout ?? {};
    if (recording && (inspection || recording.calls.length > 0)) this.calls = recording.calls;
    return report;
  }
}
