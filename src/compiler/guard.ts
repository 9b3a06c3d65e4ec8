import { withCommas } from "../core/with_commas.ts";
import { describe } from "../xray/value.ts";

/** The longest that a learner's code may keep one tick, command or load waiting. */
const MAX_GUEST_MILLISECONDS = 1_000;
export const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_LENGTH = 500;
const MAX_PRINTED_ITEMS = 50;
/** Reading the clock on every lap would slow honest loops down. */
const LAPS_PER_CLOCK_READING = 16;
/** A learner's method may not grow a world past this. A page could not keep up with drawing more. */
const MAX_CROWD = 1_000;
/** Nor by more than this in one tick, which stops a doubling population within eight ticks. */
const MAX_GROWTH = 100;

/** The little of an actor that the guard looks at. */
interface Inhabitant {
  readonly world?: {
    readonly ticks: number;
    readonly actors?: unknown[];
    readonly population: unknown[];
  };
}

/** What a learner's instrumented code talks to: it ends endless loops and names the line at fault. */
export class Guard {
  /** The classes that the learner's file declares, abstract ones included. */
  readonly declared = new Map<string, { readonly type: unknown; readonly isAbstract: boolean }>();
  /** The functions at the top level of the learner's file. */
  readonly functions = new Map<string, unknown>();
  /** Stands in for `console`. */
  readonly console: Record<string, (...values: unknown[]) => void>;
  private printed: string[] = [];
  private deadline = Infinity;
  private laps = 0;
  /** How many actors there is room for in the tick that is running. */
  private census: { world: object; ticks: number; room: number } | undefined;
  private overdue: Error | undefined;
  private blamed: { error: unknown; line: number } | undefined;

  constructor() {
    const log = (...values: unknown[]): void => this.print(values);
    this.console = { log, info: log, warn: log, error: log };
  }

  /** Gives the learner's code a fresh allowance of time. */
  wind(): void {
    this.deadline = performance.now() + MAX_GUEST_MILLISECONDS;
    this.overdue = undefined;
  }

  /** Whether the allowance has run out. */
  get isOverdue(): boolean {
    return this.overdue !== undefined;
  }

  /** Runs as each lap of a loop, function, `catch` and `finally` begins, so none can hold on. */
  lap(line?: number): void {
    const isTimeToLook = ++this.laps % LAPS_PER_CLOCK_READING === 0 && !this.isOverdue;
    if (isTimeToLook && performance.now() > this.deadline) {
      this.overdue = new Error(
        "This ran for over a second without finishing. Is there an endless loop?",
      );
      // As a function begins there is no line, and the blame falls on its caller.
      if (line !== undefined) this.blame(this.overdue, line);
    }
    if (this.overdue !== undefined) throw this.overdue;
  }

  /** Runs after each statement of a method, so that the line that overfills a world gets the blame. */
  countHeads(self: Inhabitant | undefined): void {
    const world = self?.world;
    if (world?.actors === undefined) return;
    const { ticks, actors } = world;
    if (this.census?.world !== world || this.census.ticks !== ticks) {
      // Before the first tick a world is still being filled.
      const room = ticks === 0 ? MAX_CROWD : Math.min(MAX_CROWD, actors.length + MAX_GROWTH);
      this.census = { world, ticks, room };
    }
    // The list of actors still holds the removed, but its length costs nothing to read.
    const { room } = this.census;
    if (actors.length <= room || world.population.length <= room) return;
    const cause = room === MAX_CROWD
      ? `There are more than ${withCommas(MAX_CROWD)} actors.`
      : `More than ${MAX_GROWTH} actors were added in one tick.`;
    throw new Error(`${cause} Does this add new ones without end?`);
  }

  /** An error is passing through a learner's method. The innermost one keeps the blame. */
  blame(error: unknown, line: number): void {
    if (this.blamed === undefined || this.blamed.error !== error) this.blamed = { error, line };
  }

  lineOf(error: unknown): number | undefined {
    return this.blamed !== undefined && this.blamed.error === error ? this.blamed.line : undefined;
  }

  declare(name: string, type: unknown, isAbstract: boolean): void {
    this.declared.set(name, { type, isAbstract });
  }

  /** The latest lines from `console.log`, each given out once. */
  takePrinted(): string[] {
    return this.printed.splice(0);
  }

  private print(values: unknown[]): void {
    const words = values.map((value) => typeof value === "string" ? value : spellOut(value));
    this.printed.push(words.join(" ").slice(0, MAX_PRINTED_LENGTH));
    if (this.printed.length > MAX_PRINTED_LINES) this.printed.shift();
  }
}

/** Opens a list or a plain object by one level, where the X-ray would only name it. */
function spellOut(value: unknown): string {
  const { text, className } = describe(value);
  if (className !== "Array" && className !== "Object") return text;
  const isList = Array.isArray(value);
  const entries = Object.entries(isList ? value.slice(0, MAX_PRINTED_ITEMS + 1) : value!);
  const items = entries.slice(0, MAX_PRINTED_ITEMS + 1).map(([name, item], at) =>
    at === MAX_PRINTED_ITEMS ? "…" : `${isList ? "" : `${name}: `}${describe(item).text}`
  );
  return isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
}
