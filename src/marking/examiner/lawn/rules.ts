import type { Candidate } from "../candidate.ts";
import { listOf, type Rule, type Rules, violationUnless } from "../rule.ts";
import { PLANTING_RULES, plantKindsOf } from "./planting.ts";
import { censusOf, ZOMBIE_RULES } from "./zombies.ts";

const LEAST_WORDS = 100;
/** Overriding these changes only how a sprite is made or drawn. */
const SKIN_DEEP = ["constructor", "looks", "picture", "layer"];

interface Class {
  readonly name: string;
  readonly prototype: object;
}

function plantsOf(candidate: Candidate): Class[] {
  return [...new Set(plantKindsOf(candidate))] as Class[];
}

function zombiesOf(candidate: Candidate): Class[] {
  return [...new Set(censusOf(candidate).flat().map(({ kind }) => kind))] as Class[];
}

/** A class and those of its ancestors that are the student's, nearest first. */
function lineOf(kind: Class, candidate: Candidate): Class[] {
  const isTheirs = candidate.classes.get(kind.name)?.type === kind;
  return isTheirs ? [kind, ...lineOf(Object.getPrototypeOf(kind), candidate)] : [];
}

function familyRule(family: string, kindsOf: (candidate: Candidate) => Class[]): Rule {
  return {
    group: "design",
    words: `At least two kinds of ${family} share a superclass, and one overrides a method`,
    violationIn(candidate) {
      const lines = kindsOf(candidate).map((kind) => lineOf(kind, candidate));
      if (lines.length < 2) return { words: "There is only one kind so far." };
      const parent = lines[0].find((it) => lines.every((line) => line.includes(it)));
      if (parent === undefined) return { words: "They have no superclass of yours in common." };
      const below = [...new Set(lines.flatMap((line) => line.slice(0, line.indexOf(parent))))];
      const overrides = below.some((kind) =>
        Object.getOwnPropertyNames(kind.prototype).filter((name) => !SKIN_DEEP.includes(name)).some(
          (name) =>
            // An abstract method leaves no trace in its class, but then a sibling has it too.
            name in Object.getPrototypeOf(kind.prototype) ||
            below.some((it) => it !== kind && Object.hasOwn(it.prototype, name)),
        )
      );
      return violationUnless(
        overrides,
        `The subclasses of \`${parent.name}\` differ only in their constructors or pictures.`,
      );
    },
  };
}

export const LAWN_RULES: Rules = {
  ...PLANTING_RULES,
  ...ZOMBIE_RULES,
  "plant-kinds": familyRule("plant", plantsOf),
  "zombie-kinds": familyRule("zombie", zombiesOf),
  "write-up": {
    group: "design",
    words:
      "`README.md` has 100 words, names each plant and zombie, and says how the game gets harder",
    violationIn(candidate) {
      const text = candidate.entry.writeUp.toLowerCase();
      const unnamed = [...plantsOf(candidate), ...zombiesOf(candidate)]
        .map(({ name }) => name).filter((name) =>
          !text.replace(/\s/g, "").includes(name.toLowerCase())
        );
      return violationUnless(unnamed.length === 0, `It does not mention ${listOf(unnamed)}.`) ??
        violationUnless(text.includes("harder"), "It does not say how the game gets harder.") ??
        violationUnless(
          text.split(/\s+/).length >= LEAST_WORDS,
          `It has fewer than ${LEAST_WORDS} words.`,
        );
    },
  },
};
