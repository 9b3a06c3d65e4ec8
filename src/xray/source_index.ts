/** A stretch of one source file, in characters from its start. */
export interface Span {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

export type MemberKind = "field" | "method" | "getter" | "setter" | "constructor";
export type Visibility = "public" | "protected" | "private";
export type Multiplicity = "1" | "0..1" | "*";

export interface Parameter {
  readonly name: string;
  readonly type: string;
  /** Whether a call may leave it out. */
  readonly isOptional?: boolean;
  readonly isRest?: boolean;
}

/** The tags in the doc comment of a class or member. `Hierarchy` works out who inherits them. */
export interface Marks {
  /** `@internal`: only Heirloom uses it. Diagrams, completion and the X-ray leave it out. */
  readonly isInternal: boolean;
  /** `@background`: for anyone to use, but its calls would drown a game's in the X-ray. */
  readonly isBackground: boolean;
}

export interface MemberInfo extends Marks {
  /** Class and member together, as in `Red.act`, or `Pet.set joy` for a setter. */
  readonly id: string;
  readonly owner: string;
  readonly name: string;
  readonly kind: MemberKind;
  readonly visibility: Visibility;
  readonly isAbstract: boolean;
  readonly isStatic: boolean;
  readonly parameters: readonly Parameter[];
  /** A field's type, or what a method returns. */
  readonly type: string;
  readonly doc: string;
  readonly span: Span;
  /** True for a field that is given a function, and so is called like a method. */
  readonly holdsFunction?: boolean;
  /** True for a learner's member that is marked `override`. */
  readonly isOverride?: boolean;
  /** The class that a learner's method or constructor takes first, by whatever name it is given. */
  readonly takes?: string;
  /** What a member of an enum stands for. */
  readonly value?: string;
  /** The class whose objects this field holds, if it holds any of ours. */
  readonly holds?: { readonly className: string; readonly multiplicity: Multiplicity };
}

export interface ClassInfo extends Marks {
  readonly name: string;
  /** `core`, the name of a world, or `guest` for a learner's class. */
  readonly home: string;
  readonly parent?: string;
  readonly interfaces: readonly string[];
  readonly isAbstract: boolean;
  readonly isInterface: boolean;
  readonly isEnum?: boolean;
  /** As written, such as `T extends Creature`. */
  readonly typeParameters?: readonly string[];
  readonly doc: string;
  readonly span: Span;
  readonly members: readonly MemberInfo[];
}

/** A place in the source that calls one of our members. */
export interface CallSite {
  readonly name: string;
  readonly via: "this" | "super" | "new" | "other";
  /** The type that the compiler sees for the receiver. */
  readonly declaredType: string;
  readonly span: Span;
}

/** What the compiler found in the source, as plain data. */
export interface SourceIndex {
  readonly files: Readonly<Record<string, string>>;
  readonly classes: readonly ClassInfo[];
  readonly sites: Readonly<Record<number, CallSite>>;
}

/** A learner's code, ready to run. */
export interface GuestProgram {
  /** The text of a `TracedGuest` object. */
  readonly script: string;
  readonly index: SourceIndex;
  readonly isFromWorkshop?: boolean;
  /** The same script with steps. A lesson brings it along, so that its X-ray needs no compiler. */
  readonly scriptWithSteps?: string;
}

/** A world that a learner's code has: a class that can be made, or one that a variable holds. */
export interface OwnWorld {
  readonly className: string;
  /** How many numbers its constructor needs. Undefined if it is made as our world is, or not at all. */
  readonly numbersNeeded?: number;
  /** What to give its constructor, where that is known. */
  readonly numbers?: readonly number[];
}

export const GUEST_HOME = "guest";
export const CONSTRUCTOR = "constructor";

/** What a member is looked up by: its name, except that a setter is apart from its getter. */
export function keyOf({ kind, name }: Pick<MemberInfo, "kind" | "name">): string {
  return kind === "setter" ? `set ${name}` : name;
}
