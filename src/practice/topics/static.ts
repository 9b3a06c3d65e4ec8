import {
  assign,
  call,
  field,
  increase,
  literal,
  method,
  print,
  run,
  staticField,
  THIS,
  variable,
} from "../model/build.ts";
import type { ClassModel, Program, Type } from "../model/program.ts";
import { Evaluator, type Fields, type Instance } from "../rules/evaluator.ts";
import { type Author, declarationsOf, type Holder } from "./author.ts";
import type { Topic } from "./topic.ts";

class EachObjectHasStatic extends Evaluator {
  protected override staticFields(named: Type, asker: Instance | undefined): Fields {
    return asker?.fields ?? super.staticFields(named, asker);
  }
}

class EachSubclassHasStatic extends Evaluator {
  private readonly byClass = new Map<Type, Fields>();

  protected override staticFields(named: Type, asker: Instance | undefined): Fields {
    const type = asker?.type ?? named;
    if (!this.byClass.has(type)) this.byClass.set(type, new Map());
    return this.byClass.get(type)!;
  }
}

/** The top class has the members, and only the subclasses that are needed are kept. */
function withObjects(
  author: Author,
  members: Omit<ClassModel, "name">,
): { classes: ClassModel[]; holders: Holder[] } {
  const { random, level, top } = author;
  const kinds = level === 1 && random.chance(0.6) ? [top] : author.kin;
  const holders = author.times(
    random.between(2, 3) + (level === 3 ? 1 : 0),
    () => author.holder(random.pick(kinds)),
  );
  const needed = holders.flatMap(({ actual }) => author.chainOf(actual)).map(({ name }) => name);
  const classes = author.classes((kin) => kin === top ? members : {});
  return { classes: classes.filter(({ name }) => needed.includes(name)), holders };
}

/** The constructor counts the objects, and gives each its number. */
function numbering(author: Author): Program {
  const { random, top } = author;
  const name = random.pick(["count", "made", "next"]);
  const counter = staticField(top.name, name);
  const body = author.some([increase(counter, literal(1)), assign(field(THIS, "id"), counter)]);
  const { classes, holders } = withObjects(author, {
    fields: [
      { name, type: "int", initial: random.pick([0, 1, 10, 100]), isStatic: true },
      { name: "id", type: "int" },
    ],
    creation: { parameters: [], superArgs: [], body },
  });
  const ids = holders.slice(-Math.min(author.level, 2)).map((it) => field(variable(it.name), "id"));
  return { classes, main: [...declarationsOf(holders), ...author.printAll([...ids, counter])] };
}

/** A method adds to a static field and to an ordinary one. */
function totalling(author: Author): Program {
  const { random, level, top, family: { numbers: [name], grow } } = author;
  const [total, own, amount] = [
    staticField(top.name, "total"),
    field(THIS, name),
    variable("amount"),
  ];
  const adding = [increase(own, amount), increase(total, amount)];
  const { classes, holders } = withObjects(author, {
    fields: [{ name: "total", type: "int", initial: 0, isStatic: true }, {
      name,
      type: "int",
      initial: 0,
    }],
    methods: [
      method(grow, "void", adding, { name: "amount", type: "int" }),
      method("showTotal", "void", [print(total)]),
    ],
  });
  const objects = holders.map((holder) => variable(holder.name));
  const changes = [...objects, ...author.some(objects, level === 3 ? 1 : 0)]
    .map((object) => run(call(object, grow, literal(author.number()))));
  const results = [
    run(call(random.pick(objects), "showTotal")),
    print(field(random.pick(objects), name)),
  ];
  return { classes, main: [...declarationsOf(holders), ...changes, ...author.some(results)] };
}

export const STATIC: Topic = {
  id: "static",
  title: "Static members",
  misconceptions: [{
    id: "each-object-has-static",
    belief: "Each object has its own copy of a static field.",
    truth: "A static field belongs to the class. There is one copy, and every object uses it.",
    taughtIn: ["13-static", "How many counters?"],
    evaluator: EachObjectHasStatic,
    programs: [numbering, totalling],
    kinds: ["output", "typed"],
  }, {
    id: "each-subclass-has-static",
    belief: "Each subclass gets its own copy of a static field.",
    truth:
      "A static field exists once, in the class that declares it. Objects of the subclasses use that same field.",
    taughtIn: ["13-static", "Does a subclass get its own?"],
    evaluator: EachSubclassHasStatic,
    programs: [numbering, totalling],
    kinds: ["output", "typed"],
  }],
};
