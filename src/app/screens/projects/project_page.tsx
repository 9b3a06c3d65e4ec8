import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Problem } from "../../shell/problem.tsx";
import { ProjectView } from "./project_view.tsx";
import { ServedProject } from "./store/served_project.ts";
import type { StoredProject } from "./store/stored_project.ts";

interface ProjectPageProps {
  readonly project: StoredProject | ServedProject;
  readonly firstFile?: string;
}

/** One project on a page of its own, with word of anything that is amiss with it. */
export function ProjectPage({ project, firstFile }: ProjectPageProps): JSX.Element {
  return project instanceof ServedProject
    ? <ServedPage {...{ project, firstFile }} />
    : <StoredPage {...{ project, firstFile }} />;
}

function StoredPage(props: ProjectPageProps & { project: StoredProject }): JSX.Element {
  const { project } = props;
  useEffect(() => void (project.exists && project.describe({ opened: Date.now() })), []);
  if (!project.exists) {
    return (
      <Problem title="This project is not in this browser" back="projects">
        A project stays where it was made. To bring one here, download its zip there and open it.
      </Problem>
    );
  }
  return (
    <ProjectView {...props}>
      {project.heading.isDeleted && (
        <p class="row visiting">
          <span class="grow">This project has been deleted.</span>
          <button type="button" onClick={() => project.describe({ isDeleted: undefined })}>
            Restore it
          </button>
        </p>
      )}
    </ProjectView>
  );
}

function ServedPage(props: ProjectPageProps & { project: ServedProject }): JSX.Element {
  const { project } = props;
  useEffect(() => project.follow(), []);
  return (
    <ProjectView {...props}>
      <p class={project.error ? "warning" : "visiting"} role="status">
        {project.error ?? "This is a folder on your disk. Edit it there: every save runs it again."}
      </p>
    </ProjectView>
  );
}
