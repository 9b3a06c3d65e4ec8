import type { ActorView, Frame } from "../../../core/frame.ts";
import type { Random } from "../../../core/random.ts";
import type { Placement } from "../../../runs/run_spec.ts";
import { buildShadowLife } from "../../../worlds/shadowlife/recipe.ts";
import { Tree } from "../../../worlds/shadowlife/tree.ts";
import { TILE_SIZE } from "../../../worlds/shadowlife/tile.ts";

export type Rows = readonly Placement[];

export const MAX_TICKS = 100;
/** A world whose pools make more than this is no help to anybody. */
const MAX_ACTORS = 80;
export const WALKERS = ["Gatherer", "Thief"];
export const TREES = ["Tree", "GoldenTree"];
export const PILES = ["Stockpile", "Hoard"];
export const SIGNS = ["SignUp", "SignRight", "SignDown", "SignLeft"];
export const KINDS = [...WALKERS, ...TREES, ...PILES, ...SIGNS, "Pad", "Pool", "Fence"];
const DICE = { leastSide: 2, mostSide: 4, mostWalkers: 4, fixturesPerTile: 0.6 };

/** The rows of a world file, with spaces for its line ends. */
export function rowsIn(text: string): Rows {
  return (text.match(/\S+/g) ?? []).map((row) => row.split(","))
    .map(([kind, x, y]) => ({ kind, x: Number(x), y: Number(y) }));
}

export function linesOf(rows: Rows): string[] {
  return rows.map(({ kind, x, y }) => `${kind},${x},${y}`);
}

export function isWalker({ kind }: Placement): boolean {
  return WALKERS.includes(kind);
}

/** Every frame of a world as our own classes run it, until it halts or has gone on too long. */
export function rightRun(rows: Rows, ticks = MAX_TICKS, treeFruit?: number): Frame[] {
  const world = buildShadowLife({ rows });
  for (const tree of world.population) {
    if (treeFruit !== undefined && tree.constructor === Tree) (tree as Tree).stock(treeFruit);
  }
  const frames = [world.frame()];
  while (!world.isOver && world.ticks < ticks && world.population.length <= MAX_ACTORS) {
    world.tick();
    frames.push(world.frame());
  }
  return frames;
}

/** What the command prints of a world that has halted. */
export function outputOf({ tick, actors }: Frame): string[] {
  const piles = actors.filter(({ kind }) => PILES.includes(kind)).sort((a, b) => a.id - b.id);
  return [`${tick} ticks`, ...piles.map(({ looks }) => String(looks.fruit))];
}

/** Whether a world halts, and does so without meeting any point that the course leaves open. */
export function isUndisputed(rows: Rows): boolean {
  const frames = rightRun(rows);
  const isOnGrid = rows.every(({ x, y }) =>
    x % TILE_SIZE === 0 && y % TILE_SIZE === 0 && x >= 0 && y >= 0
  );
  return isOnGrid && rows.some(isWalker) && frames.at(-1)!.isOver &&
    frames.every(({ actors }) =>
      [...Map.groupBy(actors, ({ x, y }) => `${x},${y}`).values()].every(isPlainTile)
    );
}

function isPlainTile(here: readonly ActorView[]): boolean {
  const count = (kinds: readonly string[]): number =>
    here.filter(({ kind }) => kinds.includes(kind)).length;
  const isDoubled = [TREES, PILES, SIGNS, ["Pool"], ["Fence"]].some((kinds) => count(kinds) > 1);
  const isContested = count(["Tree", ...PILES]) > 0 && WALKERS.some((kind) => count([kind]) > 1);
  const isRestedOn = here.some(({ looks }) => looks.active === false) && !here.every(isWalker);
  return !isDoubled && !isContested && !isRestedOn;
}

/** A small, crowded world with a fence round it. */
export function randomWorld(random: Random, kinds: readonly string[] = KINDS): Rows {
  const [width, height] = [0, 1].map(() => random.between(DICE.leastSide, DICE.mostSide));
  const scatter = (count: number, choices: readonly string[]): Rows =>
    Array.from({ length: choices.length > 0 ? count : 0 }, () => ({
      kind: random.pick(choices),
      x: random.between(2, width + 1),
      y: random.between(2, height + 1),
    }));
  // The bare ring inside the fence lets a walker come to rest where nothing else stands.
  const fence = Array.from({ length: (width + 4) * (height + 4) }, (_, at) => (
    { kind: "Fence", x: at % (width + 4), y: Math.floor(at / (width + 4)) }
  )).filter(({ x, y }) => (x % (width + 3) === 0) !== (y % (height + 3) === 0));
  const fixtures = Math.ceil(width * height * DICE.fixturesPerTile);
  const inside = [
    ...scatter(random.between(1, DICE.mostWalkers), kinds.filter((it) => WALKERS.includes(it))),
    ...scatter(random.between(1, fixtures * 2), kinds.filter((it) => !WALKERS.includes(it))),
  ];
  random.shuffle(inside);
  return [...inside, ...fence].map(({ kind, x, y }) => ({
    kind,
    x: x * TILE_SIZE,
    y: y * TILE_SIZE,
  }));
}

/** The world with some rows left out, the largest gaps first. */
export function* withFewerRows(rows: Rows): Generator<Rows> {
  for (let gap = Math.floor(rows.length / 2); gap >= 1; gap = Math.floor(gap / 2)) {
    for (let at = 0; at < rows.length; at += gap) yield rows.toSpliced(at, gap);
  }
}
