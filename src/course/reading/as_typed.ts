// YAML ends a text at ` #`, and reads `1.0` as the number 1. A teacher means neither.
import { type Document, isScalar, type Scalar, visit } from "yaml";

/** The entries that hold a teacher's own words or code. */
const WORDS = ["question", "say", "why", "step", "line", "from", "to"];
/** Stands for a `#` while YAML is read. It is for private use, so no text has it. */
const STAND_IN = "\uE000";
const ENTRY = /^\s*(?:- +)?(\w+):(?:\s+(.*))?$/;
const ACTOR_ID = /(?<=\b[A-Z]\w* )#(?=\d+\b)/g;
/** A comment is set off by two spaces or follows a whole sentence, and has a space after its `#`. */
const HASH_IN_WORDS = /(?<=\S +)#(?=\S)|(?<=[^\s.?!] )#/g;

/** Hides from YAML each `#` that is a part of a text. */
export function guardHashes(yaml: string): string {
  let isInWords = false;
  return yaml.split("\n").map((line) => {
    const [, name, value = ""] = ENTRY.exec(line) ?? [];
    if (name !== undefined) isInWords = WORDS.includes(name) && !/^["'|>]|^# /.test(value);
    return line.replace(isInWords ? HASH_IN_WORDS : ACTOR_ID, STAND_IN);
  }).join("\n");
}

/** Puts the `#` back, and makes words of what YAML took for a number. `doubt` hears of an offset. */
export function restoreWords(
  yaml: Document,
  text: string,
  doubt: (offset: number, cause: string) => void,
): void {
  const isCommented = ({ range }: Scalar): boolean => /^[ \t]+#/.test(text.slice(range![1]));
  const restore = (words: Scalar): void => {
    const offset = words.range![0];
    if (words.type === "PLAIN" && words.source !== "") words.value = words.source;
    if (words.anchor !== undefined) {
      doubt(offset, "A first word that starts with & is not shown. Put quotes round the text.");
    }
    if (words.type !== "PLAIN") return;
    if (isCommented(words)) {
      doubt(
        offset,
        "What follows # is taken for a comment. To show it, put quotes round the text.",
      );
    } else if (words.source?.includes(` ${STAND_IN} `)) {
      doubt(offset, "What follows # is shown. If it is a comment, give it a line of its own.");
    }
  };
  visit(yaml, {
    Pair: (_, { key, value }) => {
      if (isScalar(key) && WORDS.includes(String(key.value)) && isScalar(value)) restore(value);
    },
    Scalar: (_, node) => {
      if (typeof node.value === "string") node.value = node.value.replaceAll(STAND_IN, "#");
    },
  });
}
