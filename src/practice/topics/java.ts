import {
  call,
  cast,
  create,
  declare,
  field,
  method,
  print,
  run,
  say,
  variable,
} from "../model/build.ts";
import type { Program, Type } from "../model/program.ts";
import { Checker, type Variable } from "../rules/checker.ts";
import { Evaluator, type Typed } from "../rules/evaluator.ts";
import { type Author, declarationsOf } from "./author.ts";
import type { Topic } from "./topic.ts";

class ActualClassPicksOverload extends Evaluator {
  protected override typeForOverload({ value, type }: Typed): Type {
    return typeof value === "object" ? value.type : type;
  }
}

class FieldsAreOverridden extends Evaluator {
  protected override typeForHiding({ value, type }: Typed): Type {
    return typeof value === "object" ? value.type : type;
  }
}

class CompilerCatchesWrongCast extends Checker {
  protected override canCast({ actual }: Variable, to: Type): boolean {
    return this.classes.isSubtype(actual, to);
  }
}

function overloads(author: Author): Program {
  const { random, level } = author;
  const name = random.pick(["greet", "visit", "check"]);
  const methods = author.kin.flatMap((kin) =>
    author.usually(kin, method(name, "void", [say(kin.name)], { name: "it", type: kin.name }))
  );
  const holders = author.disguised(level);
  const args = holders.map((holder) => variable(holder.name));
  if (random.chance(0.6)) args.push(create(random.pick(author.kin).name));
  return {
    classes: [...author.classes(() => ({})), { name: "Host", methods }],
    main: [
      declare("host", "Host", create("Host")),
      ...declarationsOf(holders),
      ...author.some(args).map((arg) => run(call(variable("host"), name, arg))),
    ],
  };
}

/** Subclasses declare a field or a static method again, beside a method that is really overridden. */
function hiding(author: Author): Program {
  const { random, level, family: { action, query, numbers: [number] } } = author;
  const hasField = level === 3 || random.chance(0.5);
  const hasStatic = level === 3 || !hasField;
  const hasOverride = level === 2 || (level === 1 && random.chance(0.5));
  const classes = author.classes((kin) => ({
    fields: hasField ? [{ name: number, type: "int", initial: author.number() }] : [],
    methods: [
      ...hasStatic ? author.usually(kin, { ...author.query(kin), isStatic: true }) : [],
      ...hasOverride ? author.usually(kin, author.action(kin)) : [],
    ],
  }));
  const holders = author.disguised(Math.min(level, 2));
  const uses = holders.flatMap(({ name }) => [
    ...hasField ? [print(field(variable(name), number))] : [],
    ...hasStatic ? [print(call(variable(name), query))] : [],
    ...hasOverride ? [run(call(variable(name), action))] : [],
  ]);
  return { classes, main: [...declarationsOf(holders), ...uses] };
}

function downcasts(author: Author): Program {
  const { random, level, kin } = author;
  const classes = author.classes((it) => ({ methods: [author.skill(it)] }));
  const holders = author.some(kin, Math.min(level, 2))
    .map((actual) => author.holder(actual, random.pick(author.chainOf(actual))));
  const uses = holders.flatMap(({ name, declared }) =>
    author.some(kin.filter((it) => it !== declared), level === 3 ? 2 : 1).flatMap((to) => {
      const converted = cast(to.name, variable(name));
      if (random.chance(0.5)) return [run(call(converted, to.skill))];
      const second = author.newName();
      return [declare(second, to.name, converted), run(call(variable(second), to.skill))];
    })
  );
  return { classes, main: [...declarationsOf(holders), ...uses] };
}

export const JAVA: Topic = {
  id: "java",
  title: "Only in Java",
  misconceptions: [{
    id: "actual-class-picks-overload",
    belief: "The actual class of an argument decides which overload runs.",
    truth:
      "The compiler chooses an overload before the program runs, from the declared type of the argument.",
    taughtIn: ["07-declared-types", "Same name, other parameters"],
    evaluator: ActualClassPicksOverload,
    programs: [overloads],
    kinds: ["typed", "order"],
    onlyIn: "java",
  }, {
    id: "fields-are-overridden",
    belief: "Fields and static methods are overridden like other methods.",
    truth:
      "In Java, a field or a static method is only hidden, so the declared type decides which one is used.",
    taughtIn: ["13-static", "Is it overridden?"],
    evaluator: FieldsAreOverridden,
    programs: [hiding],
    kinds: ["output", "typed", "method", "order"],
    onlyIn: "java",
  }, {
    id: "compiler-catches-wrong-cast",
    belief: "The compiler rejects a cast when the object is of the wrong class.",
    truth:
      "The compiler accepts any cast down from the declared type. A wrong one throws a `ClassCastException` when it runs.",
    taughtIn: ["07-declared-types", "A cast"],
    checker: CompilerCatchesWrongCast,
    programs: [downcasts],
    kinds: ["outcome", "errors"],
    onlyIn: "java",
  }],
};
