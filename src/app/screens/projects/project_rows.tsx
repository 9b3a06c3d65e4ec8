import type { JSX } from "preact";
import { IconButton } from "../../shell/icon_button.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { linkTo } from "../../shell/route.ts";
import type { StoredProject } from "./store/stored_project.ts";
import { downloadZip } from "./transfer.ts";

const DATE_STYLE: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

interface ListProps {
  readonly projects: readonly StoredProject[];
  readonly label: string;
}

/** The projects or courses that are not deleted. */
export function ProjectRows({ projects, label }: ListProps): JSX.Element | null {
  const kept = projects.filter(({ heading }) => !heading.isDeleted);
  return kept.length === 0 ? null : (
    <ul class="card project-rows" aria-label={label}>
      {kept.map((project) => <ProjectRow key={project.id} project={project} />)}
    </ul>
  );
}

export function DeletedProjects({ projects, label }: ListProps): JSX.Element | null {
  const deleted = projects.filter(({ heading }) => heading.isDeleted);
  return deleted.length === 0 ? null : (
    <details>
      <summary>{label}</summary>
      <ul class="card project-rows">
        {deleted.map((project) => <DeletedRow key={project.id} project={project} />)}
      </ul>
    </details>
  );
}

function ProjectRow({ project }: { project: StoredProject }): JSX.Element {
  const { id, name, heading } = project;
  const remove = (): void => {
    project.describe({ isDeleted: true });
    notify(`“${name}” is deleted.`, { undo: () => project.describe({ isDeleted: undefined }) });
  };
  const copy = async (): Promise<void> => void await project.copy();
  return (
    <li class="row">
      <a class="grow" href={linkTo(`${project.isCourse ? "courses" : "projects"}/${id}`)}>{name}</a>
      {heading.opened > 0 && (
        <time class="faint">{new Date(heading.opened).toLocaleString(undefined, DATE_STYLE)}</time>
      )}
      <IconButton icon="copy" label={`Copy ${name}`} onClick={() => copy().catch(complain)} />
      <IconButton
        icon="download"
        label={`Download ${name} as a zip`}
        onClick={() => downloadZip(project).catch(complain)}
      />
      <IconButton icon="bin" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}

function DeletedRow({ project }: { project: StoredProject }): JSX.Element {
  const erase = (): void => {
    if (confirm(`Delete “${project.name}” for good? This cannot be undone.`)) project.erase();
  };
  return (
    <li class="row">
      <span class="grow">{project.name}</span>
      <button type="button" onClick={() => project.describe({ isDeleted: undefined })}>
        Restore
      </button>
      <button type="button" onClick={erase}>Delete for good</button>
    </li>
  );
}
