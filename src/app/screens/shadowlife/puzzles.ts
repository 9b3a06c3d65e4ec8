import { type Row, TILE_SIZE } from "../../../worlds/shadowlife/mod.ts";

/** One input of a puzzle: the actors that are given, and what their piles must hold at the end. */
export interface PuzzleCase {
  readonly label: string;
  readonly given: readonly Row[];
  readonly goal: readonly number[];
}

export interface Puzzle {
  readonly id: string;
  readonly title: string;
  readonly task: string;
  readonly hint: string;
  /** The classes that the player may place. */
  readonly palette: readonly string[];
  /** One design must pass them all. */
  readonly trials: readonly PuzzleCase[];
}

const THIEF_KIT = ["Thief", "SignUp", "SignRight", "SignDown", "SignLeft", "Fence"];

function at(kind: string, column: number, line: number, fruit?: number): Row {
  return { kind, x: column * TILE_SIZE, y: line * TILE_SIZE, fruit };
}

/** Trials in which a pile of `n` fruit must be emptied into the hoard to its right. */
function transfers(from: string, amounts: readonly number[], factor: number): PuzzleCase[] {
  return amounts.map((n) => ({
    label: `${n} fruit`,
    given: [at(from, 4, 2, n), at("Hoard", 8, 2)],
    goal: [0, factor * n],
  }));
}

export const PUZZLES: readonly Puzzle[] = [
  {
    id: "three-fruit",
    title: "Three fruit",
    task: "Get all three fruit to the stockpile, wherever the tree is, and make every walker stop.",
    hint: "A gatherer starts out heading left, and turns round at a tree with fruit or a pile.",
    palette: ["Gatherer", "Fence"],
    trials: [4, 2, 5].map((distance) => ({
      label: `Tree ${distance} tiles away`,
      given: [at("Tree", 7 - distance, 2), at("Stockpile", 7, 2)],
      goal: [3],
    })),
  },
  {
    id: "clean-sweep",
    title: "Clean sweep",
    task: "Move every fruit from the stockpile to the hoard, however many there are.",
    hint: "A thief starts out heading up. It turns right when it steals, and walks straight over " +
      "an empty stockpile: that is how a loop ends.",
    palette: THIEF_KIT,
    trials: transfers("Stockpile", [3, 0, 1, 12], 1),
  },
  {
    id: "moving-house",
    title: "Moving house",
    task: "Move every fruit from the left hoard to the right one.",
    hint: "After a pad, a thief takes from the next hoard and goes straight on. " +
      "If that hoard is empty it turns right.",
    palette: [...THIEF_KIT, "Pad"],
    trials: transfers("Hoard", [4, 0, 1, 11], 1),
  },
  {
    id: "double",
    title: "Double it",
    task: "Empty the stockpile, and leave twice as much in the hoard.",
    hint:
      "Visit the hoard twice a lap, from two sides. A golden tree gives a fruit to a thief that has none.",
    palette: [...THIEF_KIT, "GoldenTree"],
    trials: transfers("Stockpile", [3, 0, 1, 8], 2),
  },
  {
    id: "fair-shares",
    title: "Fair shares",
    task: "Share the stockpile between the two hoards. An odd fruit goes to the one on the right.",
    hint: "Enter the stockpile from two sides in turn. A thief with no fruit walks over a hoard.",
    palette: THIEF_KIT,
    trials: [6, 0, 1, 7, 12].map((n) => ({
      label: `${n} fruit`,
      given: [at("Stockpile", 5, 2, n), at("Hoard", 8, 2), at("Hoard", 5, 4)],
      goal: [0, Math.ceil(n / 2), Math.floor(n / 2)],
    })),
  },
  {
    id: "add",
    title: "Add any two numbers",
    task: "Empty both stockpiles, and leave their sum in the hoard.",
    hint: "Empty one stockpile and then the other, or give each a thief of its own.",
    palette: [...THIEF_KIT, "Pad", "Pool"],
    trials: [[2, 3], [0, 0], [5, 0], [0, 4], [13, 9]].map(([a, b]) => ({
      label: `${a} + ${b}`,
      given: [at("Stockpile", 3, 3, a), at("Hoard", 6, 3), at("Stockpile", 9, 3, b)],
      goal: [0, a + b, 0],
    })),
  },
];
