import { call, cast, create, declare, print, run, variable } from "../model/build.ts";
import type { ClassModel, Program, Statement, Type } from "../model/program.ts";
import { Checker, type Variable } from "../rules/checker.ts";
import { Evaluator, type Instance, objectIn, type Typed } from "../rules/evaluator.ts";
import { type Arrow, Illustrator } from "../rules/illustrator.ts";
import { type Author, declarationsOf } from "./author.ts";
import type { Topic } from "./topic.ts";

class ActualClassCompiles extends Checker {
  protected override typeOfVariable(variable: Variable): Type {
    return variable.actual;
  }
}

class AssignmentWorksBothWays extends Checker {
  protected override canAssign(from: Type, to: Type): boolean {
    return super.canAssign(from, to) || super.canAssign(to, from);
  }
}

export class AnyCastCompiles extends Checker {
  protected override canCast(): boolean {
    return true;
  }
}

class CastChangesObject extends Evaluator {
  protected override cast(from: Typed, type: Type): Instance {
    const object = objectIn(from);
    return object.type === type ? object : this.allocate(type, object.fields);
  }
}

class ArrowPointsAtSubclass extends Illustrator {
  protected override inheritance(subclass: Type, superclass: Type): Arrow {
    return { from: superclass, to: subclass, head: "triangle" };
  }
}

class HasIsDrawnLikeIs extends Illustrator {
  protected override association(owner: Type, part: Type): Arrow {
    return this.inheritance(owner, part);
  }
}

/** Every class adds a method. Otherwise TypeScript, which compares members, would differ from Java. */
function callsAndAssignments(author: Author): Program {
  const { random, level, kin } = author;
  const classes = author.classes((it) => ({ methods: [author.skill(it)] }));
  const holders = author.disguised(level === 1 ? 1 : 2);
  const calls = holders.flatMap(({ name, actual }) => [
    ...author.chainOf(actual).map(({ skill }) => run(call(variable(name), skill))),
    ...level > 1 ? [run(call(cast(actual.name, variable(name)), actual.skill))] : [],
  ]);
  const values = [
    ...holders.map(({ name }) => variable(name)),
    ...kin.map(({ name }) => create(name)),
  ];
  const assignments = author.some(values, level === 1 ? random.between(1, 2) : level)
    .map((value) => declare(author.newName(), random.pick(kin).name, value));
  const tried = author.some(calls, level === 1 ? 2 : 3);
  return { classes, main: [...declarationsOf(holders), ...tried, ...assignments] };
}

function casts(author: Author): Program {
  const { random, level, family: { action } } = author;
  const classes = author.classes((kin) => ({ methods: author.usually(kin, author.action(kin)) }));
  const holders = author.some(author.kin.slice(1), level === 1 ? 1 : 2)
    .map((kin) => author.holder(kin, level === 1 ? kin : random.pick(author.chainOf(kin))));
  const uses = holders.flatMap(({ name, actual, declared }): Statement[] => {
    const type = random.pick(author.chainOf(actual).filter((kin) => kin !== declared)).name;
    const converted = cast(type, variable(name));
    if (random.chance(0.5)) return [run(call(converted, action))];
    const second = author.newName();
    const test = print({ kind: "instanceof", type: actual.name, value: variable(second) });
    return [
      declare(second, type, converted),
      run(call(variable(second), action)),
      ...random.chance(0.4) ? [test] : [],
    ];
  });
  return { classes, main: [...declarationsOf(holders), ...uses] };
}

/** A hierarchy in which one class has an object of another class as a field. */
function related(author: Author): Program {
  const { part } = author.family;
  const owner = author.random.pick(author.kin);
  const name = part.toLowerCase();
  const classes: ClassModel[] = author.classes((kin) => ({
    fields: kin === owner ? [{ name, type: part, isNew: true }] : [],
    methods: author.random.chance(0.5) ? [author.skill(kin)] : [],
  }));
  return { classes: [{ name: part }, ...classes], main: [author.holder(owner).declaration] };
}

export const TYPES: Topic = {
  id: "types",
  title: "Types, casts and diagrams",
  misconceptions: [{
    id: "actual-class-compiles",
    belief: "The actual class of an object decides what compiles.",
    truth:
      "The compiler looks only at the declared type of a variable, and not at the object that the variable holds.",
    taughtIn: ["07-declared-types", "Only in the subclass"],
    checker: ActualClassCompiles,
    programs: [callsAndAssignments],
    kinds: ["errors"],
  }, {
    id: "assignment-works-both-ways",
    belief: "A value of a superclass's type can be assigned to a variable of a subclass's type.",
    truth:
      "Assignment works in one direction only: a subclass's object fits a superclass's variable.",
    taughtIn: ["07-declared-types", "Assigning the other way"],
    checker: AssignmentWorksBothWays,
    programs: [callsAndAssignments],
    kinds: ["errors"],
  }, {
    id: "cast-changes-object",
    belief: "A cast turns an object into an object of another class.",
    truth:
      "A cast changes only the type that the compiler sees. The object keeps its class and its methods.",
    taughtIn: ["07-declared-types", "A cast"],
    evaluator: CastChangesObject,
    // If a cast made a new object, the compiler would have no reason to reject one.
    checker: AnyCastCompiles,
    programs: [casts],
    kinds: ["output", "typed", "method"],
  }, {
    id: "arrow-points-at-subclass",
    belief: "The inheritance arrow points at the subclass.",
    truth:
      "The hollow triangle points at the superclass, in the direction in which a method is looked up.",
    taughtIn: ["10-uml", "Which way does the arrow point?"],
    illustrator: ArrowPointsAtSubclass,
    programs: [related],
    kinds: ["diagram"],
  }, {
    id: "has-is-drawn-like-is",
    belief: "Having an object in a field is drawn in the same way as inheritance.",
    truth:
      "Only inheritance has a hollow triangle. A field is drawn as a line with an open arrowhead.",
    taughtIn: ["10-uml", "Has-a"],
    illustrator: HasIsDrawnLikeIs,
    programs: [related],
    kinds: ["diagram"],
  }],
};
