import { create, literal, operation, variable } from "../model/build.ts";
import { Listing } from "../model/listing.ts";
import {
  type Expression,
  nodesIn,
  type Program,
  replacing,
  type Statement,
} from "../model/program.ts";
import { asOption, errorsBy, type Material, outputBy, type Posed, REAL_RULES } from "./posing.ts";

const GAP = variable("_______");
const NOTHING = literal("");

/** An expression that could be left out as a gap, and what else somebody might put there. */
interface Site {
  readonly right: Expression;
  readonly others: readonly Expression[];
}

/** Leaves a gap. Somebody with a wrong belief thinks that other code there gives the same output. */
export function poseGap(
  { program, listing, language, target, random }: Material,
): Posed | undefined {
  const goal = outputBy(REAL_RULES, program);
  const sites = nodesIn(program).flatMap((node) => siteIn(node, program) ?? []);
  if (sites.length === 0) return undefined;
  const { right, others } = random.pick(sites);
  const textOf = (it: Expression): string =>
    it === NOTHING ? "Nothing is needed." : listing.textOf(it);
  // Wrong code must compile and run, so that it is wrong in both languages for the same reason.
  const wrong = others.map((other) => ({
    text: textOf(other),
    variant: replacing(program, right, other),
  }))
    .filter(({ variant }) =>
      errorsBy(REAL_RULES, variant).size === 0 &&
      ![goal, undefined].includes(outputBy(REAL_RULES, variant))
    );
  if (!wrong.some(({ variant }) => outputBy(target, variant) === goal)) return undefined;
  const choices = [...wrong, { text: textOf(right), variant: program }];
  return {
    prompt: "What must go in the gap, so that the program prints the output below?",
    source: new Listing(replacing(program, right, GAP), language).text,
    goal,
    answerBy: (rules) =>
      asOption(choices.find(({ variant }) => outputBy(rules, variant) === goal)?.text),
  };
}

function siteIn(node: Expression | Statement, { classes, main }: Program): Site | undefined {
  if (node.kind === "do" && node.value.kind === "super call") {
    return { right: node.value, others: [NOTHING] };
  }
  if (node.kind === "call" && node.name === "equals") {
    return { right: node, others: [operation(node.target, "==", node.args[0])] };
  }
  if (node.kind !== "declare") return undefined;
  const variables = main.flatMap((it) => it.kind === "declare" ? [variable(it.name)] : []);
  return { right: node.value, others: [...variables, ...classes.map(({ name }) => create(name))] };
}
