const QUIET_MILLISECONDS = 1_000;
const MILLISECONDS_BETWEEN_UPDATES = 250;
const ERASE_LINE = "\r\x1b[K";

type Terminal = Pick<typeof Deno.stderr, "isTerminal" | "writeSync">;

/** One line on standard error that says how far a long run has got. Pipes never see it. */
export class Progress {
  private readonly isWanted: boolean;
  private due: number;
  private isShowing = false;

  /** `outputFlows` says that lines keep coming on standard output, which would run into this one. */
  constructor(
    outputFlows: boolean,
    private readonly terminal: Terminal = Deno.stderr,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.isWanted = terminal.isTerminal() && !(outputFlows && Deno.stdout.isTerminal());
    this.due = now() + QUIET_MILLISECONDS;
  }

  update(describe: () => string): void {
    if (!this.isWanted || this.now() < this.due) return;
    this.write(`${describe()} (Ctrl+C stops)`);
    this.isShowing = true;
    this.due = this.now() + MILLISECONDS_BETWEEN_UPDATES;
  }

  clear(): void {
    if (this.isShowing) this.write("");
    this.isShowing = false;
  }

  private write(line: string): void {
    this.terminal.writeSync(new TextEncoder().encode(ERASE_LINE + line));
  }
}
