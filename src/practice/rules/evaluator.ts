import { ClassTable, type Found } from "../model/class_table.ts";
import type {
  Call,
  ClassModel,
  Expression,
  FieldAccess,
  Method,
  Operator,
  Parameter,
  Program,
  Statement,
  StaticAccess,
  Type,
} from "../model/program.ts";

export type Value = string | number | boolean | undefined | Instance;
/** Values by the class that declares the field and its name, such as `Animal.age`. */
export type Fields = Map<string, Value>;

export interface Instance {
  readonly id: number;
  readonly type: Type;
  readonly fields: Fields;
}

/** A value, and the type that the compiler knows it by. */
export interface Typed {
  readonly value: Value;
  readonly type: Type;
}

/** A call that is about to be made. */
export interface Message {
  readonly receiver: Instance;
  readonly declared: Type;
  readonly isToThis: boolean;
  /** The method as the compiler found it. */
  readonly method: Method;
  readonly args: readonly Value[];
}

/** A statement began, or had an effect. Two runs part ways at their first different moments. */
export interface Moment {
  readonly statement: Statement;
  readonly linesPrinted: number;
  readonly effect?: string;
}

export interface Execution {
  readonly printed: readonly string[];
  readonly moments: readonly Moment[];
  /** The methods that ran, each with the statement of the main program that led to it. */
  readonly calls: readonly (Found<Method> & { readonly during: Statement })[];
  /** Why it stopped early. Only a wrong belief can lead to a method that has no code. */
  readonly stop?: "wrong cast" | "no such code";
}

type Scope = Map<string, Typed>;

/** Where the value of a field is kept. */
interface Location {
  readonly fields: Fields;
  readonly key: string;
  readonly type: Type;
  readonly initial: Value;
}

class Stop {
  constructor(readonly reason: Execution["stop"]) {}
}

/**
 * Runs a program by the language's real rules. Each protected method is one rule, so a wrong belief
 * about what a program does is a subclass that overrides one of them.
 */
export class Evaluator {
  protected readonly classes: ClassTable;
  private readonly statics: Fields = new Map();
  private readonly printed: string[] = [];
  private readonly moments: Moment[] = [];
  private readonly calls: Execution["calls"][number][] = [];
  private mainStatement!: Statement;
  private objectCount = 0;

  constructor(protected readonly program: Program) {
    this.classes = new ClassTable(program);
  }

  run(): Execution {
    const { printed, moments, calls } = this;
    const scope: Scope = new Map();
    try {
      for (const statement of this.program.main) {
        this.mainStatement = statement;
        this.execute(statement, scope);
      }
      return { printed, moments, calls };
    } catch (thrown) {
      if (!(thrown instanceof Stop)) throw thrown;
      return { printed, moments, calls, stop: thrown.reason };
    }
  }

  /** What a variable or a parameter receives when it is given a value: the very same object. */
  protected pass(value: Value): Value {
    return value;
  }

  /** The fields of a new object, which are its own. */
  protected newFields(type: Type): Fields {
    return new Map(
      this.classes.chainOf(type).flatMap(({ name: owner, fields = [] }) =>
        fields.filter(({ isStatic }) => !isStatic)
          .map(({ name, initial }): [string, Value] => [`${owner}.${name}`, initial])
      ),
    );
  }

  /** Where static fields are kept: in one place, whichever class or object asks. */
  protected staticFields(_named: Type, _asker: Instance | undefined): Fields {
    return this.statics;
  }

  /** The superclass's constructor runs first, and then the rest of the class's own. */
  protected construct(buildSuperclass: () => void, runOwnBody: () => void): void {
    buildSuperclass();
    runOwnBody();
  }

  /** The nearest version runs, looking up from the object's actual class. No other does. */
  protected methodsToRun({ receiver, method }: Message): Found<Method>[] {
    return this.classes.versions(receiver.type, method).slice(0, 1);
  }

  /** `super` looks up from the superclass of the class in which it is written. */
  protected superMethod(writtenIn: ClassModel, name: string): Found<Method> {
    return this.classes.methods(writtenIn.parent, name)[0];
  }

  /** `super` is the same object as `this`. */
  protected superObject(self: Instance, _superclass: Type): Instance {
    return self;
  }

  /** A cast checks an object, and leaves it as it is. */
  protected cast(from: Typed, type: Type): Instance {
    if (!this.classes.isSubtype(this.typeForCast(from), type)) throw new Stop("wrong cast");
    return objectIn(from);
  }

  /** Java checks a cast against the object's actual class. */
  protected typeForCast(from: Typed): Type {
    return objectIn(from).type;
  }

  protected isSameObject(left: Instance, right: Instance): boolean {
    return left === right;
  }

  /** Java chooses among overloads by the declared type of an argument. */
  protected typeForOverload(argument: Typed): Type {
    return argument.type;
  }

  /** Java finds a field or a static method by the declared type. */
  protected typeForHiding(target: Typed): Type {
    return target.type;
  }

  protected allocate(type: Type, fields: Fields = this.newFields(type)): Instance {
    return { id: ++this.objectCount, type, fields };
  }

  protected invoke(found: Found<Method>, self: Instance, args: readonly Value[]): Value {
    const { body, parameters } = found.member;
    if (!body) throw new Stop("no such code");
    this.calls.push({ ...found, during: this.mainStatement });
    return this.executeBody(body, this.scopeOf(found.owner, self, parameters, args));
  }

  private scopeOf(
    owner: Type,
    self: Instance,
    parameters: readonly Parameter[],
    args: readonly Value[],
  ): Scope {
    const scope: Scope = new Map([["this", { value: self, type: owner }]]);
    parameters.forEach(({ name, type }, at) =>
      scope.set(name, { value: this.pass(args[at]), type })
    );
    return scope;
  }

  /** In these programs, `return` is always the last statement of a body. */
  private executeBody(body: readonly Statement[], scope: Scope): Value {
    return body.map((statement) => this.execute(statement, scope)).at(-1);
  }

  private execute(statement: Statement, scope: Scope): Value {
    const linesPrinted = this.printed.length;
    this.moments.push({ statement, linesPrinted });
    if (statement.kind === "if") {
      const isTrue = this.evaluate(statement.condition, scope).value;
      return isTrue ? this.execute(statement.body, scope) : undefined;
    }
    if (statement.kind === "for each") {
      const { name, type, items, body } = statement;
      for (const value of this.valuesOf(items, scope)) {
        this.execute(body, scope.set(name, { value, type }));
      }
      return undefined;
    }
    let { value } = this.evaluate(statement.value, scope);
    if (statement.kind === "print") this.printed.push(String(value));
    if (statement.kind === "declare" || statement.kind === "assign") {
      if (statement.value.kind !== "new") value = this.pass(value);
      if (statement.kind === "assign") this.assign(statement.target, value, scope);
      else scope.set(statement.name, { value, type: statement.type });
    }
    const effect = typeof value === "object" ? `object ${value.id}` : String(value);
    this.moments.push({ statement, linesPrinted, effect });
    return value;
  }

  private assign(target: Expression, value: Value, scope: Scope): void {
    if (target.kind === "variable") scope.set(target.name, { ...scope.get(target.name)!, value });
    if (target.kind === "field" || target.kind === "static field") {
      const { fields, key } = this.locate(target, scope);
      fields.set(key, value);
    }
  }

  private evaluate(node: Expression, scope: Scope): Typed {
    switch (node.kind) {
      case "literal":
        return primitive(node.value);
      case "variable":
        return scope.get(node.name)!;
      case "field":
      case "static field": {
        const { fields, key, type, initial } = this.locate(node, scope);
        return { value: fields.get(key) ?? initial, type };
      }
      case "call":
        return this.call(node, scope);
      case "super call": {
        const self = scope.get("this")!;
        const writtenIn = this.classes.named(self.type)!;
        const found = this.superMethod(writtenIn, node.name);
        const receiver = this.superObject(objectIn(self), writtenIn.parent!);
        return { value: this.invoke(found, receiver, []), type: found.member.returns };
      }
      case "new": {
        const object = this.allocate(node.type);
        this.build(object, this.classes.named(node.type), this.valuesOf(node.args, scope));
        return { value: object, type: node.type };
      }
      case "cast":
        return { value: this.cast(this.evaluate(node.value, scope), node.type), type: node.type };
      case "instanceof": {
        const object = objectIn(this.evaluate(node.value, scope));
        return primitive(this.classes.isSubtype(object.type, node.type));
      }
      case "operation": {
        const { value: left } = this.evaluate(node.left, scope);
        if (node.operator === "&&" && !left) return primitive(false);
        return primitive(this.operate(left, node.operator, this.evaluate(node.right, scope).value));
      }
    }
  }

  private valuesOf(nodes: readonly Expression[], scope: Scope): Value[] {
    return nodes.map((node) => this.evaluate(node, scope).value);
  }

  private operate(left: Value, operator: Operator, right: Value): Value {
    if (operator === "&&") return right;
    if (operator === "==") {
      const areObjects = typeof left === "object" && typeof right === "object";
      return areObjects ? this.isSameObject(left, right) : left === right;
    }
    if (typeof left !== "number" || typeof right !== "number") return `${left}${right}`;
    return operator === "+" ? left + right : left * right;
  }

  private locate(
    node: FieldAccess | StaticAccess,
    scope: Scope,
  ): Location {
    const place = (fields: Fields, type: Type): Location => {
      const found = this.classes.field(type, node.name);
      if (!found) throw new Stop("no such code");
      const { owner, member } = found;
      return { fields, key: `${owner}.${node.name}`, type: member.type, initial: member.initial };
    };
    if (node.kind === "static field") {
      const self = scope.get("this");
      return place(this.staticFields(node.type, self && objectIn(self)), node.type);
    }
    const target = this.evaluate(node.target, scope);
    return place(objectIn(target).fields, this.typeForHiding(target));
  }

  private call(node: Call, scope: Scope): Typed {
    const target = this.evaluate(node.target, scope);
    const typedArgs = node.args.map((arg) => this.evaluate(arg, scope));
    const types = typedArgs.map((arg) => this.typeForOverload(arg));
    const method = this.classes.overload(target.type, node.name, types)!.member;
    const [receiver, args] = [objectIn(target), typedArgs.map(({ value }) => value)];
    const isToThis = node.target.kind === "variable" && node.target.name === "this";
    const chosen = method.isStatic
      ? this.classes.versions(this.typeForHiding(target), method).slice(0, 1)
      : this.methodsToRun({ receiver, declared: target.type, isToThis, method, args });
    if (chosen.length === 0) throw new Stop("no such code");
    const results = chosen.map((found) => this.invoke(found, receiver, args));
    return { value: results.at(-1), type: method.returns };
  }

  private build(object: Instance, model: ClassModel | undefined, args: readonly Value[]): void {
    if (!model) return;
    const superclass = this.classes.named(model.parent);
    if (!model.creation) return this.build(object, superclass, []);
    const { parameters, superArgs, body } = model.creation;
    const scope = this.scopeOf(model.name, object, parameters, args);
    this.construct(
      () => this.build(object, superclass, this.valuesOf(superArgs, scope)),
      () => this.executeBody(body, scope),
    );
  }
}

/** The object in a value that the checker has found to be one. */
export function objectIn({ value }: Typed): Instance {
  return value as Instance;
}

function primitive(value: Value): Typed {
  const type = typeof value === "number" ? "int" : typeof value === "string" ? "String" : "boolean";
  return { value, type };
}
