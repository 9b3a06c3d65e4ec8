import { call, print, run, variable } from "../model/build.ts";
import type { Found } from "../model/class_table.ts";
import { callsSuper, type Method, type Program, type Type } from "../model/program.ts";
import { Checker } from "../rules/checker.ts";
import { Evaluator, type Message } from "../rules/evaluator.ts";
import { type Author, declarationsOf } from "./author.ts";
import type { Topic } from "./topic.ts";

class BothVersionsRun extends Evaluator {
  protected override methodsToRun(message: Message): Found<Method>[] {
    const versions = this.classes.versions(message.receiver.type, message.method);
    // Nobody believes that a version which is called with `super` runs a second time as well.
    const usesSuper = versions.some(({ member }) => callsSuper(member));
    return usesSuper ? super.methodsToRun(message) : versions.reverse();
  }
}

class SuperclassWins extends Evaluator {
  protected override methodsToRun({ receiver, method }: Message): Found<Method>[] {
    return this.classes.versions(receiver.type, method).slice(-1);
  }
}

class OverrideChangesSuperclass extends Evaluator {
  protected override methodsToRun({ receiver, method }: Message): Found<Method>[] {
    const last = this.program.classes.findLast(({ name, methods }) =>
      this.classes.isSubtype(name, receiver.type) && methods?.some((it) => it.name === method.name)
    );
    return this.classes.versions(last?.name ?? receiver.type, method).slice(0, 1);
  }
}

class NothingIsInherited extends Checker {
  protected override findMethod(
    type: Type,
    name: string,
    args: readonly Type[],
  ): Found<Method> | undefined {
    const found = super.findMethod(type, name, args);
    return found?.owner === type ? found : undefined;
  }
}

/** Each variable has its object's own type, so only overriding is in question. */
function overrides(author: Author): Program {
  const { random, level, family: { action, query } } = author;
  const hasQuery = level === 3 || (level === 2 && random.chance(0.5));
  const classes = author.classes((kin) => ({
    methods: [
      ...author.usually(kin, author.action(kin)),
      ...hasQuery ? author.usually(kin, author.query(kin)) : [],
    ],
  }));
  const holders = author.some(author.kin, random.between(level, Math.min(level + 1, 3)))
    .map((kin) => author.holder(kin));
  const calls = [
    ...holders.map(({ name }) => run(call(variable(name), action))),
    ...author.some(holders, hasQuery ? level - 1 : 0)
      .map(({ name }) => print(call(variable(name), query))),
  ];
  return { classes, main: [...declarationsOf(holders), ...author.some(calls)] };
}

/** Each class adds a method, and objects are asked for their own, inherited and others' methods. */
function inherited(author: Author): Program {
  const classes = author.classes((kin) => ({ methods: [author.skill(kin)] }));
  const holders = author.some(author.kin, Math.max(2, author.level)).map((it) => author.holder(it));
  const calls = holders.flatMap(({ name }) =>
    author.kin.map(({ skill }) => run(call(variable(name), skill)))
  );
  return { classes, main: [...declarationsOf(holders), ...author.some(calls, author.level + 2)] };
}

export const OVERRIDING: Topic = {
  id: "overriding",
  title: "Inheriting and overriding",
  misconceptions: [{
    id: "both-versions-run",
    belief: "When a method is overridden, both versions run.",
    truth:
      "A call runs only one version: the first that is found, looking up from the object's class.",
    taughtIn: ["03-overriding", "Two methods, one name"],
    evaluator: BothVersionsRun,
    programs: [overrides],
    kinds: ["output", "typed", "method", "order"],
  }, {
    id: "superclass-wins",
    belief: "The superclass's version runs, even when the subclass overrides it.",
    truth:
      "The search for a method starts in the object's own class, so the subclass's version is found first.",
    taughtIn: ["03-overriding", "Looking for a method"],
    evaluator: SuperclassWins,
    programs: [overrides],
    kinds: ["output", "typed", "method", "order"],
  }, {
    id: "override-changes-superclass",
    belief: "Overriding a method also changes it in the superclass.",
    truth:
      "An override affects only objects of the subclass. Objects of the superclass keep their own version.",
    taughtIn: ["03-overriding", "Does the superclass change?"],
    evaluator: OverrideChangesSuperclass,
    programs: [overrides],
    kinds: ["output", "typed", "method", "order"],
  }, {
    id: "nothing-is-inherited",
    belief: "A subclass has only the methods that are written in it.",
    truth: "A subclass inherits the methods of every class above it, and needs no copy of them.",
    taughtIn: ["02-inheriting", "Finding an inherited method"],
    checker: NothingIsInherited,
    programs: [inherited],
    kinds: ["errors"],
  }],
};
