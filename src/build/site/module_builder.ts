import { basename } from "node:path";
import type { Compiler, Textbook } from "../../compiler/compiler.ts";
import type { Assignment } from "../../course/assignment.ts";
import { Hierarchy } from "../../xray/hierarchy.ts";
import { bundleObserver } from "../course/process_marker.ts";
import { type ExerciseReading, ownExercises, teacherExercises } from "../course/site_exercises.ts";
import { ownAssignments, teacherAssignments } from "../course/site_assignments.ts";
import { bundleText, squeeze } from "../bundling/bundle.ts";
import { type LessonReading, readLessonFolder } from "../course/lesson_files.ts";
import { OWN_LESSONS } from "../course/lesson_folder.ts";
import { passedOverIn } from "../course/passed_over.ts";
import { type Contents, keepingOnly, lessonsNamed } from "../../authoring/selection.ts";
import { ownGlossary } from "../course/surroundings.ts";
import { readLibrary } from "../bundling/library.ts";
import { readTemplates } from "../projects/templates.ts";
import { type BuiltModules, LINKING_LATE } from "../bundling/plugins.ts";
import { listFiles, readProjectFile } from "../bundling/project_files.ts";
import { bundleRehearsal, rehearseInAProcess } from "../course/teacher_lessons.ts";
import { compilerScript } from "../bundling/compiler_script.ts";
import { openCompiler, readTextbook } from "../bundling/textbook.ts";
import { forStudents, forTeacher } from "../../authoring/audience.ts";
import { kindOf } from "../../authoring/course_files.ts";
import { assembleGamePage } from "./assemble.ts";
import { readManual } from "./manual.ts";

/** What a teacher's folder adds. */
export interface Course extends LessonReading, ExerciseReading {
  readonly assignments: readonly Assignment[];
}

/** A mistake can quote a note, a solution or a hidden check, so students only hear that there is one. */
const SOME_MISTAKE = "Some of your teacher's files have mistakes. Their terminal lists them.";

export const NO_LESSONS: Course = {
  assignments: [],
  lessons: [],
  exercises: [],
  mistakes: [],
  warnings: [],
};

export interface SiteOptions {
  /** A teacher's own solutions never reach students. This keeps ours out too. */
  readonly withholdsSolutions?: boolean;
  /** Only the teacher's own copy has the notes and solutions from their folder. */
  readonly isForTeacher?: boolean;
  /** For the teacher's own copy, whose marking page uses them. */
  readonly holdsHiddenChecks?: boolean;
  /** The lessons to hold, as in `1-4,mine`. Left out: all of them. */
  readonly only?: string;
}

/** All that the build works out before it bundles: made once, however often lessons are saved. */
export class ModuleBuilder {
  private readonly compiler: Compiler = openCompiler();
  private readonly textbook: Textbook = readTextbook();
  private readonly hierarchy = new Hierarchy(this.textbook.index);
  private readonly own = readLessonFolder(OWN_LESSONS, this.compiler, this.hierarchy);
  private readonly ownExercises = ownExercises(this.compiler);
  private readonly assignmentMistakes: string[] = [];
  private readonly ownAssignments = ownAssignments(this.compiler, this.assignmentMistakes);
  private fixedModules: BuiltModules | undefined;

  constructor(private readonly options: SiteOptions = {}) {}

  /** Mistakes in the lessons that come with Heirloom. The tests rehearse those. */
  get ownMistakes(): readonly string[] {
    return [...this.own.mistakes, ...this.ownExercises.mistakes, ...this.assignmentMistakes];
  }

  /** Reads, compiles and rehearses a teacher's folder. */
  async readTeacherLessons(folder: string): Promise<Course> {
    const taken = this.own.lessons.map(({ slug }) => slug);
    const { lessons, mistakes, warnings: doubts } = readLessonFolder(
      folder,
      this.compiler,
      this.hierarchy,
      taken,
    );
    const wrongClaims: string[] = [];
    for (const lesson of lessons) {
      wrongClaims.push(...await rehearseInAProcess(lesson, this.compiler, this.textbook));
    }
    const known = {
      exercises: this.ownExercises.exercises.map(({ id }) => id),
      lessons: [...taken, ...lessons.map(({ slug }) => slug)],
    };
    const added = await teacherExercises(folder, known, this.compiler, this.textbook.script);
    const all = [...mistakes, ...wrongClaims, ...added.mistakes];
    const warnings = [...passedOverIn(folder), ...doubts, ...added.warnings];
    const assignments = await teacherAssignments(
      folder,
      this.compiler,
      this.textbook.script,
      all,
      warnings,
    );
    return { ...added, lessons, assignments, mistakes: all, warnings };
  }

  /** What the `built:` imports stand for. `edition` is set while a folder is being watched. */
  async modules(
    course: Course = NO_LESSONS,
    edition?: string,
    options: SiteOptions = this.options,
  ): Promise<BuiltModules> {
    const { isForTeacher } = options;
    const added = isForTeacher ? forTeacher(course) : forStudents(course);
    const mistakes = isForTeacher || added.mistakes.length === 0 ? added.mistakes : [SOME_MISTAKE];
    const { lessons, exercises, assignments, glossary } = this.contentsWith(added, options);
    this.fixedModules ??= await this.makeFixedModules();
    // A published site should not say where on the teacher's disk its lessons were.
    const isWatched = edition !== undefined;
    return {
      ...this.fixedModules,
      exercises: { EXERCISES: exercises, ASSIGNMENTS: assignments },
      lessons: {
        LESSONS: lessons.map((lesson) => ({ ...lesson, file: basename(lesson.file) })),
        GLOSSARY: glossary,
        MISTAKES: [...this.ownMistakes, ...mistakes],
        WARNINGS: isWatched && isForTeacher ? added.warnings : [],
        EDITION: edition,
      },
    };
  }

  /** The page that plays a published game, and the script of the engine in that page. */
  async player(): Promise<{ page: string; engine: string }> {
    const playing = await this.makePlayingModules();
    const engine = `${playing.traced.TRACED_SCRIPT}${playing.engine.ENGINE_SCRIPT}`;
    return { page: await assembleGamePage(playing), engine };
  }

  private contentsWith(added: Course, options: SiteOptions): Contents {
    const { only, withholdsSolutions, holdsHiddenChecks } = options;
    const addedLessons = added.lessons.map(asTeachers);
    const all = {
      lessons: [...this.own.lessons, ...addedLessons],
      exercises: [...this.ownExercises.exercises, ...added.exercises.map(asTeachers)]
        .map((exercise) => withholdsSolutions ? { ...exercise, solution: undefined } : exercise)
        .map((exercise) => holdsHiddenChecks ? exercise : { ...exercise, graded: undefined }),
      assignments: [...this.ownAssignments, ...added.assignments.map(asTeachers)],
      glossary: ownGlossary(),
    };
    if (only === undefined) return all;
    return keepingOnly(lessonsNamed(only, this.own.lessons, addedLessons), all);
  }

  private async makeFixedModules(): Promise<BuiltModules> {
    const playing = await this.makePlayingModules();
    return {
      ...playing,
      compiler: { COMPILER_SCRIPT: await compilerScript() },
      manual: { MANUAL: readManual() },
      material: { MATERIAL: this.materialToCopy() },
      rehearsal: { REHEARSAL_SCRIPT: await bundleRehearsal() },
      library: { LIBRARY: readLibrary() },
      observer: {
        MODULES_SCRIPT: this.textbook.script,
        OBSERVER_SCRIPT: await bundleObserver(),
      },
      game_page: { GAME_PAGE: await assembleGamePage(playing) },
      templates: { TEMPLATES: await readTemplates() },
    };
  }

  /** Our own Markdown, for a teacher to start from. It has solutions and every lesson in it. */
  private materialToCopy(): Record<string, string> {
    const { withholdsSolutions, only } = this.options;
    const paths = withholdsSolutions || only !== undefined
      ? []
      : listFiles("lessons", ".md").filter(kindOf);
    return Object.fromEntries(paths.map((path) => [path, readProjectFile("lessons", path)]));
  }

  /** Those that a world needs in order to be played. */
  private async makePlayingModules(): Promise<BuiltModules> {
    const { index, script } = this.textbook;
    const engine = await bundleText({
      entryPoints: ["src/runs/worker.ts"],
      plugins: [LINKING_LATE],
    });
    const late = await bundleText({ entryPoints: ["src/sandbox/late.ts"], globalName: "LATE" });
    return {
      art: { ART: drawingsIn("assets/art") },
      engine: { ENGINE_SCRIPT: engine },
      gallery: {
        GALLERY: drawingsIn("assets/gallery"),
        BACKGROUNDS: drawingsIn("assets/backgrounds"),
      },
      traced: { TRACED_SCRIPT: late + await squeeze(`const TRACED_MODULES = ${script};`) },
      index: { SOURCE_INDEX: index },
    };
  }
}

function asTeachers<Made>(made: Made): Made {
  return { ...made, isTeachers: true };
}

/** The SVG files of a folder, by name. */
function drawingsIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    listFiles(folder, ".svg").map((
      path,
    ) => [basename(path, ".svg"), readProjectFile(folder, path)]),
  );
}
