import { batch } from "@preact/signals";
import {
  BLANK_TAPE,
  type Connection,
  type ProgramRequest,
  type Reply,
  type Tape,
} from "../../../runs/messages.ts";
import { tracked } from "../../../runs/tracked.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { connectEngine } from "../../world/engines.ts";

/**
 * The page's handle on a program with no world. When it is given an answer, it runs again from the
 * start with all the answers so far. So an answer can be taken back, and the X-ray can replay them.
 */
export class ProgramRun {
  @tracked
  accessor tape: Tape;
  /** The latest that is known. While it runs, that is only what it has printed. */
  @tracked
  accessor reply: Reply = {};
  @tracked
  accessor state: "running" | "stopped" | "settled" = "running";
  private connection: Connection | undefined;

  constructor(
    private readonly program: GuestProgram,
    private readonly request: Omit<ProgramRequest, "type" | "tape">,
    tape: Tape = BLANK_TAPE,
    /** Whether its questions may take the keyboard from wherever it is. */
    public takesKeyboard = false,
  ) {
    this.tape = tape;
    void this.run(tape);
  }

  answer(line: string): void {
    this.takesKeyboard = true;
    void this.run({ ...this.tape, answers: [...this.tape.answers, line] });
  }

  takeBackAnswer(): void {
    void this.run({ ...this.tape, answers: this.tape.answers.slice(0, -1) });
  }

  /** Ends it, even in the middle of a loop. */
  stop(): void {
    this.connection?.close();
    this.connection = undefined;
    if (this.state === "running") this.state = "stopped";
  }

  private async run(tape: Tape): Promise<void> {
    if (this.state === "running") this.stop();
    const connection = this.connection ??= connectEngine({ program: this.program });
    batch(() => [this.state, this.reply] = ["running", { printed: this.reply.printed }]);
    const reply = await connection.send(
      { type: "program", isPatient: true, ...this.request, tape },
      (printed) => this.reply = { printed },
    );
    if (connection !== this.connection) return;
    batch(() => {
      this.tape = { ...tape, clockReadings: reply.clockReadings ?? tape.clockReadings };
      [this.state, this.reply] = ["settled", { printed: this.reply.printed, ...reply }];
    });
  }
}
