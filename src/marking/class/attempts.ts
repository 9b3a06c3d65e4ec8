import { ownerOf } from "./course_sites.ts";
import type { Piece } from "./pieces.ts";
import { type Submission, withNotes } from "./submission.ts";

/** What a browser, a Mac or Canvas adds to the name of a second copy. */
const COPY_MARK = /(?: ?\((\d+)\)|-(\d)| (\d))(?=(\.hand-in)?(\.\w+)?$)/;
const LOOKS_LIKE_CODE = /\b(class|function|const) +[\w$]+.*[{=]/s;

/** A piece of one student's, and what it holds. */
export interface Attempt {
  readonly piece: Piece;
  readonly read: Submission;
}

/** The ID of the task that a file is named after, as one that is downloaded from an exercise is. */
export function taskNamedBy(path: string, ids: readonly string[]): string | undefined {
  const stem = path.replace(/^.*\//, "").replace(/(\.ts|\.txt)+$/, "");
  return ids.find((id) => id === stem || id === stem.replace(COPY_MARK, ""));
}

/** One student's pieces as one submission. Where two answer the same task, the later counts. */
export function joinAttempts(attempts: readonly Attempt[], ids: readonly string[]): Submission {
  const sorted = withoutTwins(attempts.toSorted(earlierFirst));
  const best = Math.max(...sorted.map(worthOf));
  const rivals = Map.groupBy(
    sorted.filter((it) => worthOf(it) === best),
    ({ piece, read }) => read.source === undefined ? undefined : taskNamedBy(piece.path, ids),
  );
  let joined: Submission = rivals.get(undefined)?.at(-1)?.read ??
    { ...sorted.at(-1)!.read, source: undefined, problem: undefined };
  const notes: string[] = [];
  for (const [id, tries] of rivals) {
    const { piece, read } = tries.at(-1)!;
    if (id !== undefined) {
      const { work, fileOf } = joined;
      joined = {
        ...joined,
        work: { ...work, [id]: read.source! },
        fileOf: { ...fileOf, [id]: read.file },
      };
    }
    if (tries.length === 1) continue;
    const [count, last] = tries.length === 2 ? ["two", "later"] : [tries.length, "latest"];
    notes.push(`There were ${count} files. The ${last}, “${piece.path}”, counts.`);
  }
  for (const { piece, read } of sorted.filter((it) => worthOf(it) < best)) {
    notes.push(`“${piece.path}” was not marked. ${read.problem ?? "It is not code."}`);
  }
  return withNotes(joined, ...notes.sort());
}

/** Code counts before a covering note, and that before a file which cannot be read. */
function worthOf({ piece, read: { source, problem } }: Attempt): number {
  const isProse = typeof source === "string" && !piece.path.endsWith(".ts") &&
    !LOOKS_LIKE_CODE.test(source);
  return Number(problem === undefined) + Number(problem === undefined && !isProse);
}

function earlierFirst(a: Attempt, b: Attempt): number {
  const [first, second] = [a, b].map(({ piece: { path, files: [{ file, time = 0 }] } }) => [
    ownerOf(file)?.upload ?? 0,
    Number(COPY_MARK.exec(path)?.slice(1).find(Boolean) ?? 0),
    time,
  ]);
  return first.map((rank, at) => rank - second[at]).find((gap) => gap !== 0) ??
    a.piece.path.localeCompare(b.piece.path, "en", { numeric: true });
}

/** A class's zip that is given twice holds no second attempts. */
function withoutTwins(attempts: readonly Attempt[]): Attempt[] {
  if (attempts.length === 1) return [...attempts];
  const contentOf = ({ piece, read }: Attempt): string =>
    JSON.stringify([piece.path, { ...read, file: "", student: "" }]);
  return [...new Map(attempts.map((it) => [contentOf(it), it])).values()];
}
