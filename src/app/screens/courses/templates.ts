// What a new file begins with, and what the Insert menu adds. A test holds that all of it works.
import type { MaterialKind } from "../../../authoring/course_files.ts";
import { untakenName } from "../../../formats/untaken_name.ts";

export function fenced(label: string, text: string): string {
  const fence = text.includes("```") ? "````" : "```";
  return `${fence}${label}\n${text.trimEnd()}\n${fence}\n`;
}

const PET = `class Pet {
  speak(): string {
    return "hello";
  }
}
`;
const DOG = `class Dog extends Pet {
  override speak(): string {
    return "woof";
  }
}
`;
const CHECK = fenced("ts checks", 'check("A Dog says woof", "woof", () => new Dog().speak());');

export const NEW_FILES: Readonly<Record<MaterialKind, (title: string) => string>> = {
  lesson: (title) =>
    `# ${title}\n\nSay in one sentence what this lesson is about.\n\n- say what the class will be able to do\n\n` +
    "## The first step\n\nWrite the text of the step here. **Insert** adds a scene, a program or a question.\n",
  exercise: (title) =>
    [
      `# ${title}\n\nMake a \`Dog\` say "woof".\n`,
      fenced("ts starter", `${PET}class Dog extends Pet {}`),
      "## Hints\n\n1. Override `speak`.\n\n## Solution\n",
      fenced("ts solution", PET + DOG),
      "## Checks\n",
      CHECK,
    ].join("\n"),
  assignment: (title) =>
    [
      `# ${title}\n\nSay in one sentence what the students will build.\n`,
      fenced("ts starter pets.ts", `export ${PET}`),
      fenced("ts solution", PET + DOG),
      '## A dog\n\nWrite a `Dog` that says "woof".\n',
      CHECK,
    ].join("\n"),
};

/** Something to insert. It is given the file's text, and says where to put what. */
export interface Insertion {
  readonly label: string;
  insertInto(text: string, cursor: number): { readonly at: number; readonly text: string };
}

/** Where the step or stage that has the cursor in it ends. */
function endOfSection(text: string, cursor: number): number {
  const headings = [...text.matchAll(/^(`{3,}|~{3,})[^]*?^\1|^## /gm)].filter(([found]) =>
    found === "## "
  );
  const start = Math.max(cursor, headings[0]?.index ?? 0);
  return headings.find(({ index }) => index > start)?.index ?? text.length;
}

/** A new step or stage after the present one, with a title that no other has. */
function section(label: string, title: string, ...parts: string[]): Insertion {
  return {
    label,
    insertInto(text, cursor): ReturnType<Insertion["insertInto"]> {
      const free = untakenName(title, (it) => text.includes(`## ${it}\n`));
      return { at: endOfSection(text, cursor), text: `\n## ${free}\n\n${parts.join("\n")}\n` };
    },
  };
}

function block(label: string, added: string): Insertion {
  return {
    label,
    insertInto: (text, cursor) => ({ at: endOfSection(text, cursor), text: `\n${added}\n` }),
  };
}

/** One more check in the block of that name, which is made if there is none. It passes as it is. */
function check(label: string, blockName: string): Insertion {
  const line = 'check("Say what is checked", 4, () => 2 + 2, "Say what to do if it fails.");\n';
  return {
    label,
    insertInto(text): ReturnType<Insertion["insertInto"]> {
      const found = new RegExp(`^\`\`\`${blockName}\\n[^]*?^(?=\`\`\`)`, "m").exec(text);
      if (found) return { at: found.index + found[0].length, text: line };
      return { at: text.length, text: `\n${fenced(blockName, line)}` };
    },
  };
}

const SCENE = fenced(
  "scene",
  "world: forest\npicture: Y... ....\nrun: 2\nexpect:\n  - Yellow is at 2, 0",
);
const QUESTION = fenced(
  "predict",
  `question: What does it print?
options:
  - say: woof
    right: true
    why: The object is a Dog, so Dog's version runs.
    means: it prints woof
  - say: hello
    why: That is Pet's version. The declared type does not choose the method.
    means: it prints hello`,
);
const PROGRAM = fenced(
  "ts run",
  `${PET}${DOG}const pet: Pet = new Dog();\nconsole.log(pet.speak());`,
);

export const INSERTIONS: Readonly<Record<MaterialKind, readonly Insertion[]>> = {
  lesson: [
    section("A step of text", "A new step", "Write the text of the step here.\n"),
    section("A step with a scene", "A scene", "A Yellow moves to the right.\n", SCENE),
    section("A step with a program", "A program", "Step through this.\n", PROGRAM),
    section("A step with a question", "A question", PROGRAM, QUESTION),
    block("A quotation of our source", fenced("quote", "Yellow.move")),
    block("A note for the teacher", fenced("notes", "Only the teacher's copy has this.")),
  ],
  exercise: [check("A check", "ts checks"), check("A hidden check", "ts hidden checks")],
  assignment: [
    section(
      "A stage",
      "A new stage",
      "Say what to build. Write a test for it.\n",
      fenced("stage", "checks: [tests-pass]"),
    ),
  ],
};
