import { isTestFile } from "../compiler/code.ts";
import { blurbOf, README, readmeWith } from "../formats/project/blurb.ts";
import { isCodePath, pictureTypeOf, type Project } from "../formats/project/files.ts";

const HIDDEN_PATH = /(^|\/)\./;

/**
 * What leaves the computer when a game is published: its code, its pictures and the opening of its
 * README. Tests, hidden files such as `.env`, and all other files stay behind.
 */
export function gameIn(project: Project): Project {
  const { name } = project;
  const needed = Object.entries(project.files).filter(([path]) =>
    !HIDDEN_PATH.test(path) && (isCodePath(path) ? !isTestFile(path) : pictureTypeOf(path))
  );
  const readme = readmeWith({ name, files: {} }, blurbOf(project));
  return { name, files: { ...Object.fromEntries(needed), [README]: readme } };
}

/** Tells the author exactly what is sent, and what is not. */
export function whatIsSent(project: Project): string {
  const sent = Object.keys(gameIn(project).files).filter((path) => path !== README).sort();
  const unsent = Object.keys(project.files).sort()
    .filter((path) => path !== README && !sent.includes(path));
  const list = `Sent: ${["the title and instructions", ...sent].join(", ")}.`;
  return unsent.length === 0 ? list : `${list} Not sent: ${unsent.join(", ")}.`;
}
