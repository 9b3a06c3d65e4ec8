import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainWords } from "../../formats/csv.ts";
import { isUndisputed, withFewerRows } from "../../marking/examiner/shadowlife/runs.ts";
import { shrinking } from "../../marking/examiner/shrink.ts";
import { ARGS_FILE } from "./args_file.ts";
import { type Case, caseOf, FILE, openingCases, type Point } from "./cases.ts";
import type { Program, Result } from "./program.ts";

const MOST_LINES_SHOWN = 12;
const MOST_CHARACTERS_SHOWN = 200;
/** A line that the rules ask for is never taken for a library's greeting. */
const RESULT_LINE = /^(\d+( ticks)?$|Timed out|usage:|error:)/;

export type Mismatch = readonly [Case, Result];

/** Runs a program on cases, whose files go in a folder of its own. */
export class ProgramChecker {
  /** The lines that every run starts with, such as a library's version. They are left out. */
  private greeting: readonly string[] = [];

  constructor(
    private readonly program: Program,
    private readonly folder: string,
    private readonly usesArgsFile: boolean,
  ) {}

  /** Learns the program's greeting, or else says why no rule can be tried. */
  async getToKnow(): Promise<{ words: string; mismatch: Mismatch } | undefined> {
    const runs: Mismatch[] = [];
    for (const it of openingCases()) {
      const result = await this.resultOf(it);
      if (result.stopped && runs.length === 0) {
        return { words: "The program did not finish the simplest world.", mismatch: [it, result] };
      }
      runs.push([it, result]);
    }
    const [first, second, third] = runs.map(([, result]) => result);
    const end = first.lines.findIndex((it, at) => it !== second.lines[at] || RESULT_LINE.test(it));
    this.greeting = first.lines.slice(0, end < 0 ? undefined : end);
    const isAlike = [second, third].every(({ lines, status }) =>
      status === first.status && lines.join("\n") === first.lines.join("\n")
    );
    return isAlike ? { words: this.causeOfSameness(first), mismatch: runs[0] } : undefined;
  }

  private causeOfSameness({ lines, status, complaints = "" }: Result): string {
    const offer = this.usesArgsFile
      ? ""
      : ` If it reads ${ARGS_FILE}, add --args-file before the two dashes. That supplies the file, and leaves your own as it is.`;
    if (status === 0 || lines.length > 0 || complaints.includes(ARGS_FILE)) {
      return `The program ignores its arguments: it does the same whatever they are.${offer}`;
    }
    const [complaint] = complaints.trim().split(/\r?\n/);
    return `The program did not start, or stopped before it printed anything. ${
      shortened(complaint)
    }${offer}`;
  }

  async mismatchIn({ cases }: Point): Promise<Mismatch | undefined> {
    for (const it of cases) {
      const result = await this.wrongResultOf(it);
      if (result) return [it, result];
    }
  }

  /** The same failure in the smallest world, and never in one that rests on a decision of ours. */
  async smallest([start, result]: Mismatch): Promise<Mismatch> {
    if (start.rows === undefined || result.stopped) return [start, result];
    const smallerThan = ({ rows }: Case): Iterable<Case> =>
      withFewerRows(rows!).filter(isUndisputed).map((it) => caseOf(it)!);
    const search = shrinking(start, result, smallerThan);
    let step = search.next();
    while (!step.done) step = search.next(await this.wrongResultOf(step.value));
    return step.value;
  }

  private async resultOf({ file, args }: Case): Promise<Result> {
    const path = join(this.folder, FILE);
    if (file) writeFileSync(path, file.map((line) => `${line}\n`).join(""));
    else rmSync(path, { force: true });
    if (this.usesArgsFile) writeFileSync(join(this.folder, ARGS_FILE), args.join(" "));
    const raw = this.usesArgsFile
      ? await this.program.run(args, this.folder)
      : await this.program.run(args.map((it) => it === FILE ? path : it));
    const start = raw.lines.findIndex((line, at) => line !== this.greeting[at]);
    const lines = start < 0 ? [] : raw.lines.slice(start);
    return { ...raw, lines: lines.map((line) => line.replaceAll(path, FILE)) };
  }

  private async wrongResultOf(wanted: Case): Promise<Result | undefined> {
    const { lines, status, leastMilliseconds = 0 } = wanted;
    const result = await this.resultOf(wanted);
    const isRight = result.lines.join("\n") === lines.join("\n") &&
      result.lines.length === lines.length &&
      result.status === status && result.milliseconds! >= leastMilliseconds;
    return isRight ? undefined : result;
  }
}

/** What is wrong, if that is no rule of the world. */
export function causeBesideRules(
  [{ rows, lines: expected }, { lines, status, stopped }]: Mismatch,
): string | undefined {
  if (rows === undefined || stopped) return undefined;
  const missing = [...expected];
  const extra: string[] = [];
  for (const line of lines) {
    if (line === missing[0]) missing.shift();
    else extra.push(line);
  }
  return status === 0 && missing.length === 0 && extra.length > 0
    ? `The program prints extra lines, such as “${
      shortened(extra[0])
    }”. Print those on standard error.`
    : undefined;
}

function shortened(line: string): string {
  return plainWords(line.slice(0, MOST_CHARACTERS_SHOWN));
}

export function wordsOf(
  [{ file, args, lines, status, rows, leastMilliseconds }, result]: Mismatch,
): string[] {
  const quoted = (all: readonly string[]): string[] => {
    const shown = all.slice(0, MOST_LINES_SHOWN).map(shortened);
    return (all.length === 0
      ? ["(nothing)"]
      : [...shown, ...all.length > shown.length ? ["…"] : []]).map((it) => `    ${it}`);
  };
  const complaints = result.complaints?.trimEnd();
  return [
    `  Arguments: ${args.join(" ") || "none"}`,
    ...file ? [`  ${FILE}:`, ...file.map((line) => `    ${line}`)] : [`  There is no ${FILE}.`],
    `  Expected, with exit status ${status}${
      leastMilliseconds ? `, after at least ${leastMilliseconds} ms` : ""
    }:`,
    ...quoted(lines),
    `  Actual, with ${
      result.status === undefined ? "no exit status" : `exit status ${result.status}`
    }` +
    `${leastMilliseconds ? `, after ${Math.round(result.milliseconds!)} ms` : ""}:`,
    ...quoted(result.lines),
    ...result.stopped ? [`  ${result.stopped}`] : [],
    ...complaints ? ["  On standard error:", ...quoted(complaints.split(/\r?\n/))] : [],
    ...rows
      ? [
        `  To watch the right run, save those rows as ${FILE} and run: heirloom shadowlife 500 ${
          args[1]
        } ${FILE}`,
      ]
      : [],
  ];
}
