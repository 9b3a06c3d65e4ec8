import { InputError } from "../core/input_error.ts";
import { BadLine } from "../formats/bad_line.ts";
import { OVERCROWDED, resultLines } from "../formats/result_lines.ts";
import { readWorldStrictly } from "../formats/world_file.ts";
import { readWorld } from "../formats/text.ts";
import { buildShadowLife, type Row, type ShadowLife } from "../worlds/shadowlife/mod.ts";
import type { Command } from "./command.ts";
import { print, warn } from "./system/output.ts";
import { readFile, UnreadableFile } from "./system/read_file.ts";
import { runHeadless } from "./shadowlife/headless.ts";
import { type Request, requestFrom, WrongUsage } from "./shadowlife/request.ts";

const HALTED = 0;
/** What a Java program's `System.exit(-1)` comes to. */
const FAILED = 255;
const USAGE = "usage: ShadowLife <tick rate> <max ticks> <world file>";

export const command: Command = {
  help: `Usage: heirloom shadowlife <tick rate> <max ticks> <world file> [options]

Runs a world until every walker rests, then prints the ticks taken and the fruit in each
stockpile and hoard. At a terminal it shows the run in the browser.

  <tick rate>   the least milliseconds between ticks; 0 is as fast as possible
  <max ticks>   after this many it prints "Timed out"
  <world file>  one actor a line: Type,x,y

  --headless    show nothing, as when the output is piped
  --no-open     print the address of the run, but start no browser
  --strict      accept only lines that are exactly Type,x,y
  --trace       first print every walker, tree and pile, on every tick
  --json        print the result as one line of JSON`,

  async run(args: readonly string[]): Promise<number> {
    let request: Request | undefined;
    try {
      request = requestFrom(args);
      return await play(request);
    } catch (error) {
      print(lineFor(error, request?.path));
      warn((error as InputError).message);
      return FAILED;
    }
  },
};

async function play(request: Request): Promise<number> {
  const { path, maxTicks, flags } = request;
  const read = flags.has("strict") ? readWorldStrictly : readWorld;
  const rows = read(await readFile(path));
  const world = buildShadowLife({ rows, maxTicks });
  // The page has kept the pace already, and the same rules give the same result here.
  await runHeadless(world, await watch(rows, request) ? { ...request, tickRate: 0 } : request);
  if (world.outcome === "overcrowded") throw new InputError(OVERCROWDED);
  print(flags.has("json") ? asJson(world) : resultLines(world.ticks, world.status).join("\n"));
  return world.outcome === "halted" ? HALTED : FAILED;
}

/** At a terminal, shows the run in a browser. Says whether it did. */
async function watch(rows: readonly Row[], request: Request): Promise<boolean> {
  const wantsText = ["headless", "trace", "json"].some((flag) => request.flags.has(flag));
  if (wantsText || !Deno.stdout.isTerminal()) return false;
  const { showOnScreen } = await import("./shadowlife/on_screen.ts");
  return showOnScreen(rows, request);
}

function asJson(world: ShadowLife): string {
  const piles = world.piles.map(({ constructor, x, y, size }) => ({
    kind: constructor.name,
    x,
    y,
    fruit: size,
  }));
  return JSON.stringify({ outcome: world.outcome, ticks: world.ticks, piles });
}

/** The line that the assignment prescribes for a mistake. Any other error goes on its way. */
function lineFor(error: unknown, path: string | undefined): string {
  if (error instanceof WrongUsage) return USAGE;
  if (error instanceof UnreadableFile) return `error: file "${path}" not found`;
  if (error instanceof BadLine) return `error: in file "${path}" at line ${error.line}`;
  throw error;
}
