import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import { CENSUS_HEADER, CENSUS_KINDS, countsIn } from "../../../formats/census_table.ts";
import { growForest, KINDS_BY_LETTER } from "../../../worlds/forest/recipe.ts";
import { dabsWithin, readingOf, SEED_DIAL, settingsOf, type Setup, sizeOf } from "./setup.ts";

// A survey runs on the page, a few turns at a time, so a single turn has to be quick.
const MAX_SURVEY_SIDE = 300;
export const MAX_SURVEY_SEEDS = 200;
export const MAX_SURVEY_TURNS = 2_000;
const SLICE_MILLISECONDS = 20;

/** One run: for each turn from 0, the count of each kind. */
export interface Tally {
  readonly seed: number;
  readonly turns: readonly (readonly number[])[];
}

/** One kind over many runs, turn by turn. */
export interface Spread {
  readonly mean: number[];
  readonly least: number[];
  readonly most: number[];
}

function canSurvey(setup: Setup): boolean {
  const { width, height } = sizeOf(setup);
  return width * height <= MAX_SURVEY_SIDE ** 2;
}

/** Plays a setup with its own seed and the next ones, giving way to the page as it goes. */
export async function* survey(
  setup: Setup,
  seeds: number,
  turns: number,
  signal?: AbortSignal,
): AsyncGenerator<Tally> {
  if (!canSurvey(setup)) {
    throw new InputError(
      `Many seeds need a forest of ${MAX_SURVEY_SIDE} × ${MAX_SURVEY_SIDE} or less.`,
    );
  }
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  for (let offset = 0; offset < seeds; offset++) {
    const seed = (readingOf(SEED_DIAL, setup) + offset) % (MAX_SEED + 1);
    const counts: number[][] = [];
    for (const census of censuses(setup, seed, turns)) {
      counts.push(census);
      if (performance.now() < sliceEnd) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (signal?.aborted) return;
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    yield { seed, turns: counts };
  }
}

export function spreadsOf(tallies: readonly Tally[]): Spread[] {
  return CENSUS_KINDS.map((_, kind) => {
    const turns = tallies[0].turns.map((_, turn) => tallies.map((run) => run.turns[turn][kind]));
    return {
      mean: turns.map((counts) => counts.reduce((sum, count) => sum + count) / counts.length),
      least: turns.map((counts) => Math.min(...counts)),
      most: turns.map((counts) => Math.max(...counts)),
    };
  });
}

export function surveyCsv(tallies: readonly Tally[]): string {
  const lines = tallies.flatMap(({ seed, turns }) =>
    turns.map((counts, turn) => [seed, turn, ...counts].join(","))
  );
  return [`seed,${CENSUS_HEADER}`, ...lines, ""].join("\n");
}

function* censuses(setup: Setup, seed: number, turns: number): Generator<number[]> {
  const forest = growForest(seed, settingsOf(setup));
  const dabsByTurn = Map.groupBy(dabsWithin(setup), ({ tick }) => tick);
  for (let turn = 0; turn <= turns; turn++) {
    if (turn > 0) forest.tick();
    for (const { letter, x, y } of dabsByTurn.get(turn) ?? []) {
      const kind = KINDS_BY_LETTER.get(letter);
      forest.obey({ x, y });
      if (kind !== undefined) forest.add(new kind(), x, y);
    }
    yield countsIn(forest.census);
  }
}
