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
import type { Program, Statement, Type } from "../model/program.ts";
import { Checker, type Variable } from "../rules/checker.ts";
import { Evaluator, type Typed } from "../rules/evaluator.ts";
import { Author, declarationsOf, type Holder } from "./author.ts";
import type { Kin } from "./families.ts";
import type { Topic } from "./topic.ts";
import { AnyCastCompiles } from "./types.ts";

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

class DeclaredTypeDecidesCast extends Evaluator {
  protected override typeForCast({ type }: Typed): Type {
    return type;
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

/** Casts that work, that throw, that do not compile, and that `instanceof` keeps from running. */
function downcasts({ random, level }: Author): Program {
  // The hierarchies of level 1 have no two classes side by side, so every cast would compile.
  const author = new Author(random, level === 1 ? 2 : level);
  const { kin } = author;
  const classes = author.classes((it) => ({ methods: [author.skill(it)] }));
  const holders = author.some(kin, Math.min(level, 2))
    .map((actual) => author.holder(actual, random.pick(author.chainOf(actual))));
  const uses = holders.flatMap((holder) =>
    author.some(kin.filter((it) => it !== holder.declared), level === 2 ? 1 : 2)
      .flatMap((to) => useAs(to, holder, author))
  );
  return { classes, main: [...declarationsOf(holders), ...uses] };
}

function useAs(to: Kin, { name, declared }: Holder, author: Author): Statement[] {
  const converted = cast(to.name, variable(name));
  const body = run(call(converted, to.skill));
  // Java rejects an `instanceof` that can never be true, which is a rule that is not asked about.
  const subclasses = author.chainOf(to).filter((it) => author.chainOf(it).includes(declared, 1));
  if (subclasses.length > 0 && author.random.chance(0.5)) {
    const type = author.random.pick(subclasses).name;
    return [{ kind: "if", condition: { kind: "instanceof", type, value: variable(name) }, body }];
  }
  if (author.random.chance(0.5)) return [body];
  const second = author.newName();
  return [declare(second, to.name, converted), run(call(variable(second), to.skill))];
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
  }, {
    id: "any-cast-compiles",
    belief: "The compiler accepts a cast to any class.",
    truth:
      "A cast compiles only if it goes up or down from the declared type. The compiler rejects a cast to any other class.",
    taughtIn: ["07-declared-types", "A cast"],
    checker: AnyCastCompiles,
    programs: [downcasts],
    kinds: ["outcome", "errors"],
    onlyIn: "java",
  }, {
    id: "declared-type-decides-cast",
    belief: "A cast to a subclass of the declared type always throws.",
    truth:
      "Java checks a cast against the object's actual class. The cast works if the object is of that class, or of a subclass of it.",
    taughtIn: ["07-declared-types", "A cast"],
    evaluator: DeclaredTypeDecidesCast,
    programs: [downcasts],
    kinds: ["outcome"],
    onlyIn: "java",
  }],
};
