import { InputError } from "../../../core/input_error.ts";
import { withCommas } from "../../../core/with_commas.ts";
import type { Command, TimedCommand } from "../../../runs/run_spec.ts";
import { EMPTY } from "../../../worlds/forest/forest.ts";
import { KINDS_BY_LETTER } from "../../../worlds/forest/recipe.ts";

export const MAX_DABS = 10_000;
export const TOO_MANY_DABS = `A run holds ${withCommas(MAX_DABS)} painted squares.`;

/** One square painted by hand, after so many turns. The letter of an empty square erases. */
export interface Dab {
  readonly tick: number;
  readonly letter: string;
  readonly x: number;
  readonly y: number;
}

/** The square is emptied first, so that a dab works whatever the seed has put there. */
export function commandsFor({ letter, x, y }: Dab): Command[] {
  const clear: Command = { type: "play", move: { x, y } };
  const kind = KINDS_BY_LETTER.get(letter)?.name;
  return kind === undefined ? [clear] : [clear, { type: "create", kind, x, y }];
}

export function historyOf(dabs: readonly Dab[]): TimedCommand[] {
  return dabs.flatMap((dab) => commandsFor(dab).map((command) => ({ tick: dab.tick, command })));
}

/** The reverse of `historyOf`. Methods called by hand in the X-ray are no dabs, and are left out. */
export function dabsIn(history: readonly TimedCommand[]): Dab[] {
  const dabs: Dab[] = [];
  for (const { tick, command } of history) {
    if (command.type === "play") {
      const { x, y } = command.move as Dab;
      dabs.push({ tick, letter: EMPTY, x, y });
    } else if (command.type === "create") {
      const { kind, x, y } = command;
      const letter = [...KINDS_BY_LETTER].find(([, { name }]) => name === kind)?.[0] ?? EMPTY;
      const last = dabs.at(-1);
      if (last?.tick === tick && last.x === x && last.y === y) dabs.pop();
      dabs.push({ tick, letter, x, y });
    }
  }
  return dabs;
}

export function writeDabs(dabs: readonly Dab[]): string {
  return dabs.map(({ tick, letter, x, y }) => `${tick} ${letter} ${x} ${y}\n`).join("");
}

export function readDabs(text: string): Dab[] {
  const dabs = text.split("\n").filter(Boolean).map((line) => {
    const [, tick, letter, x, y] = /^(\d+) (\S) (\d+) (\d+)$/.exec(line) ?? [];
    if (letter !== EMPTY && !KINDS_BY_LETTER.has(letter)) {
      throw new InputError("The painting in this link is damaged.");
    }
    return { tick: Number(tick), letter, x: Number(x), y: Number(y) };
  });
  if (dabs.length > MAX_DABS) throw new InputError(TOO_MANY_DABS);
  return dabs.sort((a, b) => a.tick - b.tick);
}
