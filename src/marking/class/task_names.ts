/** What a browser, a Mac or Canvas adds to the name of another copy. Canvas's eighth gets a UUID. */
const COPY_MARK =
  /(?: ?\((\d+)\)|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-(\d)| (\d))(?=(\.hand-in|\.test|\.ts)?(\.\w+)?$)/;

/** What is being marked. */
export interface Gathering {
  /** The IDs that a file can be named after. */
  readonly ids: readonly string[];
  /** An assignment is being marked, so any folder of code is a project. */
  readonly wantsProjects?: boolean;
  /** The code that the exercise starts with, if one exercise is being marked. */
  readonly starter?: string;
}

export function withoutCopyMark(path: string): string {
  return path.replace(COPY_MARK, "");
}

/** 0 for the first file of a name, and larger for each later copy. */
export function copyNumberOf(path: string): number {
  return Number(COPY_MARK.exec(path)?.slice(1, 4).find(Boolean) ?? 0);
}

/** The ID of the task that a file is named after, as one that is downloaded from an exercise is. */
export function taskNamedBy(path: string, { ids }: Gathering): string | undefined {
  const stems = [path, withoutCopyMark(path)]
    .map((it) => it.replace(/^.*\//, "").replace(/(\.ts|\.txt|\.zip)+$/i, "").toLowerCase());
  return stems.map((stem) => ids.find((id) => id.toLowerCase() === stem)).find(Boolean);
}
