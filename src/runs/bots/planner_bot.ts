import type { ActorView } from "../../core/frame.ts";
import { COLUMNS } from "../../worlds/lawn/measures.ts";
import type { LawnCommand } from "../../worlds/lawn/status.ts";
import { lawnLooks } from "../../worlds/lawn/appearance.ts";
import { Bot } from "./bot.ts";
import { ALL_LANES, type Survey } from "./survey.ts";

const SUNBELLS_WANTED = 9;
const GARDEN_COLUMNS = [0, 1];
const GUN_COLUMNS = [2, 3, 4, 5, 1, 0];
const WALLS = ["Bramble", "Stump"];
const WALL_COLUMNS = [6, 7];
/** What each shooter is worth to its lane, in Slingers. */
const FIREPOWER: Readonly<Record<string, number>> = {
  Slinger: 1,
  Twinpod: 2,
  Frostfern: 2,
  Chestnut: 1.5,
};
/** About how much health one Slinger takes off a zombie for each cell that it walks. */
const DAMAGE_PER_CELL = 28;
/** Enough health in one place to be worth a Puffball. */
const CROWD = 450;
const WALLS_FROM_WAVE = 4;

/** A plant that it would like. With no `x` there is no room for it. */
interface Wish {
  readonly kind: string;
  readonly x: number | undefined;
  readonly y: number;
}

/** A bot that answers threats first, then builds an economy, then strengthens its weakest lane. */
export class PlannerBot extends Bot {
  override decide(survey: Survey): LawnCommand[] {
    const wishes = [
      ...this.blasts(survey),
      ...this.answers(survey),
      ...this.economy(survey),
      ...this.reinforcements(survey),
    ];
    // It saves up for its first wish, rather than spending on a lesser one.
    const wish = wishes.find(({ kind, x }) => x !== undefined && survey.isReady(kind));
    if (wish?.x === undefined || !survey.canBuy(wish.kind)) return [{ type: "collect" }];
    return [{ type: "collect" }, { type: "plant", kind: wish.kind, x: wish.x, y: wish.y }];
  }

  private blasts(survey: Survey): Wish[] {
    return survey.zombies
      .filter(({ x, y }) => {
        const around = survey.zombies.filter((z) =>
          Math.abs(z.x - x) <= 1 && Math.abs(z.y - y) <= 1
        );
        return x < COLUMNS - 1 && healthOf(around) >= CROWD;
      })
      .map((zombie) => inFrontOf(zombie, "Puffball", survey));
  }

  /** For each lane whose zombies would outlast its shooters: a gun, or failing that a wall. */
  private answers(survey: Survey): Wish[] {
    return survey.zombies.flatMap((zombie) => {
      const { x, y } = zombie;
      const upToHere = survey.zombiesIn(y).filter((other) => other.x <= x);
      const firepower = firepowerOf(y, survey);
      if (healthOf(upToHere) <= firepower * DAMAGE_PER_CELL * Math.max(1, x - 1)) return [];
      const column = survey.freeColumn(y, GUN_COLUMNS.filter((gun) => gun < upToHere[0].x));
      const guns = [...this.gunsFor(y, survey).filter((kind) => survey.canBuy(kind)), "Slinger"];
      const walls = firepower === 0 || hasWall(y, survey) ? [] : WALLS;
      return [
        ...walls.map((kind) => inFrontOf(upToHere[0], kind, survey)),
        ...guns.map((kind) => ({ kind, x: column, y })),
      ];
    });
  }

  private economy(survey: Survey): Wish[] {
    if (survey.plants.filter(({ kind }) => kind === "Sunbell").length >= SUNBELLS_WANTED) return [];
    return GARDEN_COLUMNS.flatMap((column) =>
      ALL_LANES
        .filter((y) => survey.zombiesIn(y).length === 0 || firepowerOf(y, survey) > 0)
        .map((y) => ({ kind: "Sunbell", x: survey.freeColumn(y, [column]), y }))
    );
  }

  private reinforcements(survey: Survey): Wish[] {
    const lanes = [...ALL_LANES].sort((a, b) => firepowerOf(a, survey) - firepowerOf(b, survey));
    const needsWalls = (survey.status.waves?.begun ?? 0) >= WALLS_FROM_WAVE;
    const walls = lanes
      .filter((y) => needsWalls && !hasWall(y, survey))
      .flatMap((y) => WALLS.map((kind) => ({ kind, x: survey.freeColumn(y, WALL_COLUMNS), y })));
    const guns = lanes.flatMap((y) =>
      this.gunsFor(y, survey).map((kind) => ({ kind, x: survey.freeColumn(y, GUN_COLUMNS), y }))
    );
    return [...walls, ...guns];
  }

  /** The shooters that would suit a lane, best first. */
  private gunsFor(lane: number, survey: Survey): string[] {
    const kinds = survey.plantsIn(lane).map(({ kind }) => kind);
    const missing = ["Twinpod", "Frostfern", "Chestnut"].filter((kind) => !kinds.includes(kind));
    return [...missing, "Twinpod", "Slinger"];
  }
}

function inFrontOf({ x, y }: ActorView, kind: string, survey: Survey): Wish {
  const column = Math.min(Math.floor(x), WALL_COLUMNS[1]);
  return { kind, x: survey.freeColumn(y, [column, column - 1].filter((free) => free >= 0)), y };
}

function healthOf(zombies: readonly ActorView[]): number {
  return zombies.reduce(
    (sum, zombie) => sum + (lawnLooks(zombie).health ?? 0) + (lawnLooks(zombie).armour ?? 0),
    0,
  );
}

function firepowerOf(lane: number, survey: Survey): number {
  return survey.plantsIn(lane).reduce((sum, { kind }) => sum + (FIREPOWER[kind] ?? 0), 0);
}

function hasWall(lane: number, survey: Survey): boolean {
  return survey.plantsIn(lane).some(({ kind }) => WALLS.includes(kind));
}
