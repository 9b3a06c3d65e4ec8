import * as v from "valibot";
import { type Document, isMap, isNode, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { Claim } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { guardHashes, restoreWords } from "./as_typed.ts";
import type { Surroundings } from "./surroundings.ts";

/** The way to an entry, by names and places in lists, as in `["options", 0, "say"]`. */
export type Path = readonly (string | number)[];

/** The `name: value` entries of a fenced block, checked so that each mistake names its line. */
export class Form<Schema extends v.GenericSchema> {
  readonly values: v.InferOutput<Schema>;
  private readonly lineCounter = new LineCounter();
  private readonly yaml: Document;
  private readonly plain: Document;

  constructor(
    text: string,
    private readonly fenceLine: number,
    schema: Schema,
    private readonly warn?: Surroundings["warn"],
  ) {
    const guarded = parseDocument(guardHashes(text), { prettyErrors: false });
    const plain = parseDocument(text, { lineCounter: this.lineCounter, prettyErrors: false });
    // What follows a `#` may be no YAML. Then it stays a comment, and there is a warning.
    this.yaml = guarded.errors.length > 0 ? plain : guarded;
    this.requirePlainYaml();
    restoreWords(
      this.yaml,
      text,
      (offset, cause) => warn?.(new Mistake(this.lineAt(offset), cause)),
    );
    this.plain = plain;
    const result = v.safeParse(schema, this.yaml.toJS() ?? {});
    if (!result.success) throw this.mistakeFor(result.issues);
    this.values = result.output;
  }

  has(name: string): boolean {
    return this.yaml.has(name);
  }

  /** The line of an entry, or else of the nearest one around it. */
  lineOf(path: Path): number {
    let [node, line]: [unknown, number] = [this.yaml.contents, this.fenceLine + 1];
    for (const key of path) {
      let start: unknown;
      if (isSeq(node)) start = node = node.get(key, true);
      // An item that stands alone is read as a list of one, so its place leads nowhere new.
      else if (isMap(node) && typeof key === "string") {
        const pair = node.items.find((pair) => String(pair.key) === key);
        [start, node] = [pair?.key, pair?.value];
      }
      if (isNode(start) && start.range) line = this.lineAt(start.range[0]);
    }
    return line;
  }

  /** The texts that were read at a path, each with its line. */
  claims(path: Path, texts: readonly string[]): Claim[] {
    return texts.map((text, index) => ({ text, line: this.lineOf([...path, index]) }));
  }

  mistake(path: Path, cause: string): Mistake {
    const name = path.findLast((key) => typeof key === "string");
    return new Mistake(this.lineOf(path), `"${name}" ${cause}.`);
  }

  /** Warns of an entry that stops nothing. */
  doubt(path: Path, cause: string): void {
    this.warn?.(this.mistake(path, cause));
  }

  /** What YAML alone makes of a text, which is how version 1.0 read it. */
  plainTextAt(path: Path): string {
    return String(this.plain.getIn(path));
  }

  private lineAt(offset: number): number {
    return this.fenceLine + this.lineCounter.linePos(offset).line;
  }

  /** A tag or an alias is nearly always text that starts with `!` or `*`, and would be lost. */
  private requirePlainYaml(): void {
    const refuse = (offset: number, reason: string): never => {
      throw new Mistake(
        this.lineAt(offset),
        `This is not valid YAML (${reason}). An entry is "name: value". Text with a colon, or that starts with a backtick, needs quotes.`,
      );
    };
    const [violation] = [...this.yaml.errors, ...this.yaml.warnings];
    if (violation) refuse(violation.pos[0], violation.message);
    visit(this.yaml, { Alias: (_, { range }) => refuse(range![0], "a value starts with *") });
  }

  private mistakeFor(issues: readonly v.BaseIssue<unknown>[]): Mistake {
    // A misspelt name comes first, because it also makes the right one missing.
    const issue = issues.find(({ expected }) => expected === "never") ?? issues[0];
    const path = (issue.path ?? []).map(({ key }) => key as Path[number]);
    const isSentence = issue.message.endsWith(".");
    return isSentence
      ? new Mistake(this.lineOf(path), issue.message)
      : this.mistake(path, issue.message);
  }
}
