import adder from "../../../../assets/worlds/adder.csv" with { type: "text" };
import multiplier from "../../../../assets/worlds/multiplier.csv" with { type: "text" };
import { Random } from "../../../core/random.ts";
import type { Candidate } from "../candidate.ts";
import { listOf, type Rule, type Rules, upTo, type Violation, violationUnless } from "../rule.ts";
import { violationInWorlds, type Watching } from "./compare.ts";
import { KINDS, randomWorld, type Rows, rowsIn } from "./runs.ts";
import worlds from "./worlds.json" with { type: "json" };

const RANDOM_WORLDS = 150;
const TICKS_OF_RANDOM_WORLDS = 25;

/** A rule of ShadowLife, and worlds that need it and no later one. */
export interface Law extends Watching {
  readonly words: string;
  /** The original course leaves this open, so another program may settle it otherwise. */
  readonly isDecision?: boolean;
  readonly worlds: readonly Rows[];
}

function law(name: keyof typeof worlds, words: string, more?: Partial<Law>): Record<string, Law> {
  const all = worlds[name].map(rowsIn);
  return {
    [name]: { words, worlds: name === "gatherers-first" ? all : all.map(thievesLast), ...more },
  };
}

/** In such a world, a program that lets walkers act in the order of the file is right too. */
function thievesLast(rows: Rows): Rows {
  return rows.toSorted((a, b) => Number(a.kind === "Thief") - Number(b.kind === "Thief"));
}

const DECIDED = { isDecision: true };
const ENDING = { judgesEnding: true };
const EVERYTHING = { ...ENDING, judgesTreeSize: true };

/** In the order in which they build on each other. */
export const LAWS: Readonly<Record<string, Law>> = {
  ...law(
    "gatherer-walks",
    "A gatherer starts heading left, and moves one tile of 64 pixels a tick",
    { ticks: 3 },
  ),
  ...law("fence", "A walker that comes to a fence steps back, and rests"),
  ...law("halting", "The run is over in the tick in which the last walker comes to rest", ENDING),
  ...law("no-walkers", "A world with no walkers is over after 0 ticks", { ...DECIDED, ...ENDING }),
  ...law("signs", "A walker on a sign turns the way that the sign points"),
  ...law("tree", "A gatherer with empty hands takes one of a tree's 3 fruit, and turns 180°", {
    judgesTreeSize: true,
  }),
  ...law(
    "gatherer-piles",
    "On a stockpile or a hoard a gatherer puts down any fruit, and always turns 180°",
    { ticks: 6 },
  ),
  ...law(
    "tree-runs-out",
    "A tree's fruit reaches a pile one by one, and an empty tree turns no walker",
  ),
  ...law("golden-tree", "A golden tree never runs out"),
  ...law(
    "thief-walks",
    "A thief starts heading up, and obeys fences and signs as a gatherer does",
    ENDING,
  ),
  ...law("thief-tree", "A thief with empty hands takes one fruit from a tree, and does not turn"),
  ...law("thief-gatherer", "A thief on a tile with any gatherer, resting or not, turns 270° once"),
  ...law("gatherers-first", "All gatherers act before any thief, whatever the order of the file"),
  ...law(
    "thief-hoard",
    "On a hoard, a thief that is carrying and not consuming puts its fruit down and turns 90°",
  ),
  ...law(
    "thief-stockpile",
    "On a stockpile, a thief takes a fruit and turns 90°, or just turns if it is carrying",
  ),
  ...law("pad", "A pad makes a thief consume, until it comes to a hoard or takes from a stockpile"),
  ...law(
    "pool",
    "A pool replaces a walker with two new ones, which go one tile to its left and right",
  ),
  ...law(
    "step-order",
    "Things on one tile take effect in the order of the steps, and not of the file",
  ),
  ...law(
    "resting",
    "A resting walker goes on meeting what is on its tile, from the tick in which it stepped back",
    DECIDED,
  ),
  ...law("file-order", "Walkers of a kind act in the order of the file", DECIDED),
  ...law(
    "birth-order",
    "Newborn walkers act after all older ones, in order of birth, the left one first",
    DECIDED,
  ),
  ...law(
    "shared-tiles",
    "A step applies to each thing on the tile in file order, but fences and pools count once",
    DECIDED,
  ),
  ...law("off-grid", "Places can be negative or between tiles, and are not rounded", DECIDED),
  adder: { words: "The adder makes 4 + 3", worlds: [rowsIn(adder)] },
  multiplier: { words: "The multiplier makes 4 × 3", worlds: [rowsIn(multiplier)] },
};

/** The same worlds every time. */
export function randomWorlds(count: number): Rows[] {
  const random = new Random(1);
  return upTo(count).map(() => randomWorld(random));
}

export const SHADOW_LIFE_RULES: Rules = {
  "kinds": {
    words: "There is a `ShadowLife` world, and a class for each of the 13 kinds of actor",
    violationIn: (candidate) =>
      void candidate.open({
        className: "ShadowLife",
        numbers: [1],
        cast: KINDS.map((kind) => ({ kind, x: 0, y: 0 })),
      }),
  },
  "design-kinds": {
    group: "design",
    words: "The diagram that is kept as your design has each of the 13 kinds",
    violationIn({ entry: { designed } }) {
      if (designed === undefined) {
        return {
          words:
            "There is no design that can be read. Open **Diagram**, and press **Keep as my design**.",
        };
      }
      const missing = KINDS.filter((kind) => !designed.includes(kind));
      return violationUnless(
        missing.length === 0,
        `It lacks ${listOf(missing)}. Draw what is missing, and press **Keep as my design** again.`,
      );
    },
  },
  ...Object.fromEntries(
    Object.entries(LAWS).map(([name, law], at): [string, Rule] => [name, {
      words: law.words,
      violationIn: (candidate) =>
        withCause(violationInLaw(candidate, law), candidate, Object.values(LAWS).slice(0, at)),
    }]),
  ),
  "together": {
    words: "Crowded worlds follow every rule at once",
    violationIn: (candidate) =>
      withCause(
        violationInWorlds(candidate, randomWorlds(RANDOM_WORLDS), {
          ...EVERYTHING,
          ticks: TICKS_OF_RANDOM_WORLDS,
        }),
        candidate,
        Object.values(LAWS),
      ),
  },
};

function violationInLaw(candidate: Candidate, law: Law): Violation | undefined {
  return violationInWorlds(candidate, law.worlds, law);
}

/** A shrunk world can lose all that its rule is about. It then shows an earlier rule's fault. */
function withCause(
  violation: Violation | undefined,
  candidate: Candidate,
  earlier: readonly Law[],
): Violation | undefined {
  if (violation === undefined || candidate.isOverdue) return violation;
  const kinds = kindsIn(violation);
  const cause = earlier.find((law) => {
    if (candidate.isOverdue) return false;
    const needed = candidate.once(law.words, () => kindsThatBreak(law, candidate));
    return needed.size > 0 && needed.isSubsetOf(kinds);
  });
  // An endless loop in an earlier rule's world must not stop this stage's other rules being tried.
  candidate.sandbox.beginWork();
  return cause === undefined ? violation : {
    ...violation,
    words:
      `An earlier rule is the likely cause, so fix it first: “${cause.words}”. ${violation.words}`,
  };
}

function kindsThatBreak(law: Law, candidate: Candidate): Set<string> {
  try {
    return kindsIn(violationInLaw(candidate, law));
  } catch {
    // Its worlds need a class that is not written yet.
    return new Set();
  }
}

function kindsIn(violation: Violation | undefined): Set<string> {
  return new Set(violation?.evidence?.setup.cast.map(({ kind }) => kind));
}
