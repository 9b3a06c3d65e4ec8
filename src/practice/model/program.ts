// A model of a small program, which can be printed as TypeScript or as Java, and run by any rules.

export const LANGUAGES = ["typescript", "java"] as const;
export type Language = typeof LANGUAGES[number];
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  typescript: "TypeScript",
  java: "Java",
};

/** `int`, `String`, `boolean`, `void`, `Object`, or the name of one of the program's classes. */
export type Type = string;
export type Access = "public" | "protected" | "private";
export type Operator = "+" | "*" | "==" | "&&";

export type Expression =
  | { readonly kind: "literal"; readonly value: string | number }
  /** A variable, a parameter or `this`. */
  | { readonly kind: "variable"; readonly name: string }
  | FieldAccess
  | StaticAccess
  | Call
  | { readonly kind: "super call"; readonly name: string }
  | { readonly kind: "new"; readonly type: Type; readonly args: readonly Expression[] }
  | { readonly kind: "cast"; readonly type: Type; readonly value: Expression }
  | { readonly kind: "instanceof"; readonly type: Type; readonly value: Expression }
  | {
    readonly kind: "operation";
    readonly operator: Operator;
    readonly left: Expression;
    readonly right: Expression;
  };

export interface FieldAccess {
  readonly kind: "field";
  readonly target: Expression;
  readonly name: string;
}

export interface StaticAccess {
  readonly kind: "static field";
  readonly type: Type;
  readonly name: string;
}

export interface Call {
  readonly kind: "call";
  readonly target: Expression;
  readonly name: string;
  readonly args: readonly Expression[];
}

export type Statement =
  | { readonly kind: "print" | "return" | "do"; readonly value: Expression }
  | {
    readonly kind: "declare";
    readonly name: string;
    readonly type: Type;
    readonly value: Expression;
  }
  | { readonly kind: "assign"; readonly target: Expression; readonly value: Expression }
  | { readonly kind: "if"; readonly condition: Expression; readonly body: Statement }
  | {
    readonly kind: "for each";
    readonly name: string;
    readonly type: Type;
    readonly items: readonly Expression[];
    readonly body: Statement;
  };

export interface Parameter {
  readonly name: string;
  readonly type: Type;
}

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly initial?: string | number;
  /** It starts as a new object of its type. Such a program is drawn, and never run. */
  readonly isNew?: boolean;
  readonly access?: Access;
  readonly isStatic?: boolean;
}

export interface Method {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly returns: Type;
  /** An abstract method has none. */
  readonly body?: readonly Statement[];
  readonly access?: Access;
  readonly isStatic?: boolean;
}

export interface Constructor {
  readonly parameters: readonly Parameter[];
  readonly superArgs: readonly Expression[];
  readonly body: readonly Statement[];
}

export interface ClassModel {
  readonly name: string;
  /** The class that it extends, or the interface that it implements. */
  readonly parent?: string;
  readonly form?: "abstract class" | "interface";
  readonly fields?: readonly Field[];
  readonly creation?: Constructor;
  readonly methods?: readonly Method[];
}

export interface Program {
  readonly classes: readonly ClassModel[];
  readonly main: readonly Statement[];
}

/** A part of a program that has a line of its own, and so can be blamed for an error. */
export type Part = Statement | ClassModel;

/** Every expression and statement inside a piece of a program, the outermost first. */
export function nodesIn(piece: unknown): (Expression | Statement)[] {
  if (typeof piece !== "object" || piece === null) return [];
  const inner = Object.values(piece).flatMap(nodesIn);
  return "kind" in piece ? [piece as Expression | Statement, ...inner] : inner;
}

export function callsSuper({ body }: Method): boolean {
  return nodesIn(body).some(({ kind }) => kind === "super call");
}

/** A copy of a piece of a program, with one node swapped for another. */
export function replacing<Piece>(piece: Piece, old: object, replacement: object): Piece {
  if (piece === old) return replacement as Piece;
  if (typeof piece !== "object" || piece === null) return piece;
  if (Array.isArray(piece)) return piece.map((item) => replacing(item, old, replacement)) as Piece;
  const entries = Object.entries(piece)
    .map(([key, value]) => [key, replacing(value, old, replacement)]);
  return Object.fromEntries(entries);
}
