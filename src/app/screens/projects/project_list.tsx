import { TEMPLATES } from "built:templates";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FoundFile } from "../../../formats/project/folder.ts";
import type { Template } from "../../../formats/project/packed.ts";
import { Icon } from "../../shell/icon.tsx";
import { NameDialog } from "../../shell/name_dialog.tsx";
import { complain } from "../../shell/notices.tsx";
import { useDrop } from "../../shell/use_file_drop.ts";
import { store } from "../../storage/browser_store.ts";
import { DeletedProjects, ProjectRows } from "./project_rows.tsx";
import { startFromTemplate, startProject } from "./start_project.ts";
import { StoredProject } from "./store/stored_project.ts";
import { TemplatePicture } from "./template_picture.tsx";
import { chooseFiles, filesIn, projectIn } from "./transfer.ts";

/** The projects in this browser, and the ways to a new one. It opens on the `wanted` template. */
export function ProjectList({ wanted }: { wanted: string | null }): JSX.Element {
  const all = useMemo(() => StoredProject.all().filter(({ isCourse }) => !isCourse), [store.names]);
  const [template, setTemplate] = useState<Template | undefined>(
    TEMPLATES.find(({ name }) => name === wanted),
  );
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
      <ProjectRows projects={all} label="Your projects" />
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
      <DeletedProjects projects={all} label="Deleted projects" />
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
