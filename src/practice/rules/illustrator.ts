import { ClassTable } from "../model/class_table.ts";
import type { Program, Type } from "../model/program.ts";

export interface Arrow {
  readonly from: Type;
  readonly to: Type;
  /** Inheritance has a hollow triangle, and association an open arrowhead. */
  readonly head: "triangle" | "open";
}

/** Works out the arrows of a class diagram. A wrong belief about UML overrides one method. */
export class Illustrator {
  protected readonly classes: ClassTable;

  constructor(private readonly program: Program) {
    this.classes = new ClassTable(program);
  }

  arrows(): Arrow[] {
    return this.program.classes.flatMap(({ name, parent, fields = [] }) => [
      ...parent ? [this.inheritance(name, parent)] : [],
      ...fields.filter(({ type }) => this.classes.named(type))
        .map(({ type }) => this.association(name, type)),
    ]);
  }

  protected inheritance(subclass: Type, superclass: Type): Arrow {
    return { from: subclass, to: superclass, head: "triangle" };
  }

  protected association(owner: Type, part: Type): Arrow {
    return { from: owner, to: part, head: "open" };
  }
}
