import { PROFILE_FORMAT } from "../lawn/profile.ts";
import { addressOfSave, GAME_LIST_FORMAT, saveFormat } from "../lawn/saves.ts";
import { CLASS_PREFIX, classFormat } from "../../live/teacher/stored_classes.ts";
import { PROGRESS_FORMAT } from "../../progress/lesson_progress.ts";
import { PRACTICE_FORMAT } from "../../progress/practice_progress.ts";
import { GRADING_FORMAT } from "../marking/grading.ts";
import { MARKING_FORMAT } from "../marking/marking_pile.ts";
import { VERDICTS_FORMAT } from "../marking/verdicts.ts";
import { projectEntryAt } from "../projects/store/entries.ts";
import { StoredProject } from "../projects/store/stored_project.ts";
import { DESIGNS, DRAFTS } from "../shadowlife/saved_work.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { HISTORY_FORMAT } from "../../storage/history.ts";
import { TEACHER_TOOLS_FORMAT } from "../../storage/teacher_tools.ts";
import { THEME_FORMAT } from "../../storage/theme.ts";
import { CODE_PREFIX, draftFormat } from "../workshop/draft.ts";
import { ATTEMPTS_FORMAT } from "../workshop/exercises/attempts.ts";
import { STUDENT_FORMAT } from "../workshop/exercises/standing.ts";
import { EDITOR_SETTINGS_FORMAT } from "../../editor/settings.ts";
import { HIDDEN_FORMAT } from "../../xray/hidden_members.ts";

const FORMATS: readonly EntryFormat<unknown>[] = [
  ATTEMPTS_FORMAT,
  DESIGNS,
  DRAFTS,
  EDITOR_SETTINGS_FORMAT,
  GAME_LIST_FORMAT,
  GRADING_FORMAT,
  HIDDEN_FORMAT,
  HISTORY_FORMAT,
  MARKING_FORMAT,
  VERDICTS_FORMAT,
  PRACTICE_FORMAT,
  PROFILE_FORMAT,
  PROGRESS_FORMAT,
  STUDENT_FORMAT,
  TEACHER_TOOLS_FORMAT,
  THEME_FORMAT,
];

/** The format of the entry with that name. One that has none is from a newer release. */
export function formatOf(name: string): EntryFormat<unknown> | undefined {
  if (name.startsWith(CODE_PREFIX)) return draftFormat(name.slice(CODE_PREFIX.length));
  if (name.startsWith(CLASS_PREFIX)) return classFormat(name);
  const part = projectEntryAt(name);
  if (part) {
    const stored = new StoredProject(part.id);
    const project = `${stored.isCourse ? "Course" : "Project"} “${stored.name}”`;
    const { format } = part;
    return { ...format, title: format.isPart ? `${project}: ${format.title}` : project };
  }
  const address = addressOfSave(name);
  return address ? saveFormat(address) : FORMATS.find((format) => format.name === name);
}
