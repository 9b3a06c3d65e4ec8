import { type Line, Printer, spaced } from "./printer.ts";
import type { ClassModel, Field, Method, Parameter, Type } from "./program.ts";

const TYPE_NAMES: Readonly<Record<Type, string>> = {
  int: "number",
  String: "string",
  Object: "object",
};

export class TypeScriptPrinter extends Printer {
  protected override readonly printFunction = "console.log";
  protected override readonly sameOperator = "===";

  protected override mainLines(statements: readonly Line[]): readonly Line[] {
    return statements;
  }

  protected override typed({ name, type }: Parameter): string {
    return `${name}: ${TYPE_NAMES[type] ?? type}`;
  }

  protected override variableHead(variable: Parameter): string {
    const isReassigned = this.program.main.some((it) =>
      it.kind === "assign" && it.target.kind === "variable" && it.target.name === variable.name
    );
    return `${isReassigned ? "let" : "const"} ${this.typed(variable)}`;
  }

  protected override fieldHead(field: Field): string {
    return spaced(field.access, field.isStatic && "static", this.typed(field));
  }

  protected override methodHead(method: Method, owner: ClassModel): string {
    const overrides = this.classes.methods(owner.parent, method.name)
      .some((found) => this.classes.named(found.owner)?.form !== "interface");
    const name = method.name + this.parameterList(method.parameters);
    return spaced(
      method.access,
      !method.body && owner.form !== "interface" && "abstract",
      overrides && "override",
      this.typed({ name, type: method.returns }),
    );
  }

  protected override constructorName(): string {
    return "constructor";
  }

  protected override needsSuperCall(): boolean {
    return true;
  }

  protected override cast(type: Type, value: string): string {
    return `${value} as ${type}`;
  }

  protected override loop({ name, type }: Parameter, items: string): [string, string] {
    return [`const all: ${type}[] = [${items}]`, `for (const ${name} of all)`];
  }
}
