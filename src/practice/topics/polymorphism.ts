import {
  assign,
  call,
  create,
  literal,
  method,
  plus,
  print,
  run,
  say,
  THIS,
  variable,
} from "../model/build.ts";
import type { Found } from "../model/class_table.ts";
import type { Expression, Method, Program, Statement } from "../model/program.ts";
import { Evaluator, type Message } from "../rules/evaluator.ts";
import { type Author, declarationsOf } from "./author.ts";
import type { Topic } from "./topic.ts";

class DeclaredTypePicks extends Evaluator {
  protected override methodsToRun(message: Message): Found<Method>[] {
    if (message.isToThis) return super.methodsToRun(message);
    return this.classes.versions(message.declared, message.method).slice(0, 1);
  }
}

class ThisStaysInSuperclass extends Evaluator {
  protected override methodsToRun(message: Message): Found<Method>[] {
    if (!message.isToThis) return super.methodsToRun(message);
    return this.classes.versions(message.declared, message.method).slice(0, 1);
  }
}

/** Uses objects through variables of a superclass's type, or through a loop over an array. */
function using(author: Author, use: (object: Expression) => Statement): Statement[] {
  const { random, level, top } = author;
  if (level > 1 && random.chance(0.35)) {
    const items = author.some(author.kin, 3).map(({ name }) => create(name));
    return [{ kind: "for each", name: "item", type: top.name, items, body: use(variable("item")) }];
  }
  const holders = author.disguised(level);
  if (holders.length < 3 && random.chance(0.5)) {
    holders.push(author.holder(random.pick(author.kin)));
  }
  const main = [...declarationsOf(holders), ...holders.map(({ name }) => use(variable(name)))];
  const general = holders.find(({ declared }) => declared === top);
  if (general && holders.length < 3 && random.chance(0.4)) {
    const other = random.pick(author.kin.filter((kin) => kin !== general.actual));
    main.push(assign(variable(general.name), create(other.name)), use(variable(general.name)));
  }
  return main;
}

function throughVariables(author: Author): Program {
  const { action, query } = author.family;
  const returns = author.random.chance(0.4);
  const classes = author.classes((kin) => ({
    methods: author.usually(kin, returns ? author.query(kin) : author.action(kin)),
  }));
  const main = using(author, (it) => returns ? print(call(it, query)) : run(call(it, action)));
  return { classes, main };
}

function throughParameter(author: Author): Program {
  const { action } = author.family;
  const classes = author.classes((kin) => ({ methods: author.usually(kin, author.action(kin)) }));
  const parameter = { name: "subject", type: author.top.name };
  const test = method("test", "void", [run(call(variable(parameter.name), action))], parameter);
  const calls = author.some(author.kin, author.level + 1)
    .map(({ name }) => run(call(variable("tester"), "test", create(name))));
  return {
    classes: [...classes, { name: "Tester", methods: [test] }],
    main: [{ kind: "declare", name: "tester", type: "Tester", value: create("Tester") }, ...calls],
  };
}

/** A method of the superclass calls another method on `this`, which subclasses override. */
function throughThis(author: Author): Program {
  const { random, level, family: { action, query } } = author;
  const returns = random.chance(0.5);
  const describe = (opening: string): Method =>
    method(
      "describe",
      "void",
      returns
        ? [print(plus(literal(`${opening}: `), call(THIS, query)))]
        : author.some([say(opening), run(call(THIS, action))]),
    );
  const classes = author.classes((kin) => ({
    methods: [
      ...author.usually(kin, returns ? author.query(kin) : author.action(kin)),
      ...kin === author.top ? [describe(returns ? query : "Here")] : [],
      ...kin !== author.top && level === 3 && random.chance(0.35)
        ? [describe(`My ${returns ? query : "turn"}`)]
        : [],
    ],
  }));
  return { classes, main: using(author, (object) => run(call(object, "describe"))) };
}

export const POLYMORPHISM: Topic = {
  id: "polymorphism",
  title: "Polymorphism",
  misconceptions: [{
    id: "declared-type-picks",
    belief: "The declared type of a variable decides which version of a method runs.",
    truth:
      "The actual class of the object decides which version runs, whatever the type of the variable is.",
    taughtIn: ["06-polymorphism", "The variable or the object?"],
    evaluator: DeclaredTypePicks,
    programs: [throughVariables, throughVariables, throughParameter, throughThis],
    kinds: ["output", "typed", "method", "order", "gap"],
  }, {
    id: "this-stays-in-superclass",
    belief: "Inside a superclass's method, a call on `this` runs the superclass's version.",
    truth:
      "`this` is still the same object, so the search for the method starts again from its actual class.",
    taughtIn: ["09-template-methods", "`this` inside a superclass"],
    evaluator: ThisStaysInSuperclass,
    programs: [throughThis],
    kinds: ["output", "typed", "method", "order"],
  }],
};
