import { TEMPLATES } from "built:templates";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FoundFile } from "../../../formats/project/folder.ts";
import type { Template } from "../../../formats/project/packed.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { NameDialog } from "../../shell/name_dialog.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { linkTo } from "../../shell/route.ts";
import { useDrop } from "../../shell/use_file_drop.ts";
import { store } from "../../storage/browser_store.ts";
import { startFromTemplate, startProject } from "./start_project.ts";
import { StoredProject } from "./store/stored_project.ts";
import { TemplatePicture } from "./template_picture.tsx";
import { chooseFiles, downloadZip, filesIn, projectIn } from "./transfer.ts";

const DATE_STYLE: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

/** The projects in this browser, and the ways to a new one. It opens on the `wanted` template. */
export function ProjectList({ wanted }: { wanted: string | null }): JSX.Element {
  const all = useMemo(() => StoredProject.all(), [store.names]);
  const [template, setTemplate] = useState<Template | undefined>(
    TEMPLATES.find(({ name }) => name === wanted),
  );
  const kept = all.filter(({ heading }) => !heading.isDeleted);
  const deleted = all.filter(({ heading }) => heading.isDeleted);
  const open = (found: Promise<FoundFile[]>): void =>
    void found.then(projectIn).then(startProject).catch(complain);
  useDrop((event) => open(filesIn(event)));
  return (
    <div class="page projects">
      <div class="row">
        <h1 class="grow">Projects</h1>
        <button type="button" onClick={() => open(chooseFiles({ accept: ".zip,.ts" }))}>
          <Icon name="open" />Open a zip
        </button>
        <button type="button" onClick={() => open(chooseFiles({ webkitdirectory: true }))}>
          <Icon name="folder" />Open a folder
        </button>
      </div>
      <p class="faint">
        Design, build and test classes of your own. A project is a folder: drop one here, or its
        zip.
      </p>
      {kept.length > 0 && (
        <ul class="card project-rows" aria-label="Your projects">
          {kept.map((project) => <ProjectRow key={project.id} project={project} />)}
        </ul>
      )}
      <h2>Start a new one</h2>
      <div class="templates">
        {TEMPLATES.map((it) => (
          <button
            key={it.name}
            type="button"
            class="card"
            onClick={() => setTemplate(it)}
          >
            <TemplatePicture name={it.name} />
            <b>{it.title}</b>
            <span class="faint">{it.summary}</span>
          </button>
        ))}
      </div>
      {deleted.length > 0 && (
        <details>
          <summary>Deleted projects</summary>
          <ul class="card project-rows">
            {deleted.map((project) => <DeletedRow key={project.id} project={project} />)}
          </ul>
        </details>
      )}
      {template && (
        <NameDialog
          title="A new project"
          label="Its name"
          initial={template === TEMPLATES[0] ? "My project" : template.title}
          action="Create"
          onSubmit={(name) => startFromTemplate(template, name || template.title)}
          onClose={() => setTemplate(undefined)}
        />
      )}
    </div>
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
      <a class="grow" href={linkTo(`projects/${id}`)}>{name}</a>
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
