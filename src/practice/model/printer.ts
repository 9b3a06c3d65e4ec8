import { ClassTable } from "./class_table.ts";
import type {
  ClassModel,
  Constructor,
  Expression,
  Field,
  Method,
  Parameter,
  Part,
  Program,
  Statement,
  Type,
} from "./program.ts";

const INDENT = "  ";
/** A method with one statement goes on one line if it is no longer than this. */
const SHORT_LINE = 62;

/** A line of source code, and the part of the program that it shows. */
export interface Line {
  readonly text: string;
  readonly part?: Part;
}

/** Writes a program as source code. A subclass supplies what is special to its language. */
export abstract class Printer {
  protected readonly classes: ClassTable;
  protected abstract readonly printFunction: string;
  protected abstract readonly sameOperator: string;

  constructor(protected readonly program: Program) {
    this.classes = new ClassTable(program);
  }

  lines(): Line[] {
    return [
      ...this.program.classes.flatMap((model) => this.classLines(model)),
      { text: "" },
      ...this.mainLines(this.program.main.flatMap((statement) => this.statementLines(statement))),
    ];
  }

  protected abstract mainLines(statements: readonly Line[]): readonly Line[];
  protected abstract typed(parameter: Parameter): string;
  protected abstract variableHead(variable: Parameter): string;
  protected abstract fieldHead(field: Field): string;
  protected abstract methodHead(method: Method, owner: ClassModel): string;
  protected abstract constructorName(owner: ClassModel): string;
  protected abstract needsSuperCall(creation: Constructor): boolean;
  protected abstract cast(type: Type, value: string): string;
  /** The declaration of an array, and the head of a loop over it. */
  protected abstract loop(item: Parameter, items: string): [string, string];

  protected block(head: string, body: readonly Line[], part?: Part): Line[] {
    if (body.length === 0) return [{ text: `${head} {}`, part }];
    const indented = body.map((line) => ({ ...line, text: INDENT + line.text }));
    return [{ text: `${head} {`, part }, ...indented, { text: "}" }];
  }

  protected parameterList(parameters: readonly Parameter[]): string {
    return `(${parameters.map((parameter) => this.typed(parameter)).join(", ")})`;
  }

  private classLines(model: ClassModel): Line[] {
    const { name, parent, form = "class", fields = [], creation, methods = [] } = model;
    const link = this.classes.named(parent)?.form === "interface" ? "implements" : "extends";
    return this.block(`${form} ${name}${parent ? ` ${link} ${parent}` : ""}`, [
      ...fields.map((field) => {
        const value = field.isNew ? `new ${field.type}()` : JSON.stringify(field.initial);
        return { text: `${this.fieldHead(field)}${value ? ` = ${value}` : ""};` };
      }),
      ...creation ? this.constructorLines(creation, model) : [],
      ...methods.flatMap((method) => this.methodLines(method, model)),
    ], model);
  }

  private constructorLines(creation: Constructor, owner: ClassModel): Line[] {
    const head = this.constructorName(owner) + this.parameterList(creation.parameters);
    const callsSuper = owner.parent !== undefined && this.needsSuperCall(creation);
    return this.compactBlock(head, [
      ...callsSuper ? [{ text: `super(${this.list(creation.superArgs)});` }] : [],
      ...creation.body.flatMap((statement) => this.statementLines(statement)),
    ]);
  }

  private methodLines(method: Method, owner: ClassModel): Line[] {
    const head = this.methodHead(method, owner);
    if (!method.body) return [{ text: `${head};` }];
    return this.compactBlock(head, method.body.flatMap((it) => this.statementLines(it)));
  }

  private compactBlock(head: string, body: readonly Line[]): Line[] {
    const text = `${head} { ${body[0]?.text} }`;
    const isShort = body.length === 1 && text.length <= SHORT_LINE;
    return isShort ? [{ text, part: body[0].part }] : this.block(head, body);
  }

  private statementLines(part: Statement): Line[] {
    const line = (text: string): Line[] => [{ text: `${text};`, part }];
    switch (part.kind) {
      case "print":
        return line(`${this.printFunction}(${this.expression(part.value)})`);
      case "return":
        return line(`return ${this.expression(part.value)}`);
      case "do":
        return line(this.expression(part.value));
      case "declare":
        return line(`${this.variableHead(part)} = ${this.expression(part.value)}`);
      case "assign": {
        const { target, value } = part;
        const changesItself = value.kind === "operation" &&
          this.expression(value.left) === this.expression(target);
        const [operator, right] = changesItself ? [value.operator, value.right] : ["", value];
        return line(`${this.expression(target)} ${operator}= ${this.expression(right)}`);
      }
      case "if": {
        const [{ text }] = this.statementLines(part.body);
        return [{ text: `if (${this.expression(part.condition)}) ${text}`, part }];
      }
      case "for each": {
        const [array, head] = this.loop(part, this.list(part.items));
        return [...line(array), ...this.block(head, this.statementLines(part.body))];
      }
    }
  }

  expression(node: Expression): string {
    switch (node.kind) {
      case "literal":
        return JSON.stringify(node.value);
      case "variable":
        return node.name;
      case "field":
        return `${this.beforeDot(node.target)}.${node.name}`;
      case "static field":
        return `${node.type}.${node.name}`;
      case "call":
        return `${this.beforeDot(node.target)}.${node.name}(${this.list(node.args)})`;
      case "super call":
        return `super.${node.name}()`;
      case "new":
        return `new ${node.type}(${this.list(node.args)})`;
      case "cast":
        return this.cast(node.type, this.expression(node.value));
      case "instanceof":
        return `${this.expression(node.value)} instanceof ${node.type}`;
      case "operation": {
        const operator = node.operator === "==" ? this.sameOperator : node.operator;
        return `${this.expression(node.left)} ${operator} ${this.expression(node.right)}`;
      }
    }
  }

  private beforeDot(node: Expression): string {
    return node.kind === "cast" ? `(${this.expression(node)})` : this.expression(node);
  }

  private list(nodes: readonly Expression[]): string {
    return nodes.map((node) => this.expression(node)).join(", ");
  }
}

/** The words that are there, with a space between them. */
export function spaced(...words: (string | false | undefined)[]): string {
  return words.filter(Boolean).join(" ");
}
