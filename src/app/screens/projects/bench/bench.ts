import { untracked } from "@preact/signals";
import type { BenchLine } from "../../../../compiler/advice/bench_code.ts";
import { BENCH_FILE, type Code, FIRST_BENCH_LINE, sourceOf } from "../../../../compiler/code.ts";
import { InputError } from "../../../../core/input_error.ts";
import type { BenchState } from "../../../../runs/messages.ts";
import { tracked } from "../../../../runs/tracked.ts";
import type { BenchOutcome } from "../../../../sandbox/bench_log.ts";
import { hiddenFieldsOf } from "../../../../xray/heap.ts";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import type { GuestProgram } from "../../../../xray/source_index.ts";
import { adviser } from "../../../code/page_adviser.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { ProgramRun } from "../../../editor/panels/program_run.ts";

/** Every line runs again whenever one is added, so there cannot be very many. */
const MAX_LINES = 200;

/** A line of the code pad, and what came of it. A line that has not run has no outcome. */
export interface BenchEntry extends BenchLine {
  readonly outcome?: BenchOutcome;
}

/** The bench's lines, compiled and running. */
export interface Build {
  readonly lines: readonly BenchLine[];
  readonly program: GuestProgram;
  readonly hierarchy: Hierarchy;
  readonly run: ProgramRun;
}

/**
 * The objects that a learner has made by hand. They are only ever the result of running the typed
 * lines in order, so any line can be taken away, and a change to the code rebuilds them all.
 */
export class Bench {
  @tracked
  accessor typed: readonly string[] = [];
  /** The project's own code. Undefined while it is being compiled. */
  @tracked
  accessor project: GuestProgram | "has errors" | undefined;
  @tracked
  accessor build: Build | undefined;
  private code: Code | undefined;
  /** What is on show until the next build has run. */
  private settled: BenchState | undefined;

  get state(): BenchState | undefined {
    return this.settled = this.build?.run.reply.bench ?? this.settled;
  }

  get isUpToDate(): boolean {
    return this.build?.lines.length === this.typed.length && this.build.run.state === "settled";
  }

  get entries(): BenchEntry[] {
    const { build, state } = this;
    const lines = build?.lines ?? [];
    const { failure, bench } = build?.run.reply ?? {};
    return lines.map((line, at) => {
      const outcome = state?.outcomes.find((it) => it.line === at + FIRST_BENCH_LINE);
      const endedTheRun = failure && outcome && outcome === bench?.outcomes.at(-1);
      return { ...line, outcome: endedTheRun ? { ...outcome, failure } : outcome };
    });
  }

  async takeCode(code: Code): Promise<void> {
    if (code === this.code) return;
    this.code = code;
    const { compiled } = await adviser.ask("compile", code);
    if (code !== this.code) return;
    this.project = compiled?.program ?? "has errors";
    await this.retype(this.typed);
  }

  /** A declaration that threw has ended the run, so the new line takes its place. */
  async add(line: string): Promise<void> {
    if (this.typed.length === MAX_LINES) {
      throw new InputError(`The bench holds ${MAX_LINES} lines. Remove some, or clear it.`);
    }
    const isInTheWay = this.isUpToDate && this.entries.at(-1)?.outcome?.failure?.isFatal;
    await this.retype([...isInTheWay ? this.typed.slice(0, -1) : this.typed, line]);
  }

  async retype(typed: readonly string[]): Promise<void> {
    const { project, build, typed: before } = this;
    this.typed = typed;
    if (typeof project !== "object") return;
    const { lines, program } = await adviser.ask("compileBench", sourceOf(project), typed);
    if (typed !== this.typed || project !== this.project) return;
    const onlyGrew = typed.length > before.length;
    if (!onlyGrew) this.settled = undefined;
    build?.run.stop();
    const hierarchy = TEXTBOOK.with(program.index);
    const request = {
      entries: [BENCH_FILE],
      recordsCalls: true,
      bench: { hiddenFields: hiddenFieldsOf(hierarchy) },
    };
    const tape = onlyGrew ? build?.run.tape : undefined;
    const run = untracked(() => new ProgramRun(program, request, tape, true));
    this.build = { lines, program, hierarchy, run };
  }

  close(): void {
    this.build?.run.stop();
    this.code = undefined;
  }
}
