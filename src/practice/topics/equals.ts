import {
  assign,
  call,
  cast,
  create,
  declare,
  field,
  give,
  literal,
  method,
  operation,
  print,
  THIS,
  variable,
} from "../model/build.ts";
import type { Method, Program, Type } from "../model/program.ts";
import { Evaluator, type Instance } from "../rules/evaluator.ts";
import type { Author } from "./author.ts";
import type { Topic } from "./topic.ts";

class EqualFieldsMakeOneObject extends Evaluator {
  protected override isSameObject(left: Instance, right: Instance): boolean {
    return left.type === right.type &&
      [...left.fields].every(([key, value]) => right.fields.get(key) === value);
  }
}

class OperatorCallsEquals extends Evaluator {
  protected override isSameObject(left: Instance, right: Instance): boolean {
    const [equals] = this.classes.methods(left.type, "equals");
    return equals ? this.invoke(equals, left, [right]) === true : super.isSameObject(left, right);
  }
}

function equalsBy(type: Type, name: string): Method {
  const other = variable("other");
  const hasSameField = operation(field(THIS, name), "==", field(cast(type, other), name));
  const result = operation({ kind: "instanceof", type, value: other }, "&&", hasSameField);
  return method("equals", "boolean", [give(result)], { name: "other", type: "Object" });
}

/** `equals` compares only the first of two fields, so that the two wrong beliefs can be told apart. */
function comparisons(author: Author): Program {
  const { random, level } = author;
  const type = random.pick(author.kin).name;
  const hasEquals = level === 3 || random.chance(0.6);
  const numbers = author.family.numbers.slice(0, hasEquals || level > 1 ? 2 : 1);
  const fields = numbers.map((name) => ({ name, type: "int" }));
  const body = numbers.map((name) => assign(field(THIS, name), variable(name)));
  const usual = numbers.map(() => author.number());
  const names = author.times(level + 1, () => author.newName());
  const declarations = names.map((name, at) => {
    if (at > 1 && random.chance(0.4)) {
      return declare(name, type, variable(random.pick(names.slice(0, at))));
    }
    const args = usual.map((number) => literal(at > 0 && random.chance(0.3) ? number + 1 : number));
    return declare(name, type, create(type, ...args));
  });
  const pairs = names.flatMap((left, at) =>
    names.slice(at + 1).map((right) => [variable(left), variable(right)])
  );
  const tests = [
    ...author.some(pairs, Math.min(level + 1, 3)).map(([left, right]) =>
      operation(left, "==", right)
    ),
    ...author.some(pairs, hasEquals ? 1 : 0).map(([left, right]) => call(left, "equals", right)),
    ...author.some(pairs, hasEquals ? 0 : 1).map(([left, right]) =>
      operation(field(left, numbers[0]), "==", field(right, numbers[0]))
    ),
  ];
  const methods = hasEquals ? [equalsBy(type, numbers[0])] : [];
  return {
    classes: [{
      name: type,
      fields,
      creation: { parameters: fields, superArgs: [], body },
      methods,
    }],
    main: [...declarations, ...author.some(tests).map(print)],
  };
}

export const EQUALS: Topic = {
  id: "equals",
  title: "Equal or the same",
  misconceptions: [{
    id: "equal-fields-make-one-object",
    belief: "Two objects with equal fields are the same object.",
    truth:
      "Each `new` makes a different object. The comparison operator is true only when both sides refer to one object.",
    taughtIn: ["14-tostring-equals", "Same fields, same object?"],
    evaluator: EqualFieldsMakeOneObject,
    programs: [comparisons],
    kinds: ["output", "typed"],
  }, {
    id: "operator-calls-equals",
    belief: "The comparison operator calls `equals`.",
    truth:
      "The operator always asks whether two references lead to one object. `equals` runs only when you call it by name.",
    taughtIn: ["14-tostring-equals", "Does `===` use it?"],
    evaluator: OperatorCallsEquals,
    programs: [comparisons],
    kinds: ["output", "typed", "gap"],
  }],
};
