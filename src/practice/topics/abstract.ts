import { call, run, variable } from "../model/build.ts";
import type { ClassModel, Method, Program } from "../model/program.ts";
import { Checker } from "../rules/checker.ts";
import { type Author, declarationsOf } from "./author.ts";
import type { Kin } from "./families.ts";
import type { Topic } from "./topic.ts";

class AbstractCanBeMade extends Checker {
  protected override canCreate(_model: ClassModel): boolean {
    return true;
  }
}

class AbstractMayBeLeftOut extends Checker {
  protected override missingMethod(_model: ClassModel): Method | undefined {
    return undefined;
  }
}

/** Subclasses implement the abstract methods or forget one, and the main program makes objects. */
function promises(author: Author): Program {
  const { random, level, top } = author;
  const isInterface = level > 1 && random.chance(0.3);
  const owed = (kin: Kin): Method[] =>
    level === 3 ? [author.action(kin), author.query(kin)] : [author.action(kin)];
  const incomplete = new Set<string | undefined>();
  const classes = author.classes((kin) => {
    if (kin === top) {
      const concrete = !isInterface && random.chance(0.6) ? [author.skill(kin)] : [];
      const methods = [...owed(kin).map((it) => ({ ...it, body: undefined })), ...concrete];
      return { form: isInterface ? "interface" : "abstract class", methods };
    }
    // The two compilers blame different lines below an incomplete class, so its subclass is whole.
    if (incomplete.has(kin.parent) || random.chance(0.45)) return { methods: owed(kin) };
    const methods = [...author.some(owed(kin), owed(kin).length - 1), author.skill(kin)];
    if (!isInterface && level > 1 && random.chance(0.35)) {
      return { form: "abstract class", methods };
    }
    incomplete.add(kin.name);
    return { methods };
  });
  // TypeScript would also reject the use of an incomplete class as the interface, and Java would not.
  const usable = author.kin.filter(({ name }) => !isInterface || !incomplete.has(name));
  const holders = author.some(usable, random.between(level, level + 1))
    .map((kin) => author.holder(kin, top));
  const calls = author.some(holders.filter(({ actual }) => actual !== top), 1)
    .map(({ name }) => run(call(variable(name), author.family.action)));
  return { classes, main: [...declarationsOf(holders), ...calls] };
}

export const ABSTRACT: Topic = {
  id: "abstract",
  title: "Abstract classes and interfaces",
  misconceptions: [{
    id: "abstract-can-be-made",
    belief: "`new` can make an object of an abstract class or an interface.",
    truth:
      "An abstract class or an interface can be the type of a variable, but `new` needs a concrete class.",
    taughtIn: ["08-abstract", "Can you make one?"],
    checker: AbstractCanBeMade,
    programs: [promises],
    kinds: ["errors"],
  }, {
    id: "abstract-may-be-left-out",
    belief: "A concrete subclass may leave out an abstract method.",
    truth:
      "A class that is not abstract must have code for every abstract method, either its own or inherited.",
    taughtIn: ["08-abstract", "What a subclass must implement"],
    checker: AbstractMayBeLeftOut,
    programs: [promises],
    kinds: ["errors"],
  }],
};
