/** Java's names for types, and TypeScript's. */
const TYPES: ReadonlyMap<string, string> = new Map([
  ...["int", "long", "float", "double"].map((name) => [name, "number"] as const),
  ...["String", "char"].map((name) => [name, "string"] as const),
]);

const TYPE = String.raw`((?:void|int|long|float|double|char|boolean|[A-Z]\w*)(?:\[\])?)`;
const MODIFIERS = String.raw`((?:(?:public|protected|private|static|final|abstract|override) +)*)`;

type Translation = (parts: readonly string[]) => string;

const HABITS: readonly (readonly [pattern: RegExp, translate: Translation])[] = [
  [/^@Override\b/, () => "TypeScript has the word `override`, just before the method's name."],
  [/\bSystem\.out\.print/, () => "In TypeScript, write `console.log(…)`."],
  [/^(import +java|package +\w)/, () => "Leave this line out. Heirloom's classes need no import."],
  [/^public +((?:abstract +)?class +\w+)/, ([opening]) => `In TypeScript, write \`${opening}\`.`],
  [
    /^(?:public +)?[A-Z]\w* *\(([^)]*)\) *\{/,
    ([list]) => `In TypeScript a constructor is written \`constructor(${parameters(list)})\`.`,
  ],
  [
    new RegExp(String.raw`^${MODIFIERS}${TYPE} +(\w+) *\(([^)]*)\)`),
    ([modifiers, type, name, list]) =>
      `In TypeScript the type comes last: \`${kept(modifiers)}${name}(${parameters(list)}): ${
        typeOf(type)
      }\`. To replace an inherited method, put \`override\` before the name.`,
  ],
  [
    new RegExp(String.raw`^for *\( *${TYPE} +(\w+) *([:=])`),
    ([, name, sign]) =>
      `In TypeScript, write \`for (${sign === ":" ? `const ${name} of` : `let ${name} =`} …)\`.`,
  ],
  [
    new RegExp(String.raw`^${MODIFIERS}${TYPE} +(\w+) *[=;]`),
    ([modifiers, type, name]) =>
      `In TypeScript the type follows the name: \`${kept(modifiers) || "let "}${name}: ${
        typeOf(type)
      }\`.${kept(modifiers) ? "" : " A field has no `let`."}`,
  ],
  [/: *(int|long|float|double)\b/, () => "TypeScript has one type for all numbers: `number`."],
];

/** Says how to write a line in TypeScript, if it is written in Java. */
export function translateJava(line: string): string | undefined {
  for (const [pattern, translate] of HABITS) {
    const match = pattern.exec(line.trim());
    if (match) return `This is Java. ${translate(match.slice(1))}`;
  }
}

/** The same for what stands between a method's brackets. */
export function translateJavaParameters(list: string): string | undefined {
  if (list.includes(":") || parameters(list) === list) return undefined;
  return `This is Java. In TypeScript the type follows the name: \`${parameters(list)}\`.`;
}

function kept(modifiers: string): string {
  return modifiers.replace(/(public|final) +/g, "");
}

function typeOf(java: string): string {
  return java.replace(/^\w+/, (name) => TYPES.get(name) ?? name);
}

function parameters(list: string): string {
  return list.replace(
    new RegExp(String.raw`\b${TYPE} +(\w+)`, "g"),
    (_, type, name) => `${name}: ${typeOf(type)}`,
  );
}
