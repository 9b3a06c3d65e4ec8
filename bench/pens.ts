import { Random } from "../src/core/mod.ts";
import { type Row, TILE_SIZE } from "../src/worlds/shadowlife/mod.ts";

const SIDE = 10;
const PENS_PER_ROW = 20;
const WALKERS = ["Gatherer", "Thief"];
export const WALKERS_PER_PEN = 10;
/** No fences or pools, so that the same number of walkers is active on every tick. */
const FURNITURE = ["Tree", "Tree", "GoldenTree", "Stockpile", "Hoard", "Pad"];
const FIXTURES_PER_PEN = 16;

/** Square pens whose walls are signs that point inwards. Only the first `inhabited` have walkers. */
export function pens(inhabited: number, total: number = inhabited): Row[] {
  const random = new Random(1);
  const rows: Row[] = [];
  for (let pen = 0; pen < total; pen++) {
    const left = (pen % PENS_PER_ROW) * SIDE;
    const top = Math.floor(pen / PENS_PER_ROW) * SIDE;
    const put = (kind: string, x: number, y: number): void => {
      rows.push({ kind, x: (left + x) * TILE_SIZE, y: (top + y) * TILE_SIZE });
    };
    const scatter = (kind: string): void =>
      put(kind, random.between(1, SIDE - 2), random.between(1, SIDE - 2));
    for (let along = 1; along < SIDE - 1; along++) {
      put("SignDown", along, 0);
      put("SignUp", along, SIDE - 1);
      put("SignRight", 0, along);
      put("SignLeft", SIDE - 1, along);
    }
    for (let count = 0; count < FIXTURES_PER_PEN; count++) scatter(random.pick(FURNITURE));
    if (pen >= inhabited) continue;
    for (let count = 0; count < WALKERS_PER_PEN; count++) scatter(WALKERS[count % WALKERS.length]);
  }
  return rows;
}
