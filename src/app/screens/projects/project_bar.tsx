import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_CHARACTERS } from "../../../formats/project/limits.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { complain } from "../../shell/notices.tsx";
import { PublishDialog } from "./publish_dialog.tsx";
import { startProject } from "./start_project.ts";
import type { OpenProject } from "./store/open_project.ts";
import { StoredProject } from "./store/stored_project.ts";
import { downloadZip } from "./transfer.ts";
import { VersionsDialog } from "./versions_dialog.tsx";

interface ProjectBarProps {
  readonly project: OpenProject;
  readonly showsFiles: boolean;
  readonly onToggleFiles: () => void;
}

/** A project's name, and what can be done with the whole of it. */
export function ProjectBar({ project, showsFiles, onToggleFiles }: ProjectBarProps): JSX.Element {
  const [showsVersions, setShowsVersions] = useState(false);
  const [isPublishing, setIsPublishing] = useState(false);
  const { name } = project;
  const stored = project instanceof StoredProject ? project : undefined;
  const copy = (): void =>
    void startProject({ name: stored ? `${name} (copy)` : name, files: project.files })
      .catch(complain);
  return (
    <header class="row project-bar">
      <button type="button" aria-pressed={showsFiles} onClick={onToggleFiles}>
        <Icon name="folder" />Files
      </button>
      <h1 class={stored ? "unseen" : "grow"}>{name}</h1>
      {stored && (
        <input
          key={name}
          class="grow"
          aria-label="The project's name"
          defaultValue={name}
          maxLength={MAX_NAME_CHARACTERS}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          onBlur={({ currentTarget: box }) =>
            stored.describe({ name: box.value = box.value.trim() || name })}
        />
      )}
      {stored && (
        <IconButton
          icon="clock"
          label="Earlier versions"
          onClick={() => setShowsVersions(true)}
        />
      )}
      <IconButton icon="copy" label="Make a copy in this browser" onClick={copy} />
      <IconButton
        icon="download"
        label="Download as a zip"
        onClick={() => downloadZip(project).catch(complain)}
      />
      <button type="button" onClick={() => setIsPublishing(true)}>Publish</button>
      {isPublishing && <PublishDialog project={project} onClose={() => setIsPublishing(false)} />}
      {stored && showsVersions && (
        <VersionsDialog
          project={stored}
          onClose={() => setShowsVersions(false)}
        />
      )}
    </header>
  );
}
