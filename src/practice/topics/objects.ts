import {
  assign,
  call,
  create,
  declare,
  field,
  increase,
  literal,
  method,
  run,
  THIS,
  variable,
} from "../model/build.ts";
import type { ClassModel, Program, Statement, Type } from "../model/program.ts";
import { Evaluator, type Fields, type Value } from "../rules/evaluator.ts";
import type { Author } from "./author.ts";
import type { Topic } from "./topic.ts";

class AssignmentCopies extends Evaluator {
  protected override pass(value: Value): Value {
    return typeof value === "object" ? this.allocate(value.type, new Map(value.fields)) : value;
  }
}

class ObjectsShareFields extends Evaluator {
  private readonly shared: Fields = new Map();

  protected override newFields(_type: Type): Fields {
    return this.shared;
  }
}

/** Some variables hold new objects and some are second names. Then the objects are changed. */
function aliases(author: Author): Program {
  const { random, level, family: { numbers: [amount], grow } } = author;
  const type = random.pick(author.kin).name;
  const [own, by] = [field(THIS, amount), { name: "amount", type: "int" }];
  const hasConstructor = level > 1 && random.chance(0.6);
  const hasMethod = level > 1 || random.chance(0.5);
  const giving = [increase(field(variable("other"), amount), own), assign(own, literal(0))];
  const model: ClassModel = {
    name: type,
    fields: [{ name: amount, type: "int", initial: hasConstructor ? undefined : author.number() }],
    creation: hasConstructor
      ? { parameters: [by], superArgs: [], body: [assign(own, variable(by.name))] }
      : undefined,
    methods: [
      ...hasMethod ? [method(grow, "void", [increase(own, variable(by.name))], by)] : [],
      ...level === 3 ? [method("giveTo", "void", giving, { name: "other", type })] : [],
    ],
  };
  const names = author.times(level === 1 ? random.between(2, 3) : 3, () => author.newName());
  const declarations = names.map((name, at) => {
    const fresh = create(type, ...hasConstructor ? [literal(author.number())] : []);
    const isAlias = at > 0 && random.chance(0.45);
    return declare(name, type, isAlias ? variable(random.pick(names.slice(0, at))) : fresh);
  });
  const change = (name: string): Statement =>
    hasMethod && random.chance(0.7)
      ? run(call(variable(name), grow, literal(author.number())))
      : assign(field(variable(name), amount), literal(author.number() * 10));
  const changes = author.some(names, level === 1 ? random.between(1, 2) : 2).map(change);
  const [one, other] = author.some(names, 2).map(variable);
  if (level > 1 && random.chance(0.5)) changes.splice(1, 0, assign(one, other));
  if (level === 3) {
    const [giver, taker] = author.some(names, 2).map(variable);
    changes.push(run(call(giver, "giveTo", taker)));
  }
  const results = author.printAll(names.map((name) => field(variable(name), amount)));
  return { classes: [model], main: [...declarations, ...changes, ...results] };
}

export const OBJECTS: Topic = {
  id: "objects",
  title: "Objects and references",
  misconceptions: [{
    id: "assignment-copies",
    belief: "Assignment copies the object.",
    truth:
      "Assigning or passing an object copies only the reference, so both names refer to one object.",
    taughtIn: ["01-objects", "Two names"],
    evaluator: AssignmentCopies,
    programs: [aliases],
    kinds: ["output", "typed", "gap"],
  }, {
    id: "objects-share-fields",
    belief: "Objects of one class share their fields.",
    truth:
      "Each `new` makes an object with its own fields, so changing one object leaves the others as they were.",
    taughtIn: ["01-objects", "Whose heading?"],
    evaluator: ObjectsShareFields,
    programs: [aliases],
    kinds: ["output", "typed", "gap"],
  }],
};
