import { InputError } from "../core/input_error.ts";
import { BOTS } from "../runs/bots/roster.ts";
import { ENDLESS, TICKS_PER_SECOND } from "../worlds/lawn/mod.ts";
import { LEVELS } from "../worlds/lawn/levels.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";
import { seedFrom } from "./system/seed.ts";

const TABLE_SEEDS = 20;
const BOT_NAMES = Object.keys(BOTS);

export const command: Command = {
  help: `Usage: heirloom lawn --bot ${BOT_NAMES.join("|")} [--seed N] [--level N] [--json]
       heirloom lawn --table [--bot NAME] [--level N]

Lets a bot play lawn defense, with no picture.

  --bot NAME   idle does nothing, greedy buys whatever it can afford,
               planner builds an economy and answers threats
  --seed N     the same seed gives the same game (default: a random one)
  --level N    1 to ${ENDLESS - 1}, or "endless" (default: 1)
  --json       print the result as JSON
  --table      print how often each bot wins each level, over seeds 1 to ${TABLE_SEEDS}`,

  run(args: readonly string[]): number {
    const flags = new Flags(args, ["bot", "seed", "level"], ["json", "table"]);
    flags.allowWords(0);
    const bot = flags.oneOf("bot", BOT_NAMES);
    const level = flags.text("level") === "endless" ? ENDLESS : flags.whole("level", 1, ENDLESS);
    if (flags.has("table")) {
      if (flags.has("seed") || flags.has("json")) {
        throw new InputError(
          "--table picks its own seeds and format: leave out --seed and --json.",
        );
      }
      printTable(bot ? [bot] : BOT_NAMES, level ? [level] : LEVELS.map((_, index) => index + 1));
    } else if (bot === undefined) {
      throw new InputError(`Say who plays, with --bot ${BOT_NAMES.join("|")}.`);
    } else {
      const seed = seedFrom(flags);
      if (!flags.has("seed")) warn(`Seed ${seed}`);
      printGame(bot, seed, level ?? 1, flags.has("json"));
    }
    return 0;
  },
};

function printGame(bot: string, seed: number, level: number, asJson: boolean): void {
  const { tick: ticks, status } = new BOTS[bot]().play(seed, level);
  const { outcome, planted, spawned } = status;
  const wave = status.waves?.begun;
  if (asJson) {
    return print(JSON.stringify({ outcome, level, wave, ticks, planted, spawned, bot, seed }));
  }
  const time = `${ticks} ticks (${Math.round(ticks / TICKS_PER_SECOND)} s)`;
  print(
    `${bot} ${outcome} level ${level}, ${LEVELS[level - 1].title}, in wave ${wave} after ${time}.`,
  );
  print(`Planted: ${listOf(planted)}`);
  print(`Spawned: ${listOf(spawned)}`);
}

function listOf(counts: Record<string, number>): string {
  return Object.entries(counts).map(([kind, count]) => `${count} ${kind}`).join(", ") || "nothing";
}

function printTable(bots: readonly string[], levels: readonly number[]): void {
  const printRow = (cells: readonly string[]): void => print(`| ${cells.join(" | ")} |`);
  printRow(["Level", ...bots]);
  printRow(["---", ...bots.map(() => "---")]);
  for (const level of levels) {
    printRow([`${level} ${LEVELS[level - 1].title}`, ...bots.map((bot) => recordOf(bot, level))]);
  }
}

function recordOf(bot: string, level: number): string {
  const games = Array.from(
    { length: TABLE_SEEDS },
    (_, index) => new BOTS[bot]().play(index + 1, level).status,
  );
  if (level !== ENDLESS) return `${games.filter(({ outcome }) => outcome === "won").length}`;
  const waves = games.map((game) => game.waves?.begun ?? 0);
  return `falls in wave ${Math.min(...waves)} to ${Math.max(...waves)}`;
}
