import { failureOf } from "../sandbox/failure.ts";
import type { LoadedProgram } from "../sandbox/loaded_program.ts";
import { heapOf } from "../xray/heap.ts";
import type { StackProbe } from "../xray/probe.ts";
import { type StepKind, type Stepper, variablesOf } from "../xray/stepper.ts";
import { ownFieldsOf } from "../xray/value.ts";
import type { Stop } from "./messages.ts";

/** Of a deep recursion, the picture shows only the innermost calls. */
const MAX_CALLS_SHOWN = 12;

/** A program that has just arrived at the step that was asked for. */
interface Arrival {
  readonly kind: StepKind;
  readonly error: unknown;
  readonly program: LoadedProgram;
  readonly stepper: Stepper;
  readonly probe: StackProbe;
}

/** Describes where the program is, with its calls, variables and objects. */
export function stopOf(
  { kind, error, program: { declarations, sandbox }, stepper, probe }: Arrival,
  hiddenFields: ReadonlySet<string>,
): Stop {
  const [top, ...calls] = stepper.stack;
  const { file, line, title } = calls.at(-1) ?? top;
  const byFile = new Map<string, [string, unknown][]>([[top.file, []]]);
  for (const { file, name, read } of declarations.variables) {
    byFile.set(file, [...byFile.get(file) ?? [], [name, read()]]);
  }
  byFile.get(top.file)!.push(...variablesOf(top));
  const statics = [...declarations.classes].map(([name, { type }]) =>
    [`class ${name}`, ownFieldsOf(type as object)] as const
  );
  const heap = heapOf([
    ...[...byFile, ...statics].filter(([, entries]) => entries.length > 0),
    ...calls.slice(-MAX_CALLS_SHOWN).map((call) => [call.title, variablesOf(call)] as const),
  ], hiddenFields);
  return {
    kind,
    file,
    line,
    title,
    calls: [...probe.stack],
    heap,
    printed: sandbox.output.take(),
    error: kind === "throw" ? failureOf(error, sandbox.blame).message : undefined,
  };
}
