/** What `heirloom shadowlife` hands to the page that shows its run. */
export interface CommandRun {
  readonly name: string;
  readonly file: string;
  readonly tickRate: number;
  readonly maxTicks: number;
}

/** The page gets the run from this address, and posts to it once the run is over. */
export const COMMAND_RUN_PATH = "shadowlife-run.json";
