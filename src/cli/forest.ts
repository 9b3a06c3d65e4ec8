import { InputError } from "../core/input_error.ts";
import { CENSUS_HEADER, CENSUS_KINDS, countsIn } from "../formats/census_table.ts";
import { writePicture } from "../formats/forest_picture.ts";
import { readPicture } from "../formats/text.ts";
import type { Forest } from "../worlds/forest/forest.ts";
import { type ForestSettings, growForest, MAX_SIDE } from "../worlds/forest/recipe.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";
import { Progress } from "./system/progress.ts";
import { readFile } from "./system/read_file.ts";
import { seedFrom } from "./system/seed.ts";

const DEFAULT_TURNS = 20;
const MAX_TURNS = 1_000_000_000;
const COUNT_FLAGS = CENSUS_KINDS.map((kind) => kind.toLowerCase());

export const command: Command = {
  help: `Usage: heirloom forest [options]

Prints the Magic Forest as it starts, and again after each turn.

  --seed N               the same seed gives the same run (default: a random one, which is named)
  --turns N              how many turns (default ${DEFAULT_TURNS})
  --width N, --height N  the size, up to ${MAX_SIDE} each way (default 10)
  --red N, --yellow N, --green N, --blue N
                         how many start on random squares (default 5, 5, 10 and 5)
  --from FILE            start from a picture: rows of . R Y G B
  --census               print CSV instead: ${CENSUS_HEADER}`,

  async run(args: readonly string[]): Promise<number> {
    const valued = ["seed", "turns", "width", "height", "from", ...COUNT_FLAGS];
    const flags = new Flags(args, valued, ["census"]);
    flags.allowWords(0);
    const turns = flags.whole("turns", 0, MAX_TURNS) ?? DEFAULT_TURNS;
    const seed = seedFrom(flags);
    const forest = growForest(seed, await settingsFrom(flags));
    if (!flags.has("seed")) warn(`Seed ${seed}. Repeat this run with --seed ${seed}.`);
    if (flags.has("census")) print(CENSUS_HEADER);
    play(forest, turns, flags.has("census") ? censusLine : headedPicture);
    return 0;
  },
};

async function settingsFrom(flags: Flags): Promise<ForestSettings> {
  const counts: Record<string, number> = {};
  for (const kind of CENSUS_KINDS) {
    const count = flags.whole(kind.toLowerCase(), 0, MAX_SIDE * MAX_SIDE);
    if (count !== undefined) counts[kind] = count;
  }
  const width = flags.whole("width", 1, MAX_SIDE);
  const height = flags.whole("height", 1, MAX_SIDE);
  const path = flags.text("from");
  if (path === undefined) return { width, height, counts };
  if (width !== undefined || height !== undefined) {
    throw new InputError("The picture sets the size, so --from takes no --width or --height.");
  }
  return { picture: readPicture(await readFile(path)), counts };
}

function play(forest: Forest, turns: number, describe: (forest: Forest) => string): void {
  const progress = new Progress(true);
  print(describe(forest));
  while (forest.ticks < turns) {
    forest.tick();
    print(describe(forest));
    progress.update(() => `Turn ${forest.ticks} of ${turns}`);
  }
  progress.clear();
}

function headedPicture(forest: Forest): string {
  return `Turn ${forest.ticks}\n${writePicture(forest.picture)}`;
}

function censusLine(forest: Forest): string {
  return [forest.ticks, ...countsIn(forest.census)].join(",");
}
