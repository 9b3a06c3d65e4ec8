import { isTestFile } from "../compiler/code.ts";

/** A variable at the top of a learner's file. */
export interface Variable {
  readonly file: string;
  readonly name: string;
  read(): unknown;
}

export interface DeclaredClass {
  readonly type: unknown;
  readonly isAbstract: boolean;
  readonly needsArguments: boolean;
}

/** What the top levels of a learner's files have declared so far, whether or not they export it. */
export class Declarations {
  readonly classes = new Map<string, DeclaredClass>();
  readonly functions = new Map<string, unknown>();
  /** The getters of objects that are written out at the top of a file. */
  readonly getters = new Set<unknown>();
  readonly variables: Variable[] = [];
  /** The name of each class that is not in a test file. */
  readonly namesOutsideTests = new Map<unknown, string>();

  addClass(file: string, name: string, declared: DeclaredClass): void {
    this.classes.set(name, declared);
    if (!isTestFile(file)) this.namesOutsideTests.set(declared.type, name);
  }

  addFunction(name: string, value: unknown): void {
    this.functions.set(name, value);
  }

  addGettersOf<Written extends object>(object: Written): Written {
    for (const { get } of Object.values(Object.getOwnPropertyDescriptors(object))) {
      if (get) this.getters.add(get);
    }
    return object;
  }

  addVariable(file: string, name: string, read: () => unknown): void {
    this.variables.push({ file, name, read });
  }

  /** The class, the function or the variable's value that has this name. */
  valueNamed(name: string): unknown {
    return this.classes.get(name)?.type ?? this.functions.get(name) ??
      this.variables.find((variable) => variable.name === name)?.read();
  }
}
