import { BENCH_FILE, WORKSHOP_FILE } from "../compiler/code.ts";
import { factsOf } from "../sandbox/bench_log.ts";
import { failureOf } from "../sandbox/failure.ts";
import type { LoadedProgram } from "../sandbox/loaded_program.ts";
import { heapOf } from "../xray/heap.ts";
import type { StackProbe } from "../xray/probe.ts";
import { type StepKind, variablesOf } from "../xray/stepper.ts";
import { fieldsOf, ownFieldsOf } from "../xray/value.ts";
import type { BenchState, Stop } from "./messages.ts";

/** Of a deep recursion, the picture shows only the innermost calls. */
const MAX_CALLS_SHOWN = 12;

/** The files that have no name of their own for a learner. */
const TITLES: Readonly<Record<string, string>> = {
  [BENCH_FILE]: "The bench",
  [WORKSHOP_FILE]: "The program",
};

type Scope = readonly [title: string, variables: [string, unknown][]];

/** A program that has just arrived at the step that was asked for. */
interface Arrival {
  readonly kind: StepKind;
  readonly error: unknown;
  readonly program: LoadedProgram;
  readonly probe: StackProbe;
}

/** Describes where the program is, with its calls, variables and objects. */
export function stopOf(
  { kind, error, program, probe }: Arrival,
  hiddenFields: ReadonlySet<string>,
): Stop {
  const { declarations, sandbox: { stepper, output, blame } } = program;
  const [top, ...calls] = stepper.stack;
  const { file, line, title } = calls.at(-1) ?? top;
  const byFile = new Map<string, [string, unknown][]>([[top.file, []]]);
  for (const { file, name, read } of declarations.variables) {
    byFile.set(file, [...byFile.get(file) ?? [], [name, read()]]);
  }
  byFile.get(top.file)!.push(...variablesOf(top));
  const files = [...byFile].map((
    [path, all],
  ): Scope => [TITLES[path] ?? path, all]);
  const outside = [...files, ...staticsOf(program)].filter(([, entries]) => entries.length > 0);
  const inside = calls.slice(-MAX_CALLS_SHOWN).map((
    call,
  ): Scope => [call.title, variablesOf(call)]);
  return {
    kind,
    file,
    line,
    title,
    step: stepper.itinerary.steps - 1,
    depth: calls.length,
    calls: [...probe.stack],
    heap: heapOf([...outside, ...inside], hiddenFields),
    printed: output.lines,
    error: kind === "throw" ? failureOf(error, blame).message : undefined,
  };
}

/** Describes the bench once its lines have run. */
export function benchOf(program: LoadedProgram, hiddenFields: ReadonlySet<string>): BenchState {
  program.bench.settle();
  const variables = program.declarations.variables.filter(({ file }) => file === BENCH_FILE)
    .map(({ name, read }): [string, unknown] => [name, read()]);
  const scopes: Scope[] = [[TITLES[BENCH_FILE], variables], ...staticsOf(program)];
  return {
    outcomes: program.bench.outcomes,
    heap: heapOf(scopes.filter(([, entries]) => entries.length > 0), hiddenFields),
    variables: variables.map(([name, value]) => ({
      name,
      ...factsOf(value),
      fields: fieldsOf(Object(value)).map(([name, item]) => ({ name, ...factsOf(item) })),
    })),
  };
}

function staticsOf({ declarations }: LoadedProgram): Scope[] {
  return [...declarations.classes].map(([name, { type }]) => [
    `class ${name}`,
    ownFieldsOf(type as object),
  ]);
}
