import type { ClassModel, Field, Method, Program, Type } from "./program.ts";

/** A member, and the class that declares it. */
export interface Found<Member> {
  readonly owner: string;
  readonly member: Member;
}

/** Answers questions about the classes of one program. */
export class ClassTable {
  constructor(private readonly program: Program) {}

  named(type: Type | undefined): ClassModel | undefined {
    return this.program.classes.find(({ name }) => name === type);
  }

  /** The class itself, then its superclass, and so on up to the top. */
  chainOf(type: Type | undefined): ClassModel[] {
    const model = this.named(type);
    return model ? [model, ...this.chainOf(model.parent)] : [];
  }

  isSubtype(type: Type, of: Type): boolean {
    return type === of || of === "Object" || this.chainOf(type).some(({ name }) => name === of);
  }

  /** Every method of that name that a class has or inherits, the nearest first. */
  methods(type: Type | undefined, name: string): Found<Method>[] {
    return this.chainOf(type).flatMap(({ name: owner, methods = [] }) =>
      methods.filter((member) => member.name === name).map((member) => ({ owner, member }))
    );
  }

  /** The nearest field of that name. */
  field(type: Type, name: string): Found<Field> | undefined {
    for (const { name: owner, fields } of this.chainOf(type)) {
      const member = fields?.find((field) => field.name === name);
      if (member) return { owner, member };
    }
    return undefined;
  }

  /** The versions of one method that override each other, the nearest first. */
  versions(type: Type | undefined, method: Method): Found<Method>[] {
    return this.methods(type, method.name).filter(({ member }) =>
      member.parameters.every(({ type }, at) => type === method.parameters[at]?.type)
    );
  }

  /** Of the methods of that name that accept such arguments, the one that fits them most closely. */
  overload(type: Type, name: string, args: readonly Type[]): Found<Method> | undefined {
    const typesOf = ({ member }: Found<Method>): Type[] => member.parameters.map((it) => it.type);
    const accepts = (found: Found<Method>, types: readonly Type[]): boolean =>
      typesOf(found).every((wanted, at) => this.isSubtype(types[at], wanted));
    const fitting = this.methods(type, name).filter((found) => accepts(found, args));
    return fitting.find((found) => fitting.every((other) => accepts(other, typesOf(found))));
  }
}
