import { lineList } from "../question.ts";
import { type Arrow, Illustrator } from "../rules/illustrator.ts";
import type { Kind, Rules } from "../topics/topic.ts";
import { poseGap } from "./gap.ts";
import {
  asOption,
  errorsBy,
  executionBy,
  type Material,
  outputBy,
  type Posed,
  REAL_RULES,
} from "./posing.ts";

const FEWEST_LINES_TO_ORDER = 3;

export interface KindOfQuestion {
  /** How many options it needs, the right one included. A kind without this has no options. */
  readonly fewestOptions?: number;
  /** What it is worth on a test. */
  readonly marks: number;
  /** Gives undefined if this kind of question does not suit the program. */
  pose(material: Material): Posed | undefined;
}

export const KINDS: Readonly<Record<Kind, KindOfQuestion>> = {
  output: { pose: poseOutput, fewestOptions: 3, marks: 1 },
  typed: { pose: poseOutput, marks: 2 },
  order: { pose: poseOrder, marks: 2 },
  method: { pose: poseMethod, fewestOptions: 2, marks: 1 },
  gap: { pose: poseGap, fewestOptions: 2, marks: 1 },
  errors: { pose: poseErrors, marks: 2 },
  outcome: { pose: poseOutcome, fewestOptions: 3, marks: 1 },
  diagram: { pose: poseDiagram, fewestOptions: 3, marks: 1 },
};

function poseOutput({ program }: Material): Posed {
  return {
    prompt: "What does this program print?",
    answerBy: (rules) => asOption(outputBy(rules, program)),
  };
}

function poseOrder(material: Material): Posed | undefined {
  const { printed } = executionBy(REAL_RULES, material.program);
  if (printed.length < FEWEST_LINES_TO_ORDER) return undefined;
  const prompt =
    "Put the lines that this program prints in order. Leave out any that it does not print.";
  return { ...poseOutput(material), prompt };
}

function poseMethod({ program, listing, random }: Material): Posed | undefined {
  const { calls } = executionBy(REAL_RULES, program);
  const outsideLoops = calls.filter(({ during }) => during.kind !== "for each");
  if (outsideLoops.length === 0) return undefined;
  const { during, member: { name } } = random.pick(outsideLoops);
  return {
    prompt: `When line ${listing.lineOf(during)} runs, which versions of \`${name}\` are called?`,
    answerBy(rules) {
      const execution = executionBy(rules, program);
      const versions = execution.calls.filter((it) =>
        it.during === during && it.member.name === name
      )
        .map(({ owner }) => `${owner}.${name}`);
      if (execution.stop || versions.length === 0) return undefined;
      return { text: versions.length === 1 ? `only ${versions[0]}` : versions.join(", then ") };
    },
  };
}

function poseErrors({ program, listing }: Material): Posed | undefined {
  if (errorsBy(REAL_RULES, program).size === 0) return undefined;
  return {
    prompt: "On which lines, if any, does the compiler report an error?",
    answerBy: (rules) => ({
      text: lineList([...errorsBy(rules, program).keys()].map((part) => listing.lineOf(part))),
    }),
  };
}

function poseOutcome({ program }: Material): Posed {
  const outcomeBy = (rules: Rules): string | undefined => {
    if (errorsBy(rules, program).size > 0) return "It does not compile.";
    const { stop } = executionBy(rules, program);
    if (stop === "wrong cast") return "It compiles, but throws a ClassCastException.";
    return stop ? undefined : "It compiles, and runs to its end.";
  };
  return {
    prompt: "What happens when you compile and run this program?",
    answerBy: (rules) => asOption(outcomeBy(rules)),
  };
}

function poseDiagram({ program }: Material): Posed {
  const inText = ({ from, to, head }: Arrow): string =>
    `${from} ──${head === "triangle" ? "▷" : ">"} ${to}`;
  return {
    prompt: "Which class diagram matches this code?",
    answerBy({ illustrator = Illustrator }) {
      const arrows = new illustrator(program).arrows();
      return { text: arrows.map(inText).join("\n"), arrows };
    },
  };
}
