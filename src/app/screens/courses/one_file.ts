import { fromUint8Array } from "js-base64";
import { OWN_PAGE, SINGLE_FILE, withContents } from "../../../authoring/page_contents.ts";
import type { Contents } from "../../../authoring/selection.ts";
import { InputError } from "../../../core/input_error.ts";

/** All of Heirloom as one HTML file that teaches these contents. `material` is what can be copied in it. */
export async function oneFileWith(
  { lessons, exercises, assignments, glossary }: Contents,
  material: Readonly<Record<string, string>>,
): Promise<string> {
  const exports = {
    LESSONS: lessons,
    GLOSSARY: glossary,
    MISTAKES: [],
    WARNINGS: [],
    EXERCISES: exercises,
    ASSIGNMENTS: assignments,
    MATERIAL: material,
  };
  const packed = new Blob([JSON.stringify(exports)]).stream().pipeThrough(
    new CompressionStream("gzip"),
  );
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return withContents(await ownPage(), fromUint8Array(bytes));
}

/** The one-file app knows its own text. A site has that file beside it. */
async function ownPage(): Promise<string> {
  const known: string | undefined = Reflect.get(globalThis, OWN_PAGE);
  if (known !== undefined) return known;
  const response = await fetch(SINGLE_FILE).catch(() => undefined);
  if (response?.ok) return await response.text();
  throw new InputError(
    `This site's ${SINGLE_FILE} could not be fetched. Check that you are online.`,
  );
}
