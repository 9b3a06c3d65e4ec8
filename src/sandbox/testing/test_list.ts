/** One call of `Deno.test`. */
export interface DeclaredTest {
  readonly name: string;
  readonly fn: () => unknown;
  readonly ignore?: boolean;
  readonly only?: boolean;
}

type AddTest = (...parts: unknown[]) => void;

/** The tests that a learner's code has declared. It refuses the declarations that Deno refuses. */
export class TestList {
  private readonly declared: DeclaredTest[] = [];
  private isInsideTest = false;

  /** Stands in for `Deno.test`, in all its forms. */
  readonly add: AddTest & Record<"ignore" | "only", AddTest> = Object.assign(this.adding({}), {
    ignore: this.adding({ ignore: true }),
    only: this.adding({ only: true }),
  });

  /** Gives out each test once. */
  take(): DeclaredTest[] {
    return this.declared.splice(0);
  }

  /** Calls a test's function, which may not declare more tests. */
  call({ fn }: DeclaredTest): unknown {
    this.isInsideTest = true;
    try {
      return fn();
    } finally {
      this.isInsideTest = false;
    }
  }

  private adding(mark: Partial<DeclaredTest>): AddTest {
    return (...parts) => {
      if (this.isInsideTest) throw new Error("Deno.test cannot be called inside another test.");
      const test: Partial<DeclaredTest> = Object.assign({}, ...parts.map(asFields), mark);
      const { fn } = test;
      if (typeof fn !== "function") throw new Error("A test needs a function to run.");
      const name = test.name ?? (parts.includes(fn) ? fn.name : "");
      if (name === "") throw new Error("A test needs a name.");
      this.declared.push({ ...test, name: String(name), fn });
    };
  }
}

function asFields(part: unknown): unknown {
  if (typeof part === "string") return { name: part };
  return typeof part === "function" ? { fn: part } : part;
}
