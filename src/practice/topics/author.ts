import type { Random } from "../../core/random.ts";
import { create, declare, give, literal, method, plus, print, say } from "../model/build.ts";
import type { ClassModel, Expression, Method, Statement } from "../model/program.ts";
import { FAMILIES, type Family, type Kin } from "./families.ts";

export const LEVELS = [1, 2, 3] as const;
export type Level = typeof LEVELS[number];

const VARIABLE_NAMES = [
  ["a", "b", "c", "d", "e", "p", "q", "r"],
  ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"],
  ["p", "q", "r", "s", "t", "u", "w", "z"],
];
/** Which of a family's classes a program has, by level. A shape that is listed twice is commoner. */
const SHAPES: Readonly<Record<Level, readonly (readonly number[])[]>> = {
  1: [[0, 1], [0, 1], [0, 1], [0, 3], [0, 3], [0, 3], [0, 1, 2]],
  2: [[0, 1, 2], [0, 1, 2], [0, 1, 3]],
  3: [[0, 1, 2, 3]],
};
const LARGEST_NUMBER = 9;

/** A variable of the main program that holds a new object. */
export interface Holder {
  readonly name: string;
  readonly declared: Kin;
  readonly actual: Kin;
  readonly declaration: Statement;
}

/** Makes the random choices that go into one program. */
export class Author {
  readonly family: Family;
  /** The classes of this program, superclasses first. */
  readonly kin: readonly Kin[];
  private readonly unusedNames: string[];
  private readonly unusedNumbers: number[] = [];

  constructor(readonly random: Random, readonly level: Level) {
    this.family = random.pick(FAMILIES);
    this.kin = random.pick(SHAPES[level]).map((at) => this.family.kin[at]);
    this.unusedNames = [...random.pick(VARIABLE_NAMES)];
  }

  get top(): Kin {
    return this.kin[0];
  }

  newName(): string {
    return this.unusedNames.shift()!;
  }

  /** A small number. They seldom repeat, so that a result shows where it came from. */
  number(): number {
    if (this.unusedNumbers.length === 0) {
      for (let number = 2; number <= LARGEST_NUMBER; number++) this.unusedNumbers.push(number);
      this.random.shuffle(this.unusedNumbers);
    }
    return this.unusedNumbers.pop()!;
  }

  times<Item>(count: number, make: (at: number) => Item): Item[] {
    return Array.from({ length: count }, (_, at) => make(at));
  }

  /** Up to `count` of the items, each at most once, in a random order. */
  some<Item>(items: readonly Item[], count: number = items.length): Item[] {
    const shuffled = [...items];
    this.random.shuffle(shuffled);
    return shuffled.slice(0, count);
  }

  /** A class and its superclasses. */
  chainOf(kin: Kin): Kin[] {
    const parent = this.kin.find(({ name }) => name === kin.parent);
    return parent ? [kin, ...this.chainOf(parent)] : [kin];
  }

  classes(members: (kin: Kin) => Omit<ClassModel, "name" | "parent">): ClassModel[] {
    return this.kin.map((kin) => ({ name: kin.name, parent: kin.parent, ...members(kin) }));
  }

  /** The top class always declares the method. Most subclasses override it. */
  usually(kin: Kin, version: Method): Method[] {
    return kin === this.top || this.random.chance(0.75) ? [version] : [];
  }

  action(kin: Kin): Method {
    return method(this.family.action, "void", [say(kin.says)]);
  }

  query(kin: Kin): Method {
    return method(this.family.query, "String", [give(literal(kin.answers))]);
  }

  skill(kin: Kin): Method {
    return method(kin.skill, "void", [say(kin.skill)]);
  }

  holder(actual: Kin, declared: Kin = actual, ...args: Expression[]): Holder {
    const name = this.newName();
    const declaration = declare(name, declared.name, create(actual.name, ...args));
    return { name, declared, actual, declaration };
  }

  /** Objects of subclasses, most of them in variables of a superclass's type. */
  disguised(count: number): Holder[] {
    return this.some(this.kin.slice(1), count).map((actual) => {
      const declared = this.random.pick(this.chainOf(actual).slice(1));
      return this.holder(actual, this.random.chance(0.85) ? declared : actual);
    });
  }

  /** Prints numbers, either on one line or on a line each. */
  printAll(values: readonly Expression[]): Statement[] {
    if (values.length > 2 || this.random.chance(0.5)) return values.map(print);
    return [print(values.reduce((left, right) => plus(left, literal(" "), right)))];
  }
}

export function declarationsOf(holders: readonly Holder[]): Statement[] {
  return holders.map(({ declaration }) => declaration);
}
