import { Random } from "../../../core/random.ts";
import type { Candidate } from "../candidate.ts";
import {
  firstViolation,
  type Rule,
  type Rules,
  upTo,
  type Violation,
  violationUnless,
} from "../rule.ts";
import {
  violationInBeingBlocked,
  violationInBumping,
  violationInDying,
  violationInFirstHeadings,
  violationInFreshHeading,
  violationInKeepingOn,
  violationInNewHeadings,
} from "./luck.ts";
import { RED_POINTS, type RedPoint } from "./model.ts";
import { type Scenario, violationInScenario } from "./runs.ts";
import { COLOURS, pictureOf, setupOf, type Start, startOf } from "./start.ts";

const LARGEST_SIDE = 1_000;
const MAX_QUOTED_CHARACTERS = 80;
const CROWD = { forests: 30, mostSide: 4, share: 0.6 };

function tried(words: string, pictures: string, scenario: Omit<Scenario, "starts">): Rule {
  return {
    words,
    violationIn: (it) =>
      violationInScenario(it, { ...scenario, starts: pictures.split(" ").map(startOf) }),
  };
}

/** For rules in which luck plays no part. */
function shown(words: string, pictures: string, turns: number): Rule {
  return tried(words, pictures, { turns, seeds: 4, isMinimal: true });
}

function redPoint(point: RedPoint, words: string, pictures: string, turns: number): Rule {
  return tried(words, pictures, {
    turns,
    seeds: 60,
    waived: RED_POINTS.filter((it) => it !== point),
  });
}

/** Small, crowded forests whose creatures arrive in any order. */
function crowds(kinds: readonly string[]): Start[] {
  const random = new Random(1);
  return upTo(CROWD.forests).map(() => {
    const [width, height] = [random.between(2, CROWD.mostSide), random.between(1, CROWD.mostSide)];
    const cast = upTo(width * height).filter(() => random.chance(CROWD.share))
      .map((at) => ({
        kind: random.pick(kinds),
        x: (at - 1) % width,
        y: Math.floor((at - 1) / width),
      }));
    random.shuffle(cast);
    return { width, height, cast };
  });
}

function violationInPicture(
  candidate: Candidate,
  start: Start,
  turns: number,
): Violation | undefined {
  const forest = candidate.open(setupOf(start, 1));
  for (let turn = 0; turn < turns; turn++) candidate.tick(forest);
  const wanted = pictureOf({ ...start, cast: turns === 0 ? start.cast : forest.frame().actors });
  const seen = String(forest).trimEnd().replace(/\r?\n/g, "/");
  const [theirs, ours] = [seen, wanted].map((it) => it.slice(0, MAX_QUOTED_CHARACTERS));
  return violationUnless(
    seen === wanted,
    `A forest ${start.width} wide and ${start.height} high gave \`${theirs}\`${
      turns > 0 ? ` after turn ${turns}` : ""
    }, ` +
      `and not \`${ours}\`. Here / stands for a line end.`,
  );
}

export const FOREST_RULES: Rules = {
  "creatures": {
    words: "`Red`, `Yellow`, `Green` and `Blue` are subclasses of `Creature`",
    violationIn: (it) =>
      firstViolation(
        COLOURS,
        (name) =>
          violationUnless(
            it.classNamed(name).prototype instanceof it.classNamed("Creature"),
            `\`${name}\` is not.`,
          ),
      ),
  },
  "picture": {
    words: "A `Forest` has any width and height, and `toString` gives its rows of `.RYGB`",
    violationIn: (it) =>
      firstViolation(
        [".../...", ".", "RY./.GB", "B/./R/G", "R...........Y"],
        (picture) => violationInPicture(it, startOf(picture), 0),
      ) ??
        violationInPicture(it, startOf("Y.../...."), 2),
  },
  "yellow-runs": shown(
    "A Yellow takes one step to the right in each turn",
    "Y.... ..../Y.../....",
    3,
  ),
  "wandering": tried(
    "A Red or a Blue tries one step, and never leaves the forest or enters a taken square",
    "R B .../.B./... RR/R. R.R/.R./R.R",
    { turns: 4, seeds: 20 },
  ),
  "first-heading": {
    words: "A wanderer starts with a random heading",
    violationIn: violationInFirstHeadings,
  },
  "keeping-on": {
    words: "A wanderer keeps its heading with probability 3/4",
    violationIn: violationInKeepingOn,
  },
  "new-heading": {
    words: "A new heading is one of the other three, and each is equally likely",
    violationIn: violationInNewHeadings,
  },
  "blocked": {
    words: "A wanderer that is blocked stays where it is, and picks a new heading for next time",
    violationIn: violationInBeingBlocked,
  },
  "green-stays": tried(
    "A Green never moves, and always survives its first 5 turns",
    "G.G/.G./G.G",
    {
      bystanders: [],
      turns: 5,
      seeds: 20,
    },
  ),
  "green-dies": {
    words: "On each later turn a Green dies with probability 1/5",
    violationIn: violationInDying,
  },
  "yellow-ways": shown(
    "A Yellow goes right if it can, else down, else up",
    ".../.YG/... .../.YG/.G.",
    1,
  ),
  "yellow-wraps": shown(
    "A Yellow steps off one edge and in at the opposite one, if that square is free",
    "..Y/... ../../YG YG/G./.. G.Y/... G./../YG .Y. Y/./.",
    2,
  ),
  "yellow-stuck": shown(
    "A Yellow with all three ways blocked becomes a Green, and never goes left",
    ".G./.YG/.G. G.G/G.Y/G.G",
    1,
  ),
  "yellow-own-square": shown("A Yellow's own square counts as taken", "Y YG Y/. Y/G", 1),
  "red-breeds": tried(
    "After 5 turns without bumping into a creature, a Red is ready, and its next step leaves a new Red behind",
    `${"............./".repeat(6)}......R......${"/.............".repeat(6)}`,
    { turns: 6, seeds: 8, waived: RED_POINTS },
  ),
  "red-edge": redPoint("edge", "Meeting the edge is not a bump", "R. R./..", 8),
  "red-bump": redPoint(
    "bump",
    "A Red that bumps into a creature starts its count again",
    "..G../.GRG./...../..G..",
    7,
  ),
  "red-bumped": redPoint(
    "bumped",
    "Being bumped into does not reset a Red's count",
    "......./......./..R.R../...R.../..R.R../......./.......",
    6,
  ),
  "red-ready": redPoint(
    "ready",
    "Once a Red is ready it stays ready",
    "GGGGGGGGG/........./........./........./....R..../........./........./........./GGGGGGGGG R...G R../.../..G",
    10,
  ),
  "red-again": redPoint(
    "again",
    "A Red's count starts again from 0 after a birth",
    `${"............./".repeat(6)}......R......${"/.............".repeat(6)}`,
    12,
  ),
  "blue-bumps": {
    words:
      "A creature that a Blue bumps into is replaced: Red by Yellow, Yellow by Green, Green by Blue, Blue by Red",
    violationIn: (it) =>
      violationInScenario(it, {
        starts: ["BR", "BG", "BB", "BY/.."].map(startOf),
        turns: 1,
        seeds: 40,
        bystanders: ["Green", "Yellow"],
        isMinimal: true,
      }) ?? violationInBumping(it),
  },
  "brand-new": {
    words: "A creature that replaces another is brand new, with no age, count or heading from it",
    violationIn: (it) =>
      violationInScenario(it, {
        starts: ["B.B", "B./.B", "BY/..", "BY./..."].map(startOf),
        bystanders: ["Yellow"],
        turns: 12,
        seeds: 30,
        waived: RED_POINTS,
      }) ??
        violationInFreshHeading(it),
  },
  "oldest-first": {
    words: "Creatures take their turns in the order in which they were added, once in each tick",
    violationIn: (it) =>
      violationInScenario(it, { starts: crowds(["Yellow"]), turns: 3, seeds: 1 }),
  },
  "newcomers": {
    words:
      "A new creature joins the end and first acts in the next tick, and a removed one does not act",
    violationIn: (it) =>
      violationInScenario(it, {
        starts: crowds(["Blue", "Blue", "Red", "Yellow"]),
        turns: 4,
        seeds: 5,
      }),
  },
  "large": {
    words: "A forest of 1,000 by 1,000 works",
    violationIn: (it) =>
      it.withMoreTime(() =>
        violationInPicture(it, {
          width: LARGEST_SIDE,
          height: LARGEST_SIDE,
          cast: [{ kind: "Yellow", x: LARGEST_SIDE - 2, y: LARGEST_SIDE - 1 }],
        }, 1)
      ),
  },
  "together": {
    words: "Whole forests follow every rule at once",
    violationIn: (it) =>
      violationInScenario(it, {
        starts: crowds(COLOURS),
        turns: 15,
        seeds: 2,
        bystanders: [],
      }) ??
        firstViolation(crowds(COLOURS), (start) => violationInPicture(it, start, 15)),
  },
};
