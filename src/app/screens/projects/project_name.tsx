import type { JSX } from "preact";
import { MAX_NAME_CHARACTERS } from "../../../formats/project/limits.ts";
import type { OpenProject } from "./store/open_project.ts";
import { StoredProject } from "./store/stored_project.ts";

/** A project's name, which can be changed in place if this browser keeps the project. */
export function ProjectName({ project }: { project: OpenProject }): JSX.Element {
  const { name } = project;
  if (!(project instanceof StoredProject)) return <h1 class="project-name">{name}</h1>;
  return (
    <>
      <h1 class="unseen">{name}</h1>
      <input
        key={name}
        class="project-name"
        aria-label="The project's name"
        defaultValue={name}
        maxLength={MAX_NAME_CHARACTERS}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={({ currentTarget: box }) =>
          project.describe({ name: box.value = box.value.trim() || name })}
      />
    </>
  );
}
