import { classHighlighter, highlightTree } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javaScript } from "@lezer/javascript";

export type Language = "ts" | "java" | "text";

/** A run of characters in one style. */
export interface Token {
  readonly start: number;
  readonly end: number;
  readonly style: string;
}

const PARSERS = { ts: javaScript.configure({ dialect: "ts" }), java };
/** A method quoted alone parses only inside a class. */
const CLASS_OPENING = "abstract class Quoted {\n";
const BEGINS_AS_MEMBER =
  /^(\s*(\/\*[^]*?\*\/|\/\/.*\n))*\s*(override|protected|private|readonly|get|constructor|abstract (?!class)|\w+\(.*\): )/;

/** The styled stretches of some code, in order. */
export function tokensOf(code: string, language: Language): Token[] {
  if (language === "text") return [];
  const opening = language === "ts" && BEGINS_AS_MEMBER.test(code) ? CLASS_OPENING : "";
  const tokens: Token[] = [];
  const tree = PARSERS[language].parse(opening + code);
  highlightTree(tree, classHighlighter, (from, to, style) => {
    tokens.push({ start: from - opening.length, end: to - opening.length, style });
  }, opening.length);
  return tokens;
}
