import { ClassTable, type Found } from "../model/class_table.ts";
import type {
  ClassModel,
  Expression,
  Field,
  Method,
  Parameter,
  Part,
  Program,
  Statement,
  Type,
} from "../model/program.ts";

export interface Variable {
  readonly declared: Type;
  /** The class of the object that it was first given. A real compiler never looks at this. */
  readonly actual: Type;
}

type Scope = Map<string, Variable>;

/** Ends the check of one statement. It is not an `Error`, because nobody needs its stack. */
class Rejection {
  constructor(readonly reason: string) {}
}

/**
 * Decides what compiles, by the rules that TypeScript and Java share. Each protected method is one
 * rule, so a wrong belief about the compiler is a subclass that overrides one of them.
 */
export class Checker {
  protected readonly classes: ClassTable;
  /** Why each part that does not compile is rejected. */
  private readonly errors = new Map<Part, string>();

  constructor(private readonly program: Program) {
    this.classes = new ClassTable(program);
  }

  check(): ReadonlyMap<Part, string> {
    for (const model of this.program.classes) this.checkClass(model);
    this.checkBody(this.program.main, []);
    return this.errors;
  }

  protected typeOfVariable(variable: Variable): Type {
    return variable.declared;
  }

  protected canAssign(from: Type, to: Type): boolean {
    return this.classes.isSubtype(from, to);
  }

  protected canCast({ declared }: Variable, to: Type): boolean {
    return this.classes.isSubtype(declared, to) || this.classes.isSubtype(to, declared);
  }

  protected canCreate(model: ClassModel): boolean {
    return model.form === undefined;
  }

  protected findMethod(type: Type, name: string, args: readonly Type[]): Found<Method> | undefined {
    return this.classes.overload(type, name, args);
  }

  /** `from` is the class whose code uses the member, if there is one. */
  protected canUse({ owner, member }: Found<Field | Method>, from: Type | undefined): boolean {
    if (member.access === "private") return from === owner;
    if (member.access !== "protected") return true;
    return from !== undefined && this.classes.isSubtype(from, owner);
  }

  /** An abstract method that a class must implement, and does not. */
  protected missingMethod({ name, form }: ClassModel): Method | undefined {
    if (form !== undefined) return undefined;
    return this.classes.chainOf(name).flatMap(({ methods = [] }) => methods)
      .find((method) => !this.classes.versions(name, method)[0].member.body);
  }

  private checkClass(model: ClassModel): void {
    const missing = this.missingMethod(model);
    if (missing) {
      const reason = `\`${model.name}\` is not abstract, so it must implement \`${missing.name}\`.`;
      this.errors.set(model, reason);
    }
    const self = { name: "this", type: model.name };
    for (const member of [model.creation, ...model.methods ?? []]) {
      if (member?.body) this.checkBody(member.body, [self, ...member.parameters]);
    }
  }

  private checkBody(body: readonly Statement[], parameters: readonly Parameter[]): void {
    const scope: Scope = new Map(
      parameters.map(({ name, type }) => [name, { declared: type, actual: type }]),
    );
    for (const statement of body) {
      try {
        this.checkStatement(statement, scope);
      } catch (thrown) {
        if (!(thrown instanceof Rejection)) throw thrown;
        this.errors.set(statement, thrown.reason);
      }
    }
  }

  private checkStatement(statement: Statement, scope: Scope): void {
    switch (statement.kind) {
      case "declare": {
        const { name, type, value } = statement;
        try {
          return this.checkAssignment(value, type, scope);
        } finally {
          // The variable exists for later lines even if this line is rejected.
          scope.set(name, { declared: type, actual: actualClassOf(value, scope) ?? type });
        }
      }
      case "assign":
        return this.checkAssignment(statement.value, this.typeOf(statement.target, scope), scope);
      case "if":
        return this.checkStatement(statement.body, scope);
      case "for each":
        for (const item of statement.items) this.checkAssignment(item, statement.type, scope);
        scope.set(statement.name, { declared: statement.type, actual: statement.type });
        return this.checkStatement(statement.body, scope);
      default:
        this.typeOf(statement.value, scope);
    }
  }

  private checkAssignment(value: Expression, to: Type, scope: Scope): void {
    const from = this.typeOf(value, scope);
    if (this.canAssign(from, to)) return;
    reject(`The value has the type \`${from}\`, which is not \`${to}\` or a subclass of it.`);
  }

  private typeOf(node: Expression, scope: Scope): Type {
    switch (node.kind) {
      case "literal":
        return typeof node.value === "number" ? "int" : "String";
      case "variable":
        return this.typeOfVariable(
          scope.get(node.name) ?? reject(`\`${node.name}\` has not been declared.`),
        );
      case "field":
      case "static field": {
        const type = node.kind === "field" ? this.typeOf(node.target, scope) : node.type;
        return this.use(this.classes.field(type, node.name), type, node.name, scope).type;
      }
      case "call": {
        const type = this.typeOf(node.target, scope);
        const args = node.args.map((arg) => this.typeOf(arg, scope));
        return this.use(this.findMethod(type, node.name, args), type, node.name, scope).returns;
      }
      case "super call":
        return this.classes.methods(scope.get("this")?.declared, node.name)[0].member.returns;
      case "new": {
        const model = this.classes.named(node.type)!;
        if (!this.canCreate(model)) {
          reject(`\`${node.type}\` is an ${model.form}, so \`new\` cannot make an object of it.`);
        }
        const wanted = model.creation?.parameters.length ?? 0;
        if (node.args.length !== wanted) reject("The constructor takes other arguments.");
        return node.type;
      }
      case "cast": {
        const declared = this.typeOf(node.value, scope);
        const actual = actualClassOf(node.value, scope) ?? declared;
        if (this.canCast({ declared, actual }, node.type)) return node.type;
        return reject(
          `No object can be both of type \`${declared}\` and of type \`${node.type}\`.`,
        );
      }
      case "instanceof":
        return "boolean";
      case "operation": {
        const types = [node.left, node.right].map((side) => this.typeOf(side, scope));
        if (node.operator === "==" || node.operator === "&&") return "boolean";
        return types.includes("String") ? "String" : "int";
      }
    }
  }

  private use<Member extends Field | Method>(
    found: Found<Member> | undefined,
    type: Type,
    name: string,
    scope: Scope,
  ): Member {
    if (!found) return reject(`The declared type is \`${type}\`, which has no \`${name}\`.`);
    if (this.canUse(found, scope.get("this")?.declared)) return found.member;
    const { owner, member: { access } } = found;
    const others = access === "protected" ? " and its subclasses" : "";
    return reject(`\`${name}\` is ${access}, so only code in \`${owner}\`${others} can use it.`);
  }
}

function actualClassOf(value: Expression, scope: Scope): Type | undefined {
  if (value.kind === "cast") return actualClassOf(value.value, scope);
  if (value.kind === "variable") return scope.get(value.name)?.actual;
  return value.kind === "new" ? value.type : undefined;
}

function reject(reason: string): never {
  throw new Rejection(reason);
}
