import {
  assign,
  field,
  literal,
  operation,
  plus,
  print,
  say,
  THIS,
  variable,
} from "../model/build.ts";
import type { ClassModel, Program } from "../model/program.ts";
import { Evaluator } from "../rules/evaluator.ts";
import { type Author, declarationsOf, type Holder } from "./author.ts";
import type { Topic } from "./topic.ts";

class SubclassIsBuiltFirst extends Evaluator {
  protected override construct(buildSuperclass: () => void, runOwnBody: () => void): void {
    runOwnBody();
    buildSuperclass();
  }
}

class OnlyOwnConstructorRuns extends Evaluator {
  protected override construct(_buildSuperclass: () => void, runOwnBody: () => void): void {
    runOwnBody();
  }
}

function objectsOf(author: Author, takesNumber = false): Holder[] {
  const count = author.level === 3 ? 2 : author.random.between(1, author.level);
  return author.some(author.kin.slice(1), count).map((kin) => {
    const declared = author.level === 3 ? author.random.pick(author.chainOf(kin)) : kin;
    return author.holder(kin, declared, ...takesNumber ? [literal(author.number())] : []);
  });
}

/** Each constructor announces itself. Above the first level, a class may have none. */
function announcing(author: Author): Program {
  const { random, level } = author;
  const wording = random.pick(["", "new ", "Making "]);
  const classes = author.classes((kin) => {
    const isSilent = level > 1 && kin !== author.top && random.chance(0.2);
    const creation = { parameters: [], superArgs: [], body: [say(wording + kin.name)] };
    return isSilent ? {} : { creation };
  });
  const main = declarationsOf(objectsOf(author));
  if (random.chance(0.4)) main.splice(random.between(0, main.length), 0, say("Ready"));
  return { classes, main };
}

/** Each constructor passes a number up, and prints the one that it was given. */
function passingUp(author: Author): Program {
  const [name] = author.family.numbers;
  const given = variable(name);
  const classes = author.classes((kin) => {
    const number = literal(author.number());
    const argument = author.random.pick([
      number,
      plus(given, number),
      operation(given, "*", literal(2)),
    ]);
    const body = [print(plus(literal(`${kin.name} `), given))];
    const superArgs = kin.parent ? [argument] : [];
    return { creation: { parameters: [{ name, type: "int" }], superArgs, body } };
  });
  return { classes, main: declarationsOf(objectsOf(author, true)) };
}

/** Each constructor changes one field, so the order shows in the result. */
function settingUp(author: Author): Program {
  const [name] = author.family.numbers;
  const own = field(THIS, name);
  const classes: ClassModel[] = author.classes((kin) => {
    const number = literal(author.number());
    const value = author.random.pick([plus(own, number), operation(own, "*", literal(2)), number]);
    return {
      fields: kin === author.top ? [{ name, type: "int", initial: 1 }] : [],
      creation: { parameters: [], superArgs: [], body: [assign(own, value)] },
    };
  });
  const holders = objectsOf(author);
  const results = author.printAll(holders.map((holder) => field(variable(holder.name), name)));
  return { classes, main: [...declarationsOf(holders), ...results] };
}

export const CONSTRUCTORS: Topic = {
  id: "constructors",
  title: "Constructors",
  misconceptions: [{
    id: "subclass-is-built-first",
    belief: "The subclass's constructor does its work before the superclass's.",
    truth:
      "A constructor begins by calling the superclass's constructor, so the top class finishes its work first.",
    taughtIn: ["05-constructors", "Which part comes first?"],
    evaluator: SubclassIsBuiltFirst,
    programs: [announcing, passingUp, settingUp],
    kinds: ["output", "typed", "order"],
  }, {
    id: "only-own-constructor-runs",
    belief: "Making an object of a subclass does not run the superclass's constructor.",
    truth:
      "The constructor of every class in the chain runs. In Java, this happens even when `super()` is not written.",
    taughtIn: ["05-constructors", "Which part comes first?"],
    evaluator: OnlyOwnConstructorRuns,
    programs: [announcing, passingUp, settingUp],
    kinds: ["output", "typed", "order"],
  }],
};
