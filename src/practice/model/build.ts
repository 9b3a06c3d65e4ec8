// Short ways to write the parts of a program.
import type { Expression, Method, Operator, Parameter, Statement, Type } from "./program.ts";

export const THIS = variable("this");

export function literal(value: string | number): Expression {
  return { kind: "literal", value };
}

export function variable(name: string): Expression {
  return { kind: "variable", name };
}

export function field(target: Expression, name: string): Expression {
  return { kind: "field", target, name };
}

export function staticField(type: Type, name: string): Expression {
  return { kind: "static field", type, name };
}

export function call(target: Expression, name: string, ...args: Expression[]): Expression {
  return { kind: "call", target, name, args };
}

export function superCall(name: string): Expression {
  return { kind: "super call", name };
}

export function create(type: Type, ...args: Expression[]): Expression {
  return { kind: "new", type, args };
}

export function cast(type: Type, value: Expression): Expression {
  return { kind: "cast", type, value };
}

export function operation(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: "operation", operator, left, right };
}

export function plus(...terms: Expression[]): Expression {
  return terms.reduce((left, right) => operation(left, "+", right));
}

export function print(value: Expression): Statement {
  return { kind: "print", value };
}

export function say(text: string): Statement {
  return print(literal(text));
}

export function give(value: Expression): Statement {
  return { kind: "return", value };
}

export function run(value: Expression): Statement {
  return { kind: "do", value };
}

export function declare(name: string, type: Type, value: Expression): Statement {
  return { kind: "declare", name, type, value };
}

export function assign(target: Expression, value: Expression): Statement {
  return { kind: "assign", target, value };
}

export function increase(target: Expression, amount: Expression): Statement {
  return assign(target, plus(target, amount));
}

export function method(
  name: string,
  returns: Type,
  body: readonly Statement[] | undefined,
  ...parameters: Parameter[]
): Method {
  return { name, returns, body, parameters };
}
