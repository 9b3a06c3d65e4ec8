import type { Actor } from "../../../core/actor.ts";
import { withCommas } from "../../../core/with_commas.ts";
import type { Candidate } from "../candidate.ts";
import { firstViolation, type Rules, violationUnless } from "../rule.ts";
import { cells, FIELD, Player, SETTLING_TICKS } from "./player.ts";

const FIRST_SUN = 1_250;
const LEAST_COST = 100;
const WATCHING_SECONDS = 15;
/** A click this far from the middle of a cell is still in it. */
const NEARLY_HALF = 0.45;
const MIDDLE = { x: 5, y: 3 };

/** The class of the plant that each button places. */
export function plantKindsOf(candidate: Candidate): object[] {
  return candidate.once("plants", () => {
    const { offers } = new Player(candidate);
    if (offers.length === 0) throw new Error("There is no button with a cost on it yet.");
    return offers.map(({ text }, at) => {
      const [plant] = new Player(candidate).buy(at, MIDDLE.x, MIDDLE.y);
      if (plant === undefined) {
        throw new Error(`“${text}” and then a click on the lawn placed nothing.`);
      }
      return plant.constructor;
    });
  });
}

function plantsAmong(actors: readonly Actor[], candidate: Candidate): Actor[] {
  return actors.filter((it) => plantKindsOf(candidate).includes(it.constructor));
}

export const PLANTING_RULES: Rules = {
  "sun": {
    words: "A label shows the sun, which starts at 1,250 and grows, with a comma between thousands",
    violationIn(candidate) {
      const player = new Player(candidate);
      const first = player.sun;
      const firstLabel = player.sunLabel;
      let [before, largestRise] = [first, 0];
      player.wait(WATCHING_SECONDS, () => {
        largestRise = Math.max(largestRise, player.sun - before);
        before = player.sun;
      });
      // Some sun may have trickled in before the label was first read.
      if (first < FIRST_SUN || first > FIRST_SUN + Math.max(SETTLING_TICKS, largestRise)) {
        return { words: `It starts as “${firstLabel}”.` };
      }
      const { sun, sunLabel } = player;
      return violationUnless(
        sun > first,
        `After ${WATCHING_SECONDS} seconds it still says “${sunLabel}”.`,
      ) ??
        violationUnless(
          sunLabel.includes(withCommas(sun)),
          `It says “${sunLabel}”, without “${withCommas(sun)}”.`,
        );
    },
  },
  "buttons": {
    words: "Each kind of plant has a button in the panel, with its name and a cost of 100 or more",
    violationIn(candidate) {
      const { offers } = new Player(candidate);
      return violationUnless(offers.length > 0, "There is no button with a cost on it yet.") ??
        firstViolation(
          offers,
          ({ button, text, cost }) =>
            violationUnless(
              button.x < FIELD.firstColumn - 0.5,
              `“${text}” is not in columns 0 and 1.`,
            ) ??
              violationUnless(
                /\p{L}/u.test(text) && cost >= LEAST_COST,
                `A button says “${text}”.`,
              ),
        );
    },
  },
  "placing": {
    words: "After a button, a click anywhere in a cell places one plant in the middle of that cell",
    violationIn: (candidate) =>
      firstViolation(
        cells().flatMap((cell) => [NEARLY_HALF, -NEARLY_HALF].map((off) => ({ ...cell, off }))),
        ({ x, y, off }) => {
          const plants = plantsAmong(
            new Player(candidate).buy((x + y) % plantKindsOf(candidate).length, x + off, y - off),
            candidate,
          );
          const places = plants.map((it) => `a plant at ${it.x}, ${it.y}`).join(" and ") ||
            "nothing";
          return violationUnless(
            plants.length === 1 && plants[0].x === x && plants[0].y === y,
            `A click at ${x + off}, ${y - off} is in the cell ${x}, ${y}. It placed ${places}.`,
          );
        },
      ),
  },
  "no-weeds": {
    words: "No plant appears unless the player has chosen it and placed it",
    violationIn(candidate) {
      const player = new Player(candidate);
      return violationUnless(
        plantsAmong(player.click(MIDDLE.x, MIDDLE.y), candidate).length === 0,
        "A click placed one before any button was pressed.",
      ) ??
        violationUnless(
          plantsAmong([...player.units, ...player.wait(WATCHING_SECONDS)], candidate).length === 0,
          "One appeared by itself.",
        );
    },
  },
  "paying": {
    words: "The cost is taken once, when the plant is placed, and the label shows it at once",
    violationIn: (candidate) =>
      firstViolation(plantKindsOf(candidate).keys(), (offer) => {
        const [buyer, saver] = [new Player(candidate), new Player(candidate)];
        const { text, cost } = buyer.offers[offer];
        buyer.buy(offer, MIDDLE.x, MIDDLE.y);
        while (saver.game.ticks < buyer.game.ticks) saver.settle();
        return violationUnless(
          saver.sun - buyer.sun === cost,
          `“${text}” took ${saver.sun - buyer.sun} sun.`,
        );
      }),
  },
  "no-stacking": {
    words: "A plant never goes on another, and a refused one costs nothing",
    violationIn(candidate) {
      const player = new Player(candidate);
      player.buy(0, MIDDLE.x, MIDDLE.y);
      const { sun } = player;
      const added = plantsAmong(player.buy(0, MIDDLE.x + NEARLY_HALF, MIDDLE.y), candidate);
      return violationUnless(added.length === 0, "A second plant went into one cell.") ??
        violationUnless(player.sun >= sun, "The refused plant was paid for.");
    },
  },
  "no-credit": {
    words: "A plant is placed whenever there is enough sun, and never when there is not",
    violationIn(candidate) {
      const player = new Player(candidate);
      const { cost } = player.offers[0] ?? {};
      for (const { x, y } of cells()) {
        const before = player.sun;
        const isPlaced = plantsAmong(player.buy(0, x, y), candidate).length > 0;
        if (!isPlaced) {
          return violationUnless(
            before < cost,
            `With ${before} sun, a plant for ${cost} was refused.`,
          );
        }
        // Sun can come in between the look and the click, but not half a plant's worth.
        if (before < cost / 2 || /-\d/.test(player.sunLabel)) {
          return { words: `With ${before} sun, a plant for ${cost} was placed.` };
        }
      }
      return { words: "The whole lawn was planted, and the sun never ran out." };
    },
  },
  "panel": {
    words: "A click on the panel, on the top row or beyond the lawn never plants",
    violationIn: (candidate) =>
      firstViolation([
        [0, FIELD.lastLane],
        [1 + NEARLY_HALF, 1],
        [1, MIDDLE.y],
        [MIDDLE.x, NEARLY_HALF],
        [FIELD.lastColumn + 1, MIDDLE.y],
      ], ([x, y]) => {
        const player = new Player(candidate);
        player.buy(0, x, y);
        return violationUnless(
          plantsAmong(player.units, candidate).length === 0,
          `A click at ${x}, ${y} placed a plant.`,
        );
      }),
  },
};
