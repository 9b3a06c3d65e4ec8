import { writeFiles } from "../../src/build/projects/project_folder.ts";

export const DRAWING =
  `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="900"><circle cx="300" cy="450" r="280" fill="teal"/></svg>`;

export const ZOO_LESSON = `# Our zoo

A zoo of our own. It follows [overriding](03-overriding.md) and [super](04-super.md).

## Talk first

![A round pond](pictures/the%20pond.svg)

\`\`\`predict
question: Is a pond an animal?
options:
  - { say: It is, why: It does not eat. }
  - { say: It is not, why: It has animals., right: true }
\`\`\`

### Teacher's notes

ONLY FOR THE TEACHER

## The cat walks

\`\`\`quote
Cat.act
\`\`\`

\`\`\`scene
project: zoo
run: 2
expect: Cat is at 3, 1
\`\`\`

## Inside

\`\`\`ts check
import { Cat } from "./cat.ts";
new Cat().bark();
\`\`\`

\`\`\`scene
follow: Cat
run: 1
xray: calls
expect: [Cat.act runs, it does not compile]
\`\`\`
`;

/** A lesson with an image, a step with no scene and a project, under a name outside ASCII. */
export const ZOO_FOLDER = {
  "30-für-alle.md": ZOO_LESSON,
  "pictures/the pond.svg": DRAWING,
  "zoo/README.md": "Our zoo",
  "zoo/Cat.svg": DRAWING.replace("teal", "orange"),
  "zoo/cat.ts": `import { Actor } from "heirloom";

export class Cat extends Actor {
  override act(): void {
    this.x++;
  }
}
`,
  "zoo/zoo.ts": `import { GridWorld } from "heirloom";
import { Cat } from "./cat.ts";

export class Zoo extends GridWorld {
  constructor() {
    super(1, 6, 3);
    this.add(new Cat(), 1, 1);
  }
}
`,
  "zoo/zoo_test.ts": `Deno.test("FOR MARKING", () => {});\n`,
};

export function writeZoo(folder: string, more: Record<string, string | Uint8Array> = {}): void {
  writeFiles(folder, { ...ZOO_FOLDER, ...more });
}
