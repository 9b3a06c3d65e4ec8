import {
  call,
  field,
  give,
  increase,
  literal,
  method,
  operation,
  plus,
  print,
  run,
  say,
  superCall,
  THIS,
  variable,
} from "../model/build.ts";
import type { Found } from "../model/class_table.ts";
import {
  callsSuper,
  type ClassModel,
  type Method,
  type Program,
  type Statement,
  type Type,
} from "../model/program.ts";
import { Evaluator, type Instance, type Message } from "../rules/evaluator.ts";
import { type Author, declarationsOf } from "./author.ts";
import type { Kin } from "./families.ts";
import type { Topic } from "./topic.ts";

class SuperclassRunsByItself extends Evaluator {
  protected override methodsToRun({ receiver, method }: Message): Found<Method>[] {
    const versions = this.classes.versions(receiver.type, method);
    const first = versions.findIndex(({ member }) => callsSuper(member));
    return versions.slice(0, first < 0 ? undefined : first + 1).reverse();
  }
}

class SuperIsAnotherObject extends Evaluator {
  private readonly others = new Map<Instance, Instance>();

  protected override superObject(self: Instance, superclass: Type): Instance {
    if (!this.others.has(self)) this.others.set(self, this.allocate(superclass));
    return this.others.get(self)!;
  }
}

class SuperGoesToTheTop extends Evaluator {
  protected override superMethod(writtenIn: ClassModel, name: string): Found<Method> {
    return this.classes.methods(writtenIn.parent, name).at(-1)!;
  }
}

/** An override calls `super` before its own work, after it, or not at all. */
function aroundSuper(author: Author, kin: Kin, name: string, own: Statement): Method {
  const up = run(superCall(name));
  const bodies = kin === author.top ? [[own]] : [[up, own], [up, own], [own, up], [own]];
  return method(name, "void", author.random.pick(bodies));
}

/** Calls a method on objects of the subclasses. */
function onSubclasses(
  author: Author,
  classes: ClassModel[],
  use: (name: string) => Statement[],
): Program {
  const count = author.level === 3 ? 2 : author.random.between(1, 2);
  const holders = author.some(author.kin.slice(1), count).map((kin) => author.holder(kin));
  return {
    classes,
    main: [...declarationsOf(holders), ...holders.flatMap(({ name }) => use(name))],
  };
}

function printing(author: Author): Program {
  const { action } = author.family;
  const classes = author.classes((kin) => ({
    methods: [aroundSuper(author, kin, action, say(kin.says))],
  }));
  return onSubclasses(author, classes, (name) => [run(call(variable(name), action))]);
}

function calculating(author: Author): Program {
  const name = author.family.numbers[author.random.between(0, 2)];
  const classes = author.classes((kin) => {
    const number = literal(author.number());
    const result = kin === author.top
      ? number
      : operation(superCall(name), author.random.pick(["+", "+", "*"]), number);
    return { methods: [method(name, "int", [give(result)])] };
  });
  return onSubclasses(author, classes, (holder) => [print(call(variable(holder), name))]);
}

function joining(author: Author): Program {
  const { query } = author.family;
  const classes = author.classes((kin) => {
    if (kin === author.top) return { methods: [author.query(kin)] };
    const result = author.random.chance(0.5)
      ? plus(superCall(query), literal(`, ${kin.answers}`))
      : plus(literal(`${kin.answers}, `), superCall(query));
    return { methods: [method(query, "String", [give(result)])] };
  });
  return onSubclasses(author, classes, (name) => [print(call(variable(name), query))]);
}

function changing(author: Author): Program {
  const { numbers: [amount], grow } = author.family;
  const classes = author.classes((kin) => ({
    fields: kin === author.top
      ? [{ name: amount, type: "int", initial: author.random.pick([0, 10]) }]
      : [],
    methods: [
      aroundSuper(author, kin, grow, increase(field(THIS, amount), literal(author.number()))),
    ],
  }));
  return onSubclasses(author, classes, (name) => [
    run(call(variable(name), grow)),
    print(field(variable(name), amount)),
  ]);
}

export const SUPER: Topic = {
  id: "super",
  title: "Calling super",
  misconceptions: [{
    id: "superclass-runs-by-itself",
    belief: "The superclass's version of a method runs by itself, without a call to `super`.",
    truth:
      "An override replaces the superclass's version, which runs only if the override calls it with `super`.",
    taughtIn: ["04-super", "Leave it out"],
    evaluator: SuperclassRunsByItself,
    programs: [printing, printing, changing],
    kinds: ["output", "typed", "method", "order", "gap"],
  }, {
    id: "super-is-another-object",
    belief: "`super` is another object, with its own fields.",
    truth:
      "There is only one object. `super` runs the superclass's method on the same object as `this`.",
    taughtIn: ["04-super", "Whose `x`?"],
    evaluator: SuperIsAnotherObject,
    programs: [changing],
    kinds: ["output", "typed"],
  }, {
    id: "super-goes-to-the-top",
    belief: "`super` goes straight to the top class.",
    truth:
      "`super` starts looking one class above the class in which it is written, and takes the first version that it finds.",
    taughtIn: ["04-super", "Where `super` looks"],
    evaluator: SuperGoesToTheTop,
    programs: [printing, calculating, joining, changing],
    kinds: ["output", "typed", "method", "order"],
  }],
};
