// The rules that only many runs can show.
import { Direction } from "../../../core/direction.ts";
import type { World } from "../../../core/world.ts";
import { CLASSIC_RULES } from "../../../worlds/forest/rules.ts";
import type { Candidate } from "../candidate.ts";
import { firstViolation, upTo, type Violation, violationUnless } from "../rule.ts";
import { violationInChance } from "../statistics.ts";
import { COLOURS, setupOf, startOf } from "./start.ts";

const { keepHeadingChance: KEEP, safeGoes: SAFE_GOES, deathChance: DEATH } = CLASSIC_RULES;
const WANDERERS = ["Red", "Blue"];
const WAYS = Direction.ALL.length;
const TO_ONE_OTHER = (1 - KEEP) / (WAYS - 1);
/** With so many, a chance that is out by a twentieth is caught. */
const FORESTS = 2_000;
const BLOCKED_FORESTS = 1_200;
/** A Red does not breed in so few goes, and nobody reaches the edge. */
const STEPS = 5;
const GROVE = { forests: 25, side: 10, turns: 16, oldAge: 10 };

/** The way that one creature went in a turn. Undefined if it stayed. */
type Step = Direction | undefined;

function stepOf(candidate: Candidate, forest: World, place = 0): Step {
  const creature = forest.population.at(place)!;
  const { x, y } = creature;
  candidate.tick(forest);
  return Direction.ALL.find(({ dx, dy }) => creature.x === x + dx && creature.y === y + dy);
}

function walksOf(candidate: Candidate, kind: string): Step[][] {
  const start = {
    width: 2 * STEPS + 1,
    height: 2 * STEPS + 1,
    cast: [{ kind, x: STEPS, y: STEPS }],
  };
  return candidate.once(`walks of ${kind}`, () =>
    upTo(FORESTS).map((seed) => {
      const forest = candidate.open(setupOf(start, seed));
      return upTo(STEPS).map(() => stepOf(candidate, forest));
    }));
}

function violationInSpread(
  what: string,
  steps: readonly Step[],
  chanceOf: (way: Direction) => number,
): Violation | undefined {
  return firstViolation(
    Direction.ALL,
    (way) => violationInChance(`${what} ${way}`, steps.map((it) => it === way), chanceOf(way)),
  );
}

export function violationInFirstHeadings(candidate: Candidate): Violation | undefined {
  return firstViolation(
    WANDERERS,
    (kind) =>
      violationInSpread(
        `A new ${kind}'s first step went`,
        walksOf(candidate, kind).map(([first]) => first),
        () => 1 / WAYS,
      ),
  );
}

/** For each step but the first, the quarter turns since the one before. */
function turnsOf(candidate: Candidate, kind: string): number[] {
  return walksOf(candidate, kind).flatMap((walk) =>
    walk.slice(1).map((way, at) =>
      [...Direction.ALL.keys()].findIndex((quarters) => way && walk[at]?.turned(quarters) === way)
    )
  );
}

export function violationInKeepingOn(candidate: Candidate): Violation | undefined {
  return firstViolation(
    WANDERERS,
    (kind) =>
      violationInChance(
        `A ${kind} with room all round kept its heading`,
        turnsOf(candidate, kind).map((it) => it === 0),
        KEEP,
      ),
  );
}

export function violationInNewHeadings(candidate: Candidate): Violation | undefined {
  return firstViolation(WANDERERS, (kind) => {
    const turns = turnsOf(candidate, kind).filter((it) => it > 0);
    return firstViolation(
      ["right", "round", "left"].entries(),
      ([at, way]) =>
        violationInChance(
          `A ${kind} that turned, turned ${way}`,
          turns.map((it) => it === at + 1),
          1 / (WAYS - 1),
        ),
    );
  });
}

export function violationInBeingBlocked(candidate: Candidate): Violation | undefined {
  const cases = WANDERERS.flatMap((kind) => [
    { kind, by: "the edge", start: startOf(`../.${kind[0]}/..`) },
    { kind, by: "a creature", start: startOf(`.../.${kind[0]}R/...`) },
  ]);
  return firstViolation(cases, ({ kind, by, start }) => {
    const stayed: boolean[] = [];
    const next: Step[] = [];
    for (const seed of upTo(BLOCKED_FORESTS)) {
      const forest = candidate.open(setupOf(start, seed));
      stayed.push(stepOf(candidate, forest) === undefined);
      // Only the way to the right can be blocked, so one that stays has tried that.
      if (stayed.at(-1)) next.push(stepOf(candidate, forest) ?? Direction.RIGHT);
    }
    return violationInChance(`A ${kind} with ${by} on its right did not move`, stayed, 1 / WAYS) ??
      violationInSpread(
        `After ${by} on its right blocked it, a ${kind} next tried`,
        next,
        (way) => way === Direction.RIGHT ? TO_ONE_OTHER : (1 - TO_ONE_OTHER) / (WAYS - 1),
      );
  });
}

export function violationInDying(candidate: Candidate): Violation | undefined {
  const start = startOf(Array(GROVE.side).fill("G".repeat(GROVE.side)).join("/"));
  const deaths: boolean[][] = upTo(GROVE.turns).map(() => []);
  for (const seed of upTo(GROVE.forests)) {
    const forest = candidate.open(setupOf(start, seed));
    for (const ofThisAge of deaths) {
      const alive = forest.population;
      candidate.tick(forest);
      ofThisAge.push(...alive.map(({ isInWorld }) => !isInWorld));
    }
  }
  return violationInChance(
    `On its turn ${SAFE_GOES + 1}, a Green died`,
    deaths[SAFE_GOES],
    DEATH,
  ) ??
    violationInChance("On a later turn, a Green died", deaths.slice(SAFE_GOES).flat(), DEATH) ??
    violationInChance("In old age, a Green died", deaths.slice(GROVE.oldAge).flat(), DEATH);
}

/** Any one run allows a Blue to have gone another way, so only many show that it ever bumps. */
export function violationInBumping(candidate: Candidate): Violation | undefined {
  return firstViolation(COLOURS, (kind) => {
    const replaced = upTo(BLOCKED_FORESTS).some((seed) => {
      const forest = candidate.open(setupOf(startOf(`B${kind[0]}/..`), seed));
      const [, neighbour] = forest.population;
      candidate.tick(forest);
      return !neighbour.isInWorld;
    });
    return violationUnless(replaced, `A ${kind} on a Blue's right was never replaced.`);
  });
}

/** A Blue steps left and is bumped by another. The Red that replaces it should go any way. */
export function violationInFreshHeading(candidate: Candidate): Violation | undefined {
  const { cast, ...size } = startOf("...../.B.B./.....");
  const firstSteps = upTo(FORESTS).flatMap((seed) => {
    const forest = candidate.open(setupOf({ ...size, cast: cast.toReversed() }, seed));
    candidate.tick(forest);
    const [, red] = forest.population;
    if (red?.constructor.name !== "Red") return [];
    const way = stepOf(candidate, forest, -1);
    // Only once the Blue has moved off are all four ways free.
    const [blue] = forest.population;
    return red.isInWorld && blue.x + blue.y !== cast[0].x + cast[0].y ? [way] : [];
  });
  return violationInSpread(
    "The Red that replaced a Blue going left first went",
    firstSteps,
    () => 1 / WAYS,
  );
}
