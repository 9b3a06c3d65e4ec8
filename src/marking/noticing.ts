// Tries a student's own tests on copies of their project, each with one mistake made in it.
import { type BrokenFile, type Compiled, lineWords } from "../compiler/advice/diagnostic.ts";
import type { Code } from "../compiler/code.ts";
import type { NamedCheck } from "../course/assignment.ts";
import type { Violation } from "./examiner/rule.ts";
import type { Marker } from "./marker.ts";

export const TESTS_NOTICE: NamedCheck = {
  name: "tests-notice",
  title: "Your tests notice when your classes are broken on purpose",
  group: "tests",
};

/** The bar is low, because some breaks change nothing that a test could see. */
const SHARE_TO_NOTICE = 1 / 6;

export async function violationInNoticing(
  { files }: Code,
  compiled: Compiled,
  marker: Marker,
): Promise<Violation | undefined> {
  const { breaks = [] } = compiled;
  const { passed } = await marker.tryTests(compiled);
  if (passed.length === 0) return { words: "No test passes yet." };
  const needed = Math.ceil(breaks.length * SHARE_TO_NOTICE);
  const unnoticed: BrokenFile[] = [];
  let noticed = 0;
  for (const it of breaks) {
    const broken =
      (await marker.gear.compile({ files: { ...files, [it.file]: it.source } })).compiled;
    if (broken === undefined) continue;
    const outcomes = await marker.tryTests(broken, true);
    // Even a test that asserts nothing stops at a crash, so a crash counts neither way.
    if (outcomes.objected.some((name) => passed.includes(name))) noticed++;
    else if (passed.every((name) => outcomes.passed.includes(name))) unnoticed.push(it);
    if (noticed === needed) return undefined;
  }
  if (noticed > 0 && noticed >= (noticed + unnoticed.length) * SHARE_TO_NOTICE) return undefined;
  if (unnoticed.length === 0) return undefined;
  const [{ file, line, words }] = unnoticed;
  const [before, after] = words.replaceAll("`", "'").split(" -> ");
  const change = after === undefined
    ? `\`${before.replace(/^without /, "")}\` is left out`
    : `\`${before}\` is changed to \`${after}\``;
  return {
    words: `We made ${noticed + unnoticed.length} mistakes in your classes, one at a time, and ` +
      `your tests noticed ${noticed}. Here is one that they missed. ${lineWords(file, line)}: ` +
      `the tests still pass if ${change}. Assert what your classes should do.`,
  };
}
