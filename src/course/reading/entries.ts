// What an entry of a `Form` can hold. A message follows the entry's name, unless it is a sentence.
import { closest } from "fastest-levenshtein";
import * as v from "valibot";

/** A schema that makes this of whatever was typed. */
export type Entry<Value> = v.GenericSchema<unknown, Value>;

function plainText(message: string): Entry<string> {
  return v.pipe(v.union([v.string(), v.number(), v.boolean()], message), v.transform(String));
}

export const TEXT: Entry<string> = plainText("needs one piece of text");

export const FLAG: Entry<boolean> = v.nullish(v.boolean("needs true or false"), false);

/** A list. A single item may stand alone, and none makes an empty list. */
export function listOf<Item>(item: Entry<Item>): Entry<Item[]> {
  const asList = v.pipe(v.unknown(), v.transform((given) => [given].flat()), v.array(item));
  return v.nullish(asList, []);
}

const LISTED_TEXT = plainText("needs a list of plain texts. One with a colon in it needs quotes");

export const TEXTS: Entry<string[]> = listOf(LISTED_TEXT);

/** A list of texts that `read` makes something of. `wanted` describes one that it can read. */
export function textsAs<Item>(
  read: (text: string) => Item | undefined,
  wanted: string,
): Entry<Item[]> {
  return listOf(v.pipe(
    LISTED_TEXT,
    v.check((text) => read(text) !== undefined, ({ input }) => `needs ${wanted}, not "${input}"`),
    v.transform((text) => read(text)!),
  ));
}

export function numberFrom(least: number, most: number): Entry<number> {
  const message = `needs a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export function wholeNumberTo(most: number): Entry<number> {
  const message = `needs a whole number from 0 to ${most}`;
  return v.message(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most)), message);
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Entry<Choice> {
  return v.pipe(
    TEXT,
    v.picklist(choices, ({ input }) => `needs one of ${choices.join(", ")}, not "${input}"`),
  );
}

/** Any names and values. */
export function mapping(message: string): Entry<Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(
    (given) => typeof given === "object" && given !== null && !Array.isArray(given),
    message,
  );
}

/** These entries and no others. */
export function group<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Entry<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const exactly = v.strictObject(
    entries,
    ({ expected, input }) =>
      expected === "never"
        ? `is not one of ${names.join(", ")}. The nearest is "${closest(String(input), names)}"`
        : "is missing here",
  );
  return v.pipe(
    mapping(`Expected lines such as "${names[0]}: …" here.`),
    exactly as v.GenericSchema<Record<string, unknown>, v.InferOutput<typeof exactly>>,
  );
}
