import { inspect } from "../xray/inspection.ts";
import type { Call, Probe, Trigger } from "../xray/probe.ts";
import type { Readout, Recording, Watch } from "./messages.ts";
import type { Run } from "./run.ts";
import type { Command } from "./run_spec.ts";

/** Drives a run of instrumented classes with the probe on, and keeps what the X-ray asked for. */
export class Watcher {
  private recording: Recording | undefined;
  private ran = new Set<string>();

  constructor(private readonly run: Run, private readonly probe: Probe, public watch: Watch) {}

  /** One tick. Says whether a break stopped the run. Recording a turn costs more, so it is optional. */
  step(recordsGo: boolean): boolean {
    const calls = this.observe(recordsGo ? this.onFollowed : undefined, () => this.run.step());
    const member = this.memberThatBroke();
    if (member !== undefined) this.recordBreak(member);
    else if (recordsGo) this.recordGo(calls);
    return member !== undefined;
  }

  /** Arrives at a tick by playing it, so that the followed actor's turn in it is on record. */
  seek(tick: number): void {
    const arrivesByPlaying = tick > 0 && this.watch.follow !== undefined;
    this.run.seek(arrivesByPlaying ? tick - 1 : tick);
    const calls = arrivesByPlaying ? this.observe(this.onFollowed, () => this.run.step()) : [];
    this.recordGo(calls);
  }

  perform(command: Command): void {
    const calls = this.observe(this.anyActor, () => this.run.perform(command));
    const brokeOn = this.memberThatBroke();
    const { tick } = this.run;
    if (command.type !== "play") this.recording = { cause: "by hand", tick, calls };
    else if (brokeOn) this.recording = { cause: "break", tick, calls, brokeOn };
    if (command.type === "create") this.follow(calls.find((call) => call.receiver.actor));
  }

  takeReadout(): Readout {
    const { follow } = this.watch;
    const path = this.watch.inspect ?? { actor: follow ?? 0, fields: [] };
    const actor = this.run.actor(path.actor);
    const { recording, ran } = this;
    this.recording = undefined;
    this.ran = new Set();
    return { follow, inspection: actor && inspect(actor, path.fields), recording, ran: [...ran] };
  }

  private readonly onFollowed: Trigger = (member, receiver) =>
    this.idOf(receiver) === this.watch.follow && this.anyActor(member, receiver);

  private readonly anyActor: Trigger = (member, receiver) =>
    member !== "Actor.isInWorld" &&
    this.run.registry.isActor(typeof receiver === "function" ? receiver.prototype : receiver);

  /** Anything else may have a getter called `id`, and looking must run none of a learner's code. */
  private idOf(receiver: unknown): number | undefined {
    return this.run.registry.isActor(receiver) ? receiver.id : undefined;
  }

  /** Keeps the actor's turn. One that does nothing in it, such as a tree, shows every call on it. */
  private recordGo(calls: readonly Call[]): void {
    const start = calls.findIndex(({ depth, member }) => depth === 0 && member.endsWith(".act"));
    const end = calls.findIndex(({ depth }, index) => index > start && depth === 0);
    const isIdle = start < 0 || calls[start].member === "Actor.act";
    const shown = isIdle ? calls : calls.slice(start, end < 0 ? undefined : end);
    this.recording = { cause: "go", tick: this.run.tick, calls: shown };
  }

  private observe(trigger: Trigger | undefined, action: () => void): Call[] {
    this.probe.ran.clear();
    const calls = this.probe.record(trigger, action);
    for (const member of this.probe.ran) this.ran.add(member);
    return calls;
  }

  private memberThatBroke(): string | undefined {
    return this.watch.breakOn?.find((member) => this.probe.ran.has(member));
  }

  /** Plays the tick twice more: once to learn whose turn reached the member, once to record that turn. */
  private recordBreak(brokeOn: string): void {
    const { tick } = this.run;
    let lastToAct: number | undefined;
    let culprit: number | undefined;
    const direct = this.replay(tick, (member, receiver) => {
      if (member.endsWith(".act")) lastToAct = this.idOf(receiver);
      if (member !== brokeOn) return false;
      culprit ??= lastToAct;
      return true;
    });
    const go = this.replay(
      tick,
      (member, receiver) => member.endsWith(".act") && this.idOf(receiver) === culprit,
    );
    const calls = go.some(({ member }) => member === brokeOn) ? go : direct;
    this.recording = { cause: "break", tick, calls, brokeOn };
    this.follow(calls[0]);
  }

  private replay(tick: number, trigger: Trigger): Call[] {
    this.run.seek(tick - 1);
    // Taking a frame drops the events of the ticks before, and has the world keep this tick's.
    this.run.world.frame();
    return this.observe(trigger, () => this.run.step());
  }

  private follow(call: Call | undefined): void {
    const follow = call?.receiver.actor;
    if (follow !== undefined) this.watch = { ...this.watch, follow, inspect: undefined };
  }
}
