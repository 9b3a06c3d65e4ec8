import { withCommas } from "../../../core/with_commas.ts";
import { buildShadowLife, type Row } from "../../../worlds/shadowlife/mod.ts";
import type { Puzzle, PuzzleCase } from "./puzzles.ts";

// Puzzles are checked on the page itself, so a design that runs wild is cut short.
const MAX_PUZZLE_TICKS = 5_000;
const MAX_PUZZLE_WALKERS = 200;

export interface PuzzleVerdict {
  readonly passed: boolean;
  readonly reason: string;
}

/** Runs a player's design on each of a puzzle's trials. */
export function judge(puzzle: Puzzle, design: readonly Row[]): PuzzleVerdict[] {
  const stranger = design.find(({ kind }) => !puzzle.palette.includes(kind));
  return puzzle.trials.map((trial) =>
    stranger ? failure(`this puzzle allows no ${stranger.kind}`) : attempt(trial, design)
  );
}

function attempt({ given, goal }: PuzzleCase, design: readonly Row[]): PuzzleVerdict {
  const world = buildShadowLife({ rows: [...given, ...design], maxTicks: MAX_PUZZLE_TICKS });
  while (!world.isOver) {
    if (world.status.walkers > MAX_PUZZLE_WALKERS) {
      return failure(`more than ${MAX_PUZZLE_WALKERS} walkers`);
    }
    world.tick();
  }
  const { outcome, piles } = world.status;
  if (outcome !== "halted") {
    return failure(`still walking after ${withCommas(MAX_PUZZLE_TICKS)} ticks`);
  }
  if (piles.every((fruit, index) => fruit === goal[index])) {
    return { passed: true, reason: `done in ${world.ticks} ticks` };
  }
  return failure(`got ${piles.join(", ")}; wanted ${goal.join(", ")}`);
}

function failure(reason: string): PuzzleVerdict {
  return { passed: false, reason };
}
