import { LAWS, randomWorlds } from "../../marking/examiner/shadowlife/rules.ts";
import {
  isUndisputed,
  linesOf,
  MAX_TICKS,
  outputOf,
  rightRun,
  type Rows,
} from "../../marking/examiner/shadowlife/runs.ts";

const FAILURE = 255;
const USAGE = ["usage: ShadowLife <tick rate> <max ticks> <world file>"];
const CROWDS = { drawn: 150, kept: 25 };
/** It halts in tick 4. */
const SHORT_WALK = ["Gatherer,256,0", "Fence,0,0"];
const WALK_TICKS = 4;
const SLOW_RATE = 300;

/** Stands for the path of a case's file, in its arguments and its output. */
export const FILE = "world.csv";

/** One run of a program, and what it must give. */
export interface Case {
  /** The lines of the file. Left out, there is no such file. */
  readonly file?: readonly string[];
  readonly args: readonly string[];
  readonly lines: readonly string[];
  readonly status: number;
  readonly leastMilliseconds?: number;
  /** The world, if this is one that can be made smaller. */
  readonly rows?: Rows;
}

export interface Point {
  readonly words: string;
  readonly isDecision?: boolean;
  readonly cases: readonly Case[];
}

export function caseOf(rows: Rows): Case | undefined {
  const last = rightRun(rows).at(-1)!;
  const args = ["0", String(MAX_TICKS), FILE];
  return last.isOver
    ? { rows, file: linesOf(rows), args, lines: outputOf(last), status: 0 }
    : undefined;
}

function casesOf(worlds: readonly Rows[]): Case[] {
  return worlds.flatMap((rows) => caseOf(rows) ?? []);
}

function badLine(line: number, ...file: string[]): Case {
  return {
    file,
    args: ["0", "9", FILE],
    lines: [`error: in file "${FILE}" at line ${line}`],
    status: FAILURE,
  };
}

function walk(rate: number, maxTicks: number): Case {
  const isInTime = maxTicks >= WALK_TICKS;
  return {
    file: SHORT_WALK,
    args: [String(rate), String(maxTicks), FILE],
    lines: [isInTime ? `${WALK_TICKS} ticks` : "Timed out"],
    status: isInTime ? 0 : FAILURE,
    leastMilliseconds: rate * (WALK_TICKS - 1),
  };
}

/** Three runs whose right outputs all differ, from their first lines on. */
export function openingCases(): Case[] {
  const longer = {
    ...walk(0, MAX_TICKS),
    file: ["Gatherer,320,0", "Fence,0,0"],
    lines: ["5 ticks"],
  };
  return [walk(0, MAX_TICKS), longer, { args: ["0"], lines: USAGE, status: FAILURE }];
}

/** All that is asked of a ShadowLife program, in the order in which the rules build on each other. */
export function pointsToCheck(): Point[] {
  const crowds = randomWorlds(CROWDS.drawn).filter(isUndisputed).slice(0, CROWDS.kept);
  const piles = ["Hoard", "Stockpile", "Hoard"].map((kind, at) => ({ kind, x: 256, y: 64 * at }));
  const shuttle = [["Gatherer", 192], ["Tree", 128], ["Fence", 0]] as const;
  return [
    ...Object.values(LAWS).map(({ worlds, ...law }) => ({ ...law, cases: casesOf(worlds) })),
    {
      words: "The fruit of each stockpile and hoard is printed in the order of the file",
      cases: casesOf(
        [0, 64].map((y) => [...piles, ...shuttle.map(([kind, x]) => ({ kind, x, y }))]),
      ),
    },
    { words: "Crowded worlds follow every rule at once", cases: casesOf(crowds) },
    {
      words: "A run that has not halted after max ticks prints “Timed out”",
      cases: [walk(0, WALK_TICKS - 1), walk(0, 0)],
    },
    { words: "Halting in the very last tick is in time", cases: [walk(0, WALK_TICKS)] },
    { words: "At least the tick rate passes between ticks", cases: [walk(SLOW_RATE, MAX_TICKS)] },
    {
      words: "Wrong arguments get the usage line",
      cases: [[], ["0", "9"], ["0", "9", FILE, "more"], ["fast", "9", FILE], ["-1", "9", FILE], [
        "0",
        "-1",
        FILE,
      ], ["0", "9.5", FILE]]
        .map((args) => ({ file: SHORT_WALK, args, lines: USAGE, status: FAILURE })),
    },
    {
      words: "A file that is not there is named",
      cases: [{
        args: ["0", "9", FILE],
        lines: [`error: file "${FILE}" not found`],
        status: FAILURE,
      }],
    },
    {
      words: "The first bad line of a file is named, counting from 1",
      cases: [
        badLine(1, "Dragon,0,0"),
        badLine(2, "Tree,0,0", "Tree,64"),
        badLine(3, ...SHORT_WALK, "Tree,left,0", "Dragon,0,0"),
        badLine(2, "Tree,0,0", "Tree,0,0.5"),
        badLine(1, "Tree,0,0,3"),
      ],
    },
  ];
}
