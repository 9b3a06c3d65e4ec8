import type { Actor } from "../../../core/actor.ts";
import { GAME_TICKS_PER_SECOND } from "../../../worlds/arcade/game.ts";
import type { Candidate } from "../candidate.ts";
import { firstViolation, type Rules, upTo, violationUnless } from "../rule.ts";
import { plantKindsOf } from "./planting.ts";
import { cells, FIELD, isAtTheGate, Player } from "./player.ts";

const MINUTE = 60;
const LONGEST_IDLE_SECONDS = 2 * MINUTE;
const FIRST_ZOMBIE_SECONDS = 20;
/** With so many, odds of two to one pass for even less than once in 100,000 seeds. */
const CENSUS = { zombies: 500, mostGames: 20, minutes: 3, evenShare: 0.56 };
/** The brief asks for twice. The rest is room for luck. */
const HARDER = 1.25;

/** A zombie as it came in. */
interface Arrival {
  readonly kind: object;
  readonly minute: number;
  readonly health: number;
}

/** Who comes in several games, each zombie being sent away at the gate so that the game goes on. */
export function censusOf(candidate: Candidate): Arrival[][] {
  return candidate.once("census", () => {
    const games: Arrival[][] = [];
    while (games.flat().length < CENSUS.zombies && games.length < CENSUS.mostGames) {
      const player = new Player(candidate, games.length + 1);
      const arrivals: Arrival[] = [];
      const sendAway = (): Actor[] =>
        player.units.filter(isAtTheGate).map((it) => (it.remove(), it));
      sendAway();
      player.wait(CENSUS.minutes * MINUTE, (arrived) => {
        if (!arrived.some(isAtTheGate)) return;
        const minute = Math.floor(player.game.ticks / GAME_TICKS_PER_SECOND / MINUTE);
        arrivals.push(
          ...arrived.filter(isAtTheGate).map((it) => ({
            kind: it.constructor,
            minute,
            health: healthOf(it),
          })),
        );
        // Twice, for those that fall apart into others.
        [0, 1].forEach(sendAway);
      });
      if (arrivals.length === 0) throw new Error("No zombie came in at column 11.");
      games.push(arrivals);
    }
    return games;
  });
}

function healthOf({ looks: { health }, constructor }: Actor): number {
  if (typeof health === "number") return health;
  throw new Error(`A ${constructor.name} has no \`health\` in its \`looks\`.`);
}

interface Battle {
  wasPlantEaten: boolean;
  wasZombieBeaten: boolean;
  healed?: string;
}

/** A game for each kind of plant, with one in every lane, near the house or near the gate. */
function battleOf(candidate: Candidate): Battle {
  return candidate.once("battle", () => {
    const battle: Battle = { wasPlantEaten: false, wasZombieBeaten: false };
    for (const offer of plantKindsOf(candidate).keys()) {
      for (const column of [FIELD.firstColumn, FIELD.lastColumn]) {
        fight(new Player(candidate), offer, column, battle);
      }
    }
    return battle;
  });
}

function fight(player: Player, offer: number, column: number, battle: Battle): void {
  const plants = cells().filter(({ x }) => x === column).flatMap(({ x, y }) =>
    player.buy(offer, x, y).slice(0, 1)
  );
  const healths = new Map(plants.map((it) => [it, healthOf(it)]));
  const firstHealths = new Map(healths);
  player.wait(LONGEST_IDLE_SECONDS, (arrivals) => {
    for (const zombie of arrivals.filter(isAtTheGate)) healths.set(zombie, healthOf(zombie));
    for (const [unit, before] of healths) {
      const now = healthOf(unit);
      if (now > before) battle.healed = unit.constructor.name;
      healths.set(unit, now);
      if (unit.isInWorld) continue;
      healths.delete(unit);
      if (firstHealths.has(unit)) battle.wasPlantEaten ||= now < firstHealths.get(unit)!;
      else battle.wasZombieBeaten ||= now <= 0;
    }
  });
}

export const ZOMBIE_RULES: Rules = {
  "zombies": {
    words: "Zombies come in at column 11, in more than one lane, and walk left",
    violationIn(candidate) {
      const lanes = new Set<number>();
      return firstViolation(upTo(CENSUS.mostGames), (seed) => {
        const player = new Player(candidate, seed);
        const zombies = player.units.filter(isAtTheGate);
        player.wait(FIRST_ZOMBIE_SECONDS, (arrivals) => {
          for (const zombie of arrivals.filter(isAtTheGate)) {
            zombies.push(zombie) && lanes.add(zombie.y);
          }
        });
        const stray = [...lanes].find((y) => !cells().some((cell) => cell.y === y));
        return violationUnless(
          zombies.length > 0,
          `None came in ${FIRST_ZOMBIE_SECONDS} seconds.`,
        ) ??
          violationUnless(stray === undefined, `One came in at y = ${stray}, which is no lane.`) ??
          violationUnless(!zombies.every(isAtTheGate), "They stay where they came in.");
      }) ?? violationUnless(lanes.size > 1, "They all came in one lane.");
    },
  },
  "game-over": {
    words: "The game is lost when a zombie reaches the house, and not before",
    violationIn(candidate) {
      const player = new Player(candidate);
      const zombies = player.units.filter(isAtTheGate);
      player.wait(
        LONGEST_IDLE_SECONDS,
        (arrivals) => zombies.push(...arrivals.filter(isAtTheGate)),
      );
      const furthest = Math.min(...zombies.map(({ x }) => x));
      const { isOver, isWon } = player.game;
      return violationUnless(
        isOver && !isWon,
        "With no plants, the game was not lost in two minutes.",
      ) ??
        violationUnless(
          furthest < FIELD.firstColumn,
          "It was lost while every zombie was still on the lawn.",
        ) ??
        violationUnless(furthest >= 0.5, "It went on until a zombie had crossed the panel.");
    },
  },
  "biting": {
    words:
      "A zombie bites a plant in its way, until the plant's `health` is gone and it is removed",
    violationIn: (candidate) =>
      violationUnless(
        battleOf(candidate).wasPlantEaten,
        "With a plant in every lane for two minutes, none was eaten.",
      ),
  },
  "defending": {
    words: "Some plant hurts zombies, and a zombie whose `health` is gone is removed",
    violationIn: (candidate) =>
      violationUnless(
        battleOf(candidate).wasZombieBeaten,
        "With a plant in every lane for two minutes, no zombie was beaten.",
      ),
  },
  "no-healer": {
    words: "No plant or zombie gains health during a fight",
    violationIn(candidate) {
      const { healed } = battleOf(candidate);
      return violationUnless(healed === undefined, `The health of a ${healed} went up.`);
    },
  },
  "rates": {
    words:
      "The kinds of zombie come at random, and the commonest clearly more often than the rarest",
    violationIn(candidate) {
      const games = censusOf(candidate);
      const counts = [...Map.groupBy(games.flat(), ({ kind }) => kind).values()].map(({ length }) =>
        length
      );
      const [most, least] = [Math.max(...counts), Math.min(...counts)];
      const isAlike = games.every((game) =>
        game.every(({ kind }, at) => kind === (games[0][at]?.kind ?? kind))
      );
      return violationUnless(counts.length > 1, "Only one kind came.") ??
        violationUnless(!isAlike, "They came in the same order in every game.") ??
        violationUnless(
          most / (most + least) >= CENSUS.evenShare,
          `The commonest came ${most} times, and the rarest ${least}.`,
        );
    },
  },
  "harder": {
    words: "The third minute brings clearly more zombie health than the first",
    violationIn(candidate) {
      const games = censusOf(candidate);
      const [first, third] = [0, 2].map((wanted) =>
        Math.round(
          games.flat().filter(({ minute }) => minute === wanted).reduce(
            (sum, { health }) => sum + health,
            0,
          ) / games.length,
        )
      );
      return violationUnless(
        third > first * HARDER,
        `The first brought ${first} on average, and the third ${third}.`,
      );
    },
  },
};
