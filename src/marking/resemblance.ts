// Finds projects that are nearly copies. That is for the teacher to judge, and changes no mark.
import { isTestFile } from "../compiler/code.ts";
import type { ProjectFiles } from "../formats/project/files.ts";
import { sourcesOf } from "../formats/project/texts.ts";
import { answerIn, type Submission } from "./class/submission.ts";
import type { Task } from "./task.ts";

/** Code is compared in phrases of this many tokens. Shorter ones are in everybody's code. */
const PHRASE_TOKENS = 14;
/** A project with fewer phrases of its own has too little in it to tell. */
const LEAST_PHRASES = 150;
const NEARLY_A_COPY = 0.7;
const PERCENT = 100;
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|^import\b[^;]*;/gm;
const TOKEN = /"[^"\n]*"|'[^'\n]*'|`[^`]*`|[\p{L}\p{N}_$]+|[^\s;,]/gu;
/** Every other word is a name or a value, and changing those does not hide a copy. */
const KEYWORDS = new Set(
  ("abstract class const else extends for get if instanceof let new of override private " +
    "protected return static super switch this while").split(" "),
);

type Sources = Readonly<Record<string, string>>;

/** One of a student's files, and the file that is most like it. */
export interface FilePair {
  readonly path: string;
  readonly code: string;
  readonly otherPath: string;
  readonly otherCode: string;
}

export interface Resemblance {
  readonly submission: Submission;
  readonly words: string;
  /** The most alike first. */
  readonly pairs: readonly FilePair[];
}

interface Author {
  readonly name: string;
  readonly sources: Sources;
  readonly phrases: ReadonlySet<string>;
  readonly submission?: Submission;
}

/** For each project, the one that it is most like, if it is nearly a copy. `ours` is our source. */
export function resemblancesAmong(
  submissions: readonly Submission[],
  tasks: readonly Pick<Task, "id" | "starter">[],
  ours: Sources,
): Resemblance[] {
  return tasks.flatMap(({ id, starter }) => {
    if (starter === undefined) return [];
    const given = phrasesIn(codeOf(starter));
    const authorOf = (name: string, files: ProjectFiles, submission?: Submission): Author => {
      const sources = codeOf(files);
      return { name, sources, phrases: phrasesIn(sources).difference(given), submission };
    };
    const students = submissions.flatMap((it) => {
      const answer = answerIn(it, id, tasks.length === 1) ?? {};
      const files = typeof answer === "string" ? { "main.ts": answer } : answer;
      return authorOf(`the project of ${it.student}`, files, it);
    });
    const everyone = [authorOf("Heirloom's public source", ours), ...students];
    return students.flatMap((it) => closestTo(it, everyone) ?? []);
  });
}

function closestTo(author: Author, everyone: readonly Author[]): Resemblance | undefined {
  const { phrases, submission, sources } = author;
  if (phrases.size < LEAST_PHRASES) return undefined;
  const others = everyone.filter((it) => it !== author);
  const [other, count] = mostAlike(phrases, others, (it) => it.phrases);
  if (count / phrases.size < NEARLY_A_COPY) return undefined;
  const theirs = Object.entries(other.sources)
    .map(([path, code]) => ({ path, code, phrases: phrasesIn({ code }) }));
  const pairs = Object.entries(sources).map(([path, code]) => {
    const [file, shared] = mostAlike(phrasesIn({ code }), theirs, (it) => it.phrases);
    return { path, code, otherPath: file.path, otherCode: file.code, shared };
  });
  const percent = Math.round(PERCENT * count / phrases.size);
  return {
    submission: submission!,
    words: `Apart from names and comments, ${percent}% of the project of ${submission!.student} ` +
      `is also in ${other.name}.`,
    pairs: pairs.filter(({ shared }) => shared > 0).sort((a, b) => b.shared - a.shared),
  };
}

function mostAlike<Other>(
  phrases: ReadonlySet<string>,
  others: readonly Other[],
  phrasesOf: (other: Other) => ReadonlySet<string>,
): [Other, shared: number] {
  return others.map((it): [Other, number] => [it, phrases.intersection(phrasesOf(it)).size])
    .reduce((best, next) => next[1] > best[1] ? next : best);
}

function codeOf(files: ProjectFiles): Sources {
  return Object.fromEntries(Object.entries(sourcesOf(files)).filter(([path]) => !isTestFile(path)));
}

function phrasesIn(sources: Sources): Set<string> {
  return new Set(
    Object.values(sources).flatMap((code) => {
      const tokens = (code.replace(NOT_CODE, "").match(TOKEN) ?? [])
        .map((it) => KEYWORDS.has(it) || /^[^\p{L}\p{N}_$]$/u.test(it) ? it : "_");
      return tokens.slice(PHRASE_TOKENS - 1)
        .map((_, at) => tokens.slice(at, at + PHRASE_TOKENS).join(" "));
    }),
  );
}
