import { type Line, Printer, spaced } from "./printer.ts";
import type { ClassModel, Constructor, Field, Method, Parameter, Type } from "./program.ts";

export class JavaPrinter extends Printer {
  protected override readonly printFunction = "System.out.println";
  protected override readonly sameOperator = "==";

  protected override mainLines(statements: readonly Line[]): readonly Line[] {
    const main = this.block("public static void main(String[] args)", statements);
    return this.block("class Main", main);
  }

  protected override typed({ name, type }: Parameter): string {
    return `${type} ${name}`;
  }

  protected override variableHead(variable: Parameter): string {
    return this.typed(variable);
  }

  protected override fieldHead(field: Field): string {
    return spaced(field.access, field.isStatic && "static", this.typed(field));
  }

  protected override methodHead(method: Method, owner: ClassModel): string {
    const isInInterface = owner.form === "interface";
    return spaced(
      !isInInterface && (method.access ?? "public"),
      !isInInterface && !method.body && "abstract",
      method.isStatic && "static",
      method.returns,
      method.name + this.parameterList(method.parameters),
    );
  }

  protected override constructorName({ name }: ClassModel): string {
    return name;
  }

  /** Java calls `super()` by itself, and an exam expects a student to know that. */
  protected override needsSuperCall({ superArgs }: Constructor): boolean {
    return superArgs.length > 0;
  }

  protected override cast(type: Type, value: string): string {
    return `(${type}) ${value}`;
  }

  protected override loop({ name, type }: Parameter, items: string): [string, string] {
    return [`${type}[] all = { ${items} }`, `for (${type} ${name} : all)`];
  }
}
