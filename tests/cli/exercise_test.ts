import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { EXAMPLE_EXERCISE } from "../marking/example_exercise.ts";
import { heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

/** One of its breaks never ends. The check that matters is hidden, and lax. */
const SHRINKING = `# Shrink it

\`\`\`scene
world: forest
\`\`\`

\`\`\`ts starter
function shrink(n: number): void {}
\`\`\`

## Solution

Divide until it is small.

\`\`\`ts solution
function shrink(n: number): number {
  while (n > LIMIT) n /= Math.E;
  return n;
}
const LIMIT = 4;
\`\`\`

\`\`\`ts checks
structure("The code has no any");
\`\`\`

\`\`\`ts hidden checks
check("It ends small", true, () => shrink(50) < 5);
\`\`\`
`;

function withExercise(text: string, use: (folder: string) => Promise<void>) {
  return inTempFolder((folder) => {
    Deno.mkdirSync(`${folder}/exercises`);
    Deno.writeTextFileSync(`${folder}/exercises/mine.md`, text);
    return use(folder);
  });
}

permittedTest(
  "a teacher's audit outlasts a break that loops, and names those that pass",
  () =>
    withExercise(SHRINKING, async (folder) => {
      const { code, out, err } = await heirloom("exercise", "--audit", "--lessons", folder);
      assertEquals(code, 1);
      assertMatch(out, /^mine: \d to mend \(breaks caught [1-9]/);
      assertStringIncludes(
        out,
        "mine.md:23: No check catches this break:\n    LIMIT: LIMIT = 4 -> LIMIT = 5\n",
      );
      assertEquals(out.includes("n *= Math.E"), false);
      assertStringIncludes(err, `mine.md:11: Students do not see the text under "Solution"`);
    }),
);

permittedTest(
  "a step that its lesson does not have is refused",
  () =>
    withExercise(EXAMPLE_EXERCISE.replace(/step: .*/, "step: Private feilds"), async (folder) => {
      const { code, err } = await heirloom("exercise", "--lessons", folder);
      assertEquals(code, 1);
      assertStringIncludes(err, `no step called "Private feilds". The nearest is "Private fields"`);
    }),
);
