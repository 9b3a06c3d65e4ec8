/** One call of `Deno.test`. */
export interface DeclaredTest {
  readonly name: string;
  readonly fn: () => unknown;
  readonly ignore?: boolean;
  readonly only?: boolean;
}

/** Whether `deno test` would pass over one of a file's tests. */
export function isIgnored({ ignore, only }: DeclaredTest, all: readonly DeclaredTest[]): boolean {
  return ignore === true || (!only && all.some((other) => other.only));
}

type AddTest = (...parts: (string | object)[]) => void;

/** A stand-in for `Deno.test`, in all its forms, that adds to a list. */
export function testFunctionFor(
  list: DeclaredTest[],
): AddTest & Record<"ignore" | "only", AddTest> {
  const adding = (mark: Partial<DeclaredTest>): AddTest => (...parts) => {
    const fields = parts.map((part) =>
      typeof part === "string" ? { name: part } : typeof part === "function" ? { fn: part } : part
    );
    const test: DeclaredTest = Object.assign({}, ...fields, mark);
    list.push({ ...test, name: String(test.name ?? test.fn.name) });
  };
  return Object.assign(adding({}), {
    ignore: adding({ ignore: true }),
    only: adding({ only: true }),
  });
}
