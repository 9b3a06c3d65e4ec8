// What the forest's rules allow in one turn. Luck can give a wanderer any heading, so the model
// follows every way that it could have gone, and keeps those that fit what was seen.
import { Direction } from "../../../core/direction.ts";
import type { ActorView } from "../../../core/frame.ts";
import { CLASSIC_RULES } from "../../../worlds/forest/rules.ts";

const { calmGoesToBreed: READY, safeGoes: SAFE_GOES } = CLASSIC_RULES;
const ANY_COUNT = Array.from({ length: READY + 1 }, (_, count) => count);
const YELLOW_WAYS = [Direction.RIGHT, Direction.DOWN, Direction.UP];
const SUCCESSORS: Readonly<Record<string, string>> = {
  Red: "Yellow",
  Yellow: "Green",
  Green: "Blue",
  Blue: "Red",
};
/** Marks one that arrived in this turn, and whose id is not known yet. */
const NEW = 0;

/** The points of a Red's rule. A check of one waives the others, so that it fails for that alone. */
export const RED_POINTS = ["edge", "bump", "bumped", "ready", "again"] as const;
export type RedPoint = typeof RED_POINTS[number];

/** These may do nearly anything in a rule that is not about them, so their mistakes do not fail it. */
export type Bystander = "Green" | "Yellow";

export interface Being extends Pick<ActorView, "id" | "kind" | "x" | "y"> {
  /** A Green's age. For a Red, every count of calm goes that it might have: bumps do not show. */
  readonly counts: readonly number[];
}

/** Everyone in the forest, oldest first. */
export type State = readonly Being[];

export class ForestModel {
  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly waived: readonly RedPoint[],
    private readonly bystanders: readonly Bystander[],
  ) {}

  /** The states that one turn can lead to, those nearest to what was seen first. */
  after(states: readonly State[], seen: readonly ActorView[]): State[] {
    return distinct(
      states.flatMap((start) =>
        start.reduce(
          (branches: State[], { id }) =>
            distinct(branches.flatMap((state) => this.fittingGoes(state, id, seen))),
          [start],
        )
          .map((end) => withNewcomersNamed(end, start, seen))
      ),
    ).sort((a, b) => distanceOf(a, seen) - distanceOf(b, seen));
  }

  private fittingGoes(state: State, id: number, seen: readonly ActorView[]): State[] {
    const being = state.find((it) => it.id === id);
    if (being === undefined) return [state];
    if (being.kind === "Green") return this.greenGoes(being, state, seen);
    const goes = this.goesOf(being, state);
    const survivors = seen.filter((view) => state.some((it) => it.id === view.id));
    const fitting = goes.filter((next) =>
      survivors.every((view) =>
        next.some((it) => it.id === view.id && (it.id !== id || isAt(it, view)))
      )
    );
    return fitting.length > 0
      ? fitting
      : goes.toSorted((a, b) => distanceOf(a, seen) - distanceOf(b, seen)).slice(0, 1);
  }

  /** What was seen decides a Green's fate. Following both fates of each would double the states. */
  private greenGoes(being: Being, state: State, seen: readonly ActorView[]): State[] {
    const age = being.counts[0] + 1;
    const view = seen.find(({ id }) => id === being.id);
    const isJudged = !this.bystanders.includes("Green");
    const square = view && !isJudged ? { x: view.x, y: view.y } : {};
    const older = changed(state, being, { ...square, counts: [age] });
    if (view || isJudged && age <= SAFE_GOES) return [older];
    const mayBeBumped = state.some((it) => it.kind === "Blue" && isBeside(it, being));
    return [...mayBeBumped ? [older] : [], without(state, being)];
  }

  private goesOf(being: Being, state: State): State[] {
    if (being.kind === "Yellow") return this.yellowGoes(being, state);
    return Direction.ALL.flatMap(({ dx, dy }) =>
      this.wander(being, state, { x: being.x + dx, y: being.y + dy })
    );
  }

  private yellowGoes(being: Being, state: State): State[] {
    const isJudged = !this.bystanders.includes("Yellow");
    const steps = (isJudged ? YELLOW_WAYS : Direction.ALL).map(({ dx, dy }) => ({
      x: (being.x + dx + this.width) % this.width,
      y: (being.y + dy + this.height) % this.height,
    })).filter((square) => !state.some((it) => isAt(it, square)));
    const goes = [...steps.map((it) => changed(state, being, it)), replaced(state, being, "Green")];
    return isJudged ? goes.slice(0, 1) : [...goes, state];
  }

  private wander(being: Being, before: State, to: Square): State[] {
    const other = before.find((it) => isAt(it, to));
    const isEdge = to.x < 0 || to.y < 0 || to.x >= this.width || to.y >= this.height;
    if (being.kind === "Blue") {
      return [
        other
          ? replaced(before, other, SUCCESSORS[other.kind])
          : isEdge
          ? before
          : changed(before, being, to),
      ];
    }
    const state = other?.kind === "Red" && this.waived.includes("bumped")
      ? changed(before, other, { counts: [...other.counts, 0] })
      : before;
    const calm = being.counts.map((count) => Math.min(READY, count + 1));
    const bumped = being.counts.map((count) => count === READY ? READY : 0);
    const also = (point: RedPoint, counts: readonly number[]): readonly number[] =>
      this.waived.includes(point) ? counts : [];
    if (isEdge) {
      return [
        changed(state, being, {
          counts: [...calm, ...also("edge", [...bumped, ...being.counts, ...also("ready", [0])])],
        }),
      ];
    }
    if (other) {
      return [
        changed(state, being, {
          counts: [...bumped, ...also("bump", [...calm, ...being.counts]), ...also("ready", [0])],
        }),
      ];
    }
    const waiting = being.counts.filter((count) => count < READY).map((count) => count + 1);
    const parent = changed(state, being, { ...to, counts: [0, ...also("again", ANY_COUNT)] });
    return [
      ...waiting.length > 0 ? [changed(state, being, { ...to, counts: waiting })] : [],
      ...being.counts.includes(READY) ? [[...parent, newcomer("Red", being)]] : [],
    ];
  }
}

type Square = Pick<Being, "x" | "y">;

/** Those in one of the two who are not in the other, or not on the same square. */
export function misfitsOf(state: State, seen: readonly ActorView[]): Omit<Being, "counts">[] {
  const lacks = (all: readonly Omit<Being, "counts">[]) => (one: Omit<Being, "counts">): boolean =>
    !all.some((it) => it.id === one.id && it.kind === one.kind && isAt(it, one));
  return [...state.filter(lacks(seen)), ...seen.filter(lacks(state))];
}

/** How unlike a state is to what was seen. Who is gone matters most, so a bump is matched by a bump. */
function distanceOf(state: State, seen: readonly ActorView[]): number {
  const wronglyKept = state.filter(({ id }) => id > NEW && !seen.some((it) => it.id === id));
  return misfitsOf(state, seen).length + wronglyKept.length * (state.length + seen.length);
}

export function isBeside(a: Square, b: Square): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

export function isAt(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

function newcomer(kind: string, { x, y }: Square): Being {
  return { id: NEW, kind, x, y, counts: [0] };
}

function changed(state: State, being: Being, change: Partial<Being>): State {
  return state.map((it) => it === being ? { ...it, ...change } : it);
}

function without(state: State, being: Being): State {
  return state.filter((it) => it !== being);
}

function replaced(state: State, being: Being, kind: string): State {
  return [...without(state, being), newcomer(kind, being)];
}

/** One that nobody saw arrive gets an id that no actor has. */
function withNewcomersNamed(end: State, start: State, seen: readonly ActorView[]): State {
  const arrivals = seen.filter(({ id }) => !start.some((it) => it.id === id));
  return end.map((it, at) =>
    it.id === NEW ? { ...it, id: arrivals.find((view) => isAt(view, it))?.id ?? -1 - at } : it
  );
}

/** States that look alike become one, in which each Red has all the counts that it had in any. */
function distinct(states: readonly State[]): State[] {
  const lookOf = (state: State): string =>
    state.map(({ id, kind, x, y }) => `${id}${kind}${x},${y}`).join(" ");
  return [...Map.groupBy(states, lookOf).values()].map((alike) =>
    alike[0].map((it, at) => ({
      ...it,
      counts: [...new Set(alike.flatMap((state) => state[at].counts))],
    }))
  );
}
