import type { ActorView, Frame } from "../../../core/frame.ts";
import type { Candidate } from "../candidate.ts";
import { firstViolation, type Violation } from "../rule.ts";
import { shrink } from "../shrink.ts";
import { isWalker, linesOf, PILES, rightRun, type Rows, withFewerRows } from "./runs.ts";

const HOLDERS = ["Tree", ...PILES];

/** What a rule looks at. What it leaves out is another rule's, so one mistake does not fail both. */
export interface Watching {
  /** Where ticks can be watched, only so many are. */
  readonly ticks?: number;
  /** Otherwise our trees start with as much fruit as the student's do. */
  readonly judgesTreeSize?: boolean;
  readonly judgesEnding?: boolean;
}

/** Runs each world beside ours, and gives the smallest that differs, at the first tick that does. */
export function violationInWorlds(
  candidate: Candidate,
  worlds: readonly Rows[],
  watching: Watching,
): Violation | undefined {
  return firstViolation(worlds, (rows) => {
    const violation = violationInWorld(candidate, rows, watching);
    // The world with no walkers is a rule of its own.
    const inSmaller = (it: Rows): Violation | undefined =>
      candidate.isOverdue || !it.some(isWalker)
        ? undefined
        : violationInWorld(candidate, it, watching);
    return violation && shrink(rows, violation, withFewerRows, inSmaller)[1];
  });
}

function violationInWorld(
  candidate: Candidate,
  rows: Rows,
  { ticks, judgesTreeSize, judgesEnding }: Watching,
): Violation | undefined {
  const setup = { className: "ShadowLife", numbers: [1], cast: rows };
  const world = candidate.open(setup);
  const fruit = Number(world.frame().actors.find(({ kind }) => kind === "Tree")?.looks.fruit);
  const right = rightRun(rows, ticks, !judgesTreeSize && fruit > 0 ? fruit : undefined);
  let before: readonly ActorView[] = [];
  for (const frame of right) {
    const violationOf = (words: string, culprit?: number): Violation => ({
      words: `In the world \`${linesOf(rows).join(" / ")}\`, ${
        frame.tick === 0 ? "at the start" : `after tick ${frame.tick}`
      }, ${words}`,
      evidence: {
        setup,
        rightRun: right.slice(0, frame.tick + 1).map(({ actors }) => actors),
        culprit,
      },
    });
    try {
      if (frame.tick > 0) candidate.tick(world);
    } catch (error) {
      return violationOf(`it had stopped. ${candidate.wordsFor(error)}`);
    }
    const seen = world.frame();
    const difference = wrongWalker(seen, frame, before) ?? wrongFruit(seen, frame) ??
      (judgesEnding ? wrongEnding(seen, frame) : undefined);
    if (difference) return violationOf(difference.words, difference.culprit);
    before = seen.actors;
  }
}

interface Difference {
  readonly words: string;
  readonly culprit?: number;
}

function wrongWalker(
  seen: Frame,
  right: Frame,
  before: readonly ActorView[],
): Difference | undefined {
  const missing = right.actors.filter(isWalker);
  const [stray] = seen.actors.filter(isWalker).filter((walker) => {
    const at = missing.findIndex((it) => it.kind === walker.kind && isAt(it, walker));
    return at < 0 || !missing.splice(at, 1);
  });
  const wanted = missing.find(({ kind }) => kind === (stray?.kind ?? kind));
  if (stray === undefined) {
    return wanted &&
      { words: `there should be a ${wanted.kind} at ${placeOf(wanted)}, and there is none.` };
  }
  const was = before.find(({ id }) => id === stray.id);
  const met = before.filter((it) => was && it !== was && isAt(it, was)).map(({ kind }) =>
    `a ${kind}`
  );
  return {
    words:
      `a ${stray.kind} is at ${placeOf(stray)}, and should be ${
        wanted ? `at ${placeOf(wanted)}` : "gone"
      }.` +
      (met.length > 0 ? ` It had just met ${met.join(" and ")}.` : ""),
    culprit: stray.id,
  };
}

function wrongFruit(seen: Frame, right: Frame): Difference | undefined {
  const holders = seen.actors.filter(({ kind }) => HOLDERS.includes(kind));
  return firstViolation(
    right.actors.filter(({ kind }) => HOLDERS.includes(kind)).entries(),
    ([at, holder]) => {
      const fruit = holders[at]?.looks.fruit;
      return fruit === holder.looks.fruit ? undefined : {
        words: `the ${holder.kind} at ${
          placeOf(holder)
        } should have ${holder.looks.fruit} fruit, and ${
          fruit === undefined ? "its `looks` have no `fruit`" : `has ${fruit}`
        }.`,
        culprit: (seen.actors.find((it) => isWalker(it) && isAt(it, holder)) ?? holders[at])?.id,
      };
    },
  );
}

function wrongEnding(seen: Frame, right: Frame): Difference | undefined {
  if (seen.tick !== right.tick) return { words: `\`ticks\` is ${seen.tick}.` };
  if (seen.isOver === right.isOver) return undefined;
  return {
    words: right.isOver
      ? "nobody is active, so `isOver` should be true."
      : "somebody is still active, so `isOver` should be false.",
    culprit: seen.actors.find(isWalker)?.id,
  };
}

function isAt(a: ActorView, b: ActorView): boolean {
  return a.x === b.x && a.y === b.y;
}

function placeOf({ x, y }: ActorView): string {
  return `${x},${y}`;
}
