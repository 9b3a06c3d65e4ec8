import { claimsToBeHandIn, handInFrom } from "../../../formats/hand_in.ts";
import { type Entries, readWorkFile, type WorkFile } from "../../../formats/work_file.ts";
import { PROGRESS_FORMAT } from "../../progress/lesson_progress.ts";
import { PRACTICE_FORMAT } from "../../progress/practice_progress.ts";
import { type EntryFormat, readEntry, writeEntry } from "../../storage/format.ts";
import type { Store } from "../../storage/store.ts";
import { GAME_LIST_FORMAT, saveFormat } from "../lawn/saves.ts";
import { fileFormat, headingFormat } from "../projects/store/entries.ts";
import { StoredProject } from "../projects/store/stored_project.ts";
import { draftFormat, EXERCISE_PREFIX } from "../workshop/draft.ts";
import { STUDENT_FORMAT } from "../workshop/exercises/standing.ts";

/** The work in an export, a downloaded copy or a hand-in. Anything else throws an `InputError`. */
export function workIn(text: string, store: Store): WorkFile {
  if (claimsToBeHandIn(text)) return { entries: entriesOfHandIn(text, store), history: {} };
  const { entries, history } = readWorkFile(text);
  return { entries: withGamesApart(entries), history };
}

/** Release 1 kept all its saved games in one list. Each must be compared with the game that is here. */
function withGamesApart(entries: Entries): Entries {
  const { [GAME_LIST_FORMAT.name]: list = "", ...others } = entries;
  const reading = readEntry(GAME_LIST_FORMAT, list);
  if ("error" in reading) return entries;
  const games = reading.value.map((game, age, { length }) =>
    entryOf(saveFormat({ level: game.level }), { game, time: length - age })
  );
  return { ...Object.fromEntries(games), ...others };
}

function entriesOfHandIn(text: string, store: Store): Entries {
  const { student, work, predictions = {}, projects = {}, practice } = handInFrom(text);
  const answers = Object.entries(work).map(([id, source]) =>
    entryOf(draftFormat(EXERCISE_PREFIX + id), source)
  );
  const progress = Object.entries(predictions).map((
    [slug, answers],
  ) => [slug, { seen: Object.keys(answers), answers }]);
  const projectEntries = Object.entries(projects).flatMap(([id, files]) => {
    // A hand-in does not name its projects.
    const present = new StoredProject(id, store);
    return [
      entryOf(headingFormat(id), { name: present.exists ? present.name : id, opened: 0 }),
      ...Object.entries(files).map(([path, content]) => entryOf(fileFormat(id, path), content)),
    ];
  });
  return Object.fromEntries([
    ...projectEntries,
    ...answers,
    ...practice ? [entryOf(PRACTICE_FORMAT, practice)] : [],
    entryOf(PROGRESS_FORMAT, Object.fromEntries(progress)),
    entryOf(STUDENT_FORMAT, student),
  ]);
}

function entryOf<T>(format: EntryFormat<T>, value: T): [string, string] {
  return [format.name, writeEntry(format, value)];
}
