import { load, YAMLException } from "js-yaml";
import type { Claim } from "../lesson.ts";
import { Mistake } from "../mistake.ts";

/** The `name: value` entries of a fenced block, read so that each mistake names its line. */
export class Form {
  private constructor(
    private readonly entries: Record<string, unknown>,
    private readonly lines: readonly string[],
    /** The line of the file on which `lines` begin. */
    readonly line: number,
  ) {}

  /** `fenceLine` is the line of the opening fence. */
  static read(text: string, fenceLine: number, known: readonly string[]): Form {
    let entries: unknown;
    try {
      entries = text.trim() === "" ? {} : load(text, { maxAliases: 0 });
    } catch (error) {
      const { reason = String(error), mark } = error instanceof YAMLException
        ? error
        : {} as Partial<YAMLException>;
      throw new Mistake(
        fenceLine + 1 + (mark?.line ?? 0),
        `This is not valid YAML (${reason}). Text with a colon, or that starts with a backtick, needs quotes.`,
      );
    }
    return new Form({}, text.split("\n"), fenceLine + 1).part(entries, known, 0);
  }

  has(name: string): boolean {
    return this.entries[name] !== undefined;
  }

  raw(name: string): unknown {
    return this.entries[name];
  }

  text(name: string): string | undefined {
    const value = this.entries[name];
    if (value === undefined) return undefined;
    if (typeof value === "object") throw this.mistake(name, "needs one piece of text");
    return String(value);
  }

  required(name: string): string {
    const text = this.text(name);
    if (text === undefined) throw new Mistake(this.line, `"${name}" is missing here.`);
    return text;
  }

  /** A list of texts. A single one may stand alone. */
  texts(name: string): string[] {
    const items = [this.entries[name] ?? []].flat();
    if (items.some((item) => typeof item === "object")) {
      throw this.mistake(name, "needs a list of plain texts. One with a colon in it needs quotes");
    }
    return items.map(String);
  }

  claims(name: string): Claim[] {
    const from = this.lineOf(name) - this.line;
    return this.texts(name).map((text) => {
      const offset = this.lines.findIndex((line, at) => at >= from && line.includes(text));
      return { text, line: this.line + Math.max(from, offset) };
    });
  }

  number(name: string, fallback: number, least: number, most: number, isWhole = true): number {
    const value = this.entries[name] ?? fallback;
    const fits = typeof value === "number" && value >= least && value <= most;
    if (fits && (!isWhole || Number.isInteger(value))) return value;
    throw this.mistake(name, `needs a ${isWhole ? "whole " : ""}number from ${least} to ${most}`);
  }

  flag(name: string): boolean {
    const value = this.entries[name] ?? false;
    if (typeof value !== "boolean") throw this.mistake(name, "needs true or false");
    return value;
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
    throw this.mistake(name, `needs one of ${choices.join(", ")}, not "${text}"`);
  }

  /** The entries nested under a name: one form, or one for each item of a list. */
  forms(name: string, known: readonly string[]): Form[] {
    const start = this.lineOf(name) - this.line;
    const dashes = this.lines.flatMap((line, at) => at > start && /^\s*- /.test(line) ? [at] : []);
    const indent = this.lines[dashes[0]]?.indexOf("-");
    const starts = dashes.filter((at) => this.lines[at].indexOf("-") === indent);
    const value = this.entries[name] ?? [];
    if (!Array.isArray(value)) return [this.part(value, known, start)];
    return value.map((item, index) => this.part(item, known, starts[index] ?? start));
  }

  lineOf(name: string): number {
    const isEntry = (line: string): boolean => line.replace(/^[\s-]*/, "").startsWith(`${name}:`);
    return this.line + Math.max(0, this.lines.findIndex(isEntry));
  }

  mistake(name: string, cause: string): Mistake {
    return new Mistake(this.lineOf(name), `"${name}" ${cause}.`);
  }

  private part(entries: unknown, known: readonly string[], offset: number): Form {
    if (typeof entries !== "object" || entries === null || Array.isArray(entries)) {
      throw new Mistake(this.line + offset, `Expected lines such as "${known[0]}: …" here.`);
    }
    const form = new Form(
      entries as Record<string, unknown>,
      this.lines.slice(offset),
      this.line + offset,
    );
    const unknown = Object.keys(entries).find((name) => !known.includes(name));
    if (unknown !== undefined) throw form.mistake(unknown, `is not one of ${known.join(", ")}`);
    return form;
  }
}
