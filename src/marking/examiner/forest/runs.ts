import type { ActorView } from "../../../core/frame.ts";
import type { Placement } from "../../../runs/run_spec.ts";
import type { Candidate } from "../candidate.ts";
import { firstViolation, upTo, type Violation } from "../rule.ts";
import { shrink } from "../shrink.ts";
import {
  type Bystander,
  ForestModel,
  isAt,
  isBeside,
  misfitsOf,
  type RedPoint,
  type State,
} from "./model.ts";
import { COLOURS, pictureOf, setupOf, type Start } from "./start.ts";

const SEEDS_WHEN_SHRINKING = 12;

/** What a creature is told when it is the one at fault. */
const RULE_OF: Readonly<Record<string, string>> = {
  Red:
    "A Red wanders. After 5 turns in a row without a bump of its own, its next step leaves a new Red behind.",
  Yellow:
    "A Yellow goes right, else down, else up, and in at the opposite edge. With no way free it becomes a Green.",
  Green: "A Green never moves, and lives through its first 5 turns.",
  Blue: "A Blue wanders, and any creature that it bumps into is replaced by the next colour.",
};

export interface Scenario {
  readonly starts: readonly Start[];
  readonly turns: number;
  readonly seeds: number;
  readonly waived?: readonly RedPoint[];
  /** Left out, Greens are only obstacles. */
  readonly bystanders?: readonly Bystander[];
  /** Its forests are as small as they can be already, and its own words say the rule. */
  readonly isMinimal?: boolean;
}

/** Plays each forest with each seed, and gives the smallest run that the rules do not allow. */
export function violationInScenario(
  candidate: Candidate,
  scenario: Scenario,
): Violation | undefined {
  const violationFrom = (start: Start, seeds: number): Violation | undefined =>
    firstViolation(upTo(seeds), (seed) => violationInRun(candidate, start, seed, scenario));
  return firstViolation(scenario.starts, (start) => {
    const violation = violationFrom(start, scenario.seeds);
    if (violation === undefined || scenario.isMinimal) return violation;
    const inSmaller = (it: Start): Violation | undefined =>
      candidate.isOverdue ? undefined : violationFrom(it, SEEDS_WHEN_SHRINKING);
    return shrink(start, violation, smallerThan, inSmaller)[1];
  });
}

function violationInRun(
  candidate: Candidate,
  start: Start,
  seed: number,
  { turns, waived = [], bystanders = ["Green"], isMinimal }: Scenario,
): Violation | undefined {
  const setup = setupOf(start, seed);
  const model = new ForestModel(start.width, start.height, waived, bystanders);
  const show = (cast: readonly Placement[]): string => `\`${pictureOf({ ...start, cast })}\``;
  const forest = candidate.open(setup);
  const run = [forest.frame().actors];
  if (run[0].length !== start.cast.length) {
    return { words: "A new `Forest` must be empty, and `add` must add one creature." };
  }
  let states: State[] = [run[0].map((it) => ({ ...it, counts: [0] }))];
  for (const turn of upTo(turns)) {
    const before = run.at(-1)!;
    const opening = `In the forest ${show(start.cast)}, turn ${turn}`;
    try {
      candidate.tick(forest);
    } catch (error) {
      return {
        words: `${opening} stopped. ${candidate.wordsFor(error)}`,
        evidence: { setup, rightRun: run },
      };
    }
    const seen = forest.frame().actors;
    const [nearest, ...others] = model.after(states, seen);
    states = [nearest, ...others].filter((state) => misfitsOf(state, seen).length === 0);
    if (states.length > 0) {
      run.push(seen);
      continue;
    }
    const { id, kind, x, y } = culpritAmong(before, nearest, seen);
    const right = nearest.map(({ id, kind, x, y }) => ({ id, kind, x, y, looks: {} }));
    return {
      words:
        `${opening} went ${turn > 1 ? `from ${show(before)} ` : ""}to ${
          show(seen)
        }, where the rules allow ${show(right)}. ` +
        `Look at the ${kind} from ${x}, ${y}. ${isMinimal ? "" : RULE_OF[kind] ?? ""}`.trim(),
      evidence: { setup, rightRun: [...run, right], culprit: id },
    };
  }
}

/** The oldest whose own fate is wrong, or else the one that left a wrong square behind. */
function culpritAmong(
  before: readonly ActorView[],
  right: State,
  seen: readonly ActorView[],
): ActorView {
  const misfits = misfitsOf(right, seen);
  const wrong = before.find(({ id }) => misfits.some((it) => it.id === id)) ??
    before.find((view) => misfits.some((it) => isAt(it, view))) ?? before[0];
  const isVictim = [right, seen].some((all) =>
    all.some((it) => isAt(it, wrong) && it.kind !== wrong.kind)
  );
  const bumper = before.find((it) => it.kind === "Blue" && isBeside(it, wrong));
  return isVictim && bumper ? bumper : wrong;
}

function* smallerThan(start: Start): Generator<Start> {
  const { width, height, cast } = start;
  if (cast.length > 1) {
    // The one at fault may be of a colour that only came about on the way.
    yield* COLOURS.map((kind) => ({ ...start, cast: [{ ...cast[0], kind }] }));
    yield* cast.map((_, at) => ({ ...start, cast: cast.toSpliced(at, 1) }));
  }
  for (const y of Array(height).keys()) {
    if (cast.some((it) => it.y === y)) continue;
    yield {
      width,
      height: height - 1,
      cast: cast.map((it) => ({ ...it, y: it.y - Number(it.y > y) })),
    };
  }
  for (const x of Array(width).keys()) {
    if (cast.some((it) => it.x === x)) continue;
    yield {
      width: width - 1,
      height,
      cast: cast.map((it) => ({ ...it, x: it.x - Number(it.x > x) })),
    };
  }
}
