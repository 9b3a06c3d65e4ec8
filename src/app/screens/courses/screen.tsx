import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { entriesOf, passedOverAmong } from "../../../authoring/passed_over.ts";
import type { Project } from "../../../formats/project/files.ts";
import { A_COURSE, type FoundFile } from "../../../formats/project/folder.ts";
import { Icon } from "../../shell/icon.tsx";
import { NameDialog } from "../../shell/name_dialog.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, navigate, type ScreenProps } from "../../shell/route.ts";
import { useDrop } from "../../shell/use_file_drop.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { loadLargeEntries, store } from "../../storage/browser_store.ts";
import { DeletedProjects, ProjectRows } from "../projects/project_rows.tsx";
import { StoredProject } from "../projects/store/stored_project.ts";
import { UnreadableProject } from "../projects/store/unreadable_project.tsx";
import { chooseFiles, filesIn, projectIn } from "../projects/transfer.ts";
import { NEW_FILES } from "./templates.ts";

/** More would not fit in a notice. */
const MOST_WARNINGS = 3;

/** `#/courses`, and `#/courses/ID`: a teacher's own material. */
export function Screen({ route: { parts: [, id] } }: ScreenProps): JSX.Element {
  return <>{useLoaded(() => pageFor(id), id)}</>;
}

async function pageFor(id: string | undefined): Promise<JSX.Element> {
  await loadLargeEntries();
  if (id === undefined) return <CourseList />;
  const course = new StoredProject(id);
  if (!course.isWhole) return <UnreadableProject />;
  if (!course.exists) {
    return (
      <Problem title="This course is not in this browser" back="courses">
        A course stays where it was made. To bring one here, download its zip there and open it.
      </Problem>
    );
  }
  const { CourseView } = await import("./course_view.tsx");
  return <CourseView key={id} course={course} />;
}

function startCourse(course: Project): void {
  navigate(linkTo(`courses/${StoredProject.createCourse(course).id}`));
  const passedOver = passedOverAmong(entriesOf(course.files));
  if (passedOver.length > 0) notify(passedOver.slice(0, MOST_WARNINGS).join(" "));
}

function CourseList(): JSX.Element {
  const all = useMemo(() => StoredProject.all().filter(({ isCourse }) => isCourse), [store.names]);
  const [isNaming, setIsNaming] = useState(false);
  const open = (found: Promise<FoundFile[]>): void =>
    void found.then((files) => projectIn(files, A_COURSE)).then(startCourse).catch(complain);
  useDrop((event) => open(filesIn(event)));
  return (
    <div class="page projects courses">
      <div class="row">
        <h1 class="grow">Courses</h1>
        <button type="button" class="primary" onClick={() => setIsNaming(true)}>
          <Icon name="plus" />New course
        </button>
        <button type="button" onClick={() => open(chooseFiles({ accept: ".zip,.md" }))}>
          <Icon name="open" />Open a zip
        </button>
        <button type="button" onClick={() => open(chooseFiles({ webkitdirectory: true }))}>
          <Icon name="folder" />Open a folder
        </button>
      </div>
      <p class="faint">
        Write your own lessons, exercises and assignments, and hand them out as one file. You can
        also make a course only to choose which of Heirloom's lessons your class gets.
      </p>
      <ProjectRows projects={all} label="Your courses" />
      <DeletedProjects projects={all} label="Deleted courses" />
      {isNaming && (
        <NameDialog
          title="A new course"
          label="Its name"
          initial="My course"
          action="Create"
          onSubmit={(name) =>
            startCourse({
              name: name || "My course",
              files: { "20-my-lesson.md": NEW_FILES.lesson("My lesson") },
            })}
          onClose={() => setIsNaming(false)}
        />
      )}
    </div>
  );
}
