import { JavaPrinter } from "./java_printer.ts";
import type { Line, Printer } from "./printer.ts";
import type { Expression, Language, Part, Program } from "./program.ts";
import { TypeScriptPrinter } from "./typescript_printer.ts";

const PRINTERS = { typescript: TypeScriptPrinter, java: JavaPrinter };

/** A program's source code in one language. */
export class Listing {
  private readonly printer: Printer;
  private readonly lines: readonly Line[];

  constructor(program: Program, language: Language) {
    this.printer = new PRINTERS[language](program);
    this.lines = this.printer.lines();
  }

  get text(): string {
    return this.lines.map(({ text }) => `${text}\n`).join("");
  }

  textOf(expression: Expression): string {
    return this.printer.expression(expression);
  }

  /** The number, from 1, of the line on which a part begins. */
  lineOf(part: Part): number {
    return this.lines.findIndex((line) => line.part === part) + 1;
  }

  /** The numbers of the lines on which a statement or a class begins. */
  get partLines(): number[] {
    return this.lines.flatMap(({ part }, at) => part ? [at + 1] : []);
  }
}
