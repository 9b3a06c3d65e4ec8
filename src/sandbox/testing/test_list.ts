/** One call of `Deno.test` or of `t.step`. */
export interface DeclaredTest {
  readonly name: string;
  readonly fn: (context: unknown) => unknown;
  readonly ignore?: boolean;
  readonly only?: boolean;
}

const HOOK_NAMES = ["beforeAll", "beforeEach", "afterEach", "afterAll"] as const;
export type HookName = typeof HOOK_NAMES[number];
type Hook = () => unknown;
type AddTest = (...parts: unknown[]) => void;

/** The tests that a learner's code has declared. It refuses the declarations that Deno refuses. */
export class TestList {
  private readonly declared: DeclaredTest[] = [];
  private readonly hooks: { readonly name: HookName; readonly hook: Hook }[] = [];
  private isInsideTest = false;

  /** Stands in for `Deno.test`, in all its forms. */
  readonly add: AddTest = Object.assign(
    this.adding({}),
    { ignore: this.adding({ ignore: true }), only: this.adding({ only: true }) },
    ...HOOK_NAMES.map((name) => ({ [name]: (hook: Hook) => void this.hooks.push({ name, hook }) })),
  );

  /** Gives out each test once. */
  take(): DeclaredTest[] {
    return this.declared.splice(0);
  }

  /** In the order in which they run. Those that clean up run in reverse. */
  hooksCalled(name: HookName): Hook[] {
    const hooks = this.hooks.filter((it) => it.name === name).map(({ hook }) => hook);
    return name.startsWith("after") ? hooks.reverse() : hooks;
  }

  /** Runs a test's work, which may not declare more tests. */
  inside(work: () => void): void {
    this.isInsideTest = true;
    try {
      work();
    } finally {
      this.isInsideTest = false;
    }
  }

  private adding(mark: Partial<DeclaredTest>): AddTest {
    return (...parts) => {
      if (this.isInsideTest) throw new Error("Deno.test cannot be called inside another test.");
      this.declared.push({ ...testFrom(parts), ...mark });
    };
  }
}

/** Reads the arguments of `Deno.test` or `t.step`. */
export function testFrom(parts: readonly unknown[]): DeclaredTest {
  const test: Partial<DeclaredTest> = Object.assign({}, ...parts.map(asFields));
  const { fn } = test;
  if (typeof fn !== "function") throw new Error("A test needs a function to run.");
  const name = test.name ?? (parts.includes(fn) ? fn.name : "");
  if (name === "") throw new Error("A test needs a name.");
  return { ...test, name: String(name), fn };
}

function asFields(part: unknown): unknown {
  if (typeof part === "string") return { name: part };
  return typeof part === "function" ? { fn: part } : part;
}
