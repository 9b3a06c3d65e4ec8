import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Assignment } from "../../../course/assignment.ts";
import { AssignmentTask } from "../../../marking/assignment_task.ts";
import { ProjectView } from "../projects/project_view.tsx";
import { StoredProject } from "../projects/store/stored_project.ts";
import { UnreadableProject } from "../projects/store/unreadable_project.tsx";
import { workOnShow } from "../../live/student/work_on_show.ts";
import { TermDialog } from "../../prose/term_dialog.tsx";
import { Problem } from "../../shell/problem.tsx";
import { store } from "../../storage/browser_store.ts";
import { marker } from "../workshop/exercises/page_marker.ts";
import { Brief } from "./brief.tsx";
import { workOn } from "./project_work.ts";
import { StageScenes } from "./stage_scenes.tsx";

interface AssignmentPageProps {
  readonly assignment: Assignment;
  readonly stage: number;
  readonly firstFile?: string;
}

/** A stage's brief, beside the student's project. The project has the assignment's ID. */
export function AssignmentPage(
  { assignment, stage, firstFile }: AssignmentPageProps,
): JSX.Element | null {
  const { id, title, starter } = assignment;
  const [project, task] = useMemo(
    () => [new StoredProject(id), new AssignmentTask(assignment, marker)] as const,
    [],
  );
  const [isOpen, setIsOpen] = useState(false);
  const era = useRef(store.era);
  useLayoutEffect(() => {
    if (!project.isWhole) return;
    if (project.exists) project.describe({ opened: Date.now(), isDeleted: undefined });
    else StoredProject.create({ name: title, files: starter }, store, id);
    setIsOpen(true);
  }, []);
  useLayoutEffect(() => {
    workOnShow.value = isOpen ? workOn(assignment, project) : undefined;
    return () => void (workOnShow.value = undefined);
  }, [isOpen]);
  if (!project.isWhole) return <UnreadableProject />;
  if (!isOpen) return null;
  if (!project.exists || store.era !== era.current) {
    return (
      <Problem title="This project has been cleared" back="assignments">
        Open the assignment again to start afresh.
      </Problem>
    );
  }
  return (
    <>
      <ProjectView
        {...{ project, firstFile }}
        guide={{
          aside: (take, buffers) => (
            <Brief {...{ assignment, stage, project, task, take, buffers }} />
          ),
          scene: (take) => (
            <StageScenes
              key={stage}
              {...{ assignment, stage, take }}
              pictures={project.pictures}
              caption="Yours"
            />
          ),
        }}
      />
      <TermDialog />
    </>
  );
}
