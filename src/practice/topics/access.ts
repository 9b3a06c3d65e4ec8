import {
  assign,
  call,
  field,
  give,
  increase,
  literal,
  method,
  print,
  run,
  THIS,
  variable,
} from "../model/build.ts";
import type { Found } from "../model/class_table.ts";
import type {
  Access,
  Expression,
  Field,
  Method,
  Program,
  Statement,
  Type,
} from "../model/program.ts";
import { Checker } from "../rules/checker.ts";
import type { Author } from "./author.ts";
import type { Topic } from "./topic.ts";

class SubclassSeesPrivate extends Checker {
  protected override canUse(found: Found<Field | Method>, from: Type | undefined): boolean {
    const isInSubclass = from !== undefined && this.classes.isSubtype(from, found.owner);
    return isInSubclass || super.canUse(found, from);
  }
}

class ProtectedIsPublic extends Checker {
  protected override canUse(found: Found<Field | Method>, from: Type | undefined): boolean {
    return found.member.access === "protected" || super.canUse(found, from);
  }
}

/** Subclasses use the top class's members, and so does the main program, if they are `triedOutside`. */
function members(author: Author, triedOutside: readonly Access[]): Program {
  const { random, level, top, family: { numbers, grow } } = author;
  const levels: Access[] = level === 1
    ? ["private", random.pick(["protected", "public"])]
    : ["private", "protected", "public"];
  const fields = author.some(levels)
    .map((access, at) => ({ name: numbers[at], type: "int", initial: author.number(), access }));
  const secret = fields.find(({ access }) => access === "private")!.name;
  const getter = `get${secret[0].toUpperCase()}${secret.slice(1)}`;
  const helper = {
    ...method(grow, "void", [increase(field(THIS, numbers[0]), literal(1))]),
    access: random.pick<Access>(["private", "protected"]),
  };
  const uses = (target: Expression, tried: readonly Access[]): Statement[] => [
    ...fields.filter(({ access }) => tried.includes(access)).map(({ name }) =>
      random.chance(0.6)
        ? print(field(target, name))
        : assign(field(target, name), literal(author.number()))
    ),
    ...level > 1 ? [print(call(target, getter))] : [],
    ...level === 3 && tried.includes(helper.access) ? [run(call(target, grow))] : [],
  ];
  const topMethods = [method(getter, "int", [give(field(THIS, secret))]), helper].slice(
    0,
    level - 1,
  );
  const classes = author.classes((kin) =>
    kin === top ? { fields, methods: topMethods } : {
      methods: [method(kin.skill, "void", author.some(uses(THIS, levels), random.between(1, 2)))],
    }
  );
  const { name, declaration } = author.holder(random.pick(author.kin));
  const outside = author.some(uses(variable(name), triedOutside), level + 1);
  return { classes, main: [declaration, ...outside] };
}

export const ACCESS: Topic = {
  id: "access",
  title: "Private and protected",
  misconceptions: [{
    id: "subclass-sees-private",
    belief: "A subclass can use the private members of its superclass.",
    truth:
      "Only code in the class that declares a private member can use it. A subclass can use protected and public members.",
    taughtIn: ["05-constructors", "May a subclass use a private field?"],
    checker: SubclassSeesPrivate,
    programs: [(author) => members(author, ["private", "public"])],
    kinds: ["errors"],
  }, {
    id: "protected-is-public",
    belief: "Any code can use a protected member.",
    truth:
      "Only the class and its subclasses can use a protected member. Java also allows code in the same package.",
    taughtIn: ["05-constructors", "Three levels of access"],
    checker: ProtectedIsPublic,
    programs: [(author) => members(author, ["private", "protected", "public"])],
    kinds: ["errors"],
    // A Java file is all in one package, where a protected member really is open to everyone.
    onlyIn: "typescript",
  }],
};
