/** One of the things that `heirloom` can do. */
export interface Command {
  /** What `--help` prints. */
  readonly help: string;
  /** Gives the exit status. Throws an `InputError` for a user's mistake. */
  run(args: readonly string[]): number | Promise<number>;
}
