import { parseArgs } from "node:util";
import { InputError } from "../../core/input_error.ts";
import { withCommas } from "../../core/with_commas.ts";

/** A command's arguments, sorted into flags and plain words. */
export class Flags {
  readonly words: readonly string[];
  private readonly given = new Map<string, string>();

  /** `valued` flags take a value (`--seed 3` or `--seed=3`) and `switches` take none. */
  constructor(
    args: readonly string[],
    valued: readonly string[],
    switches: readonly string[] = [],
  ) {
    const options = Object.fromEntries(valued.map((name) => [name, { type: "string" } as const]));
    // Not strict, because its messages speak to programmers.
    const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
    const wordPlaces = new Set<number>();
    for (const token of tokens) {
      if (token.kind === "option-terminator") continue;
      // No flag has one dash, so `-12` is a word.
      if (token.kind === "positional" || !token.rawName.startsWith("--")) {
        wordPlaces.add(token.index);
      } else if (valued.includes(token.name)) this.setValue(token.name, token.value);
      else if (switches.includes(token.name) && !token.inlineValue) this.given.set(token.name, "");
      else {
        throw new InputError(`There is no option ${args[token.index]}. --help lists the options.`);
      }
    }
    this.words = args.filter((_, place) => wordPlaces.has(place));
  }

  has(name: string): boolean {
    return this.given.has(name);
  }

  text(name: string): string | undefined {
    return this.given.get(name);
  }

  whole(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = `${least} to ${withCommas(most)}`;
    throw new InputError(`--${name} takes a whole number from ${range}, not "${text}".`);
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    const choice = choices.find((candidate) => candidate === text);
    if (text === undefined || choice !== undefined) return choice;
    throw new InputError(`--${name} takes one of ${choices.join(", ")}, not "${text}".`);
  }

  /** Refuses more plain words than the command has a use for. */
  allowWords(most: number): void {
    if (this.words.length <= most) return;
    throw new InputError(`Unexpected argument "${this.words[most]}". --help shows the usage.`);
  }

  private setValue(name: string, value: string | undefined): void {
    if (value === undefined) throw new InputError(`--${name} needs a value.`);
    this.given.set(name, value);
  }
}
