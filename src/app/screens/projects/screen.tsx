import type { JSX } from "preact";
import { SERVED_FOLDER_ID } from "../../../formats/project/packed.ts";
import { Problem } from "../../shell/problem.tsx";
import type { ScreenProps } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { loadLargeEntries } from "../../storage/browser_store.ts";
import { ProjectList } from "./project_list.tsx";
import { ServedProject } from "./store/served_project.ts";
import { StoredProject } from "./store/stored_project.ts";
import { UnreadableProject } from "./store/unreadable_project.tsx";

/** `#/projects?new=TEMPLATE`, and `#/projects/ID?file=PATH`. */
export function Screen({ route: { parts: [, id], query } }: ScreenProps): JSX.Element {
  return <>{useLoaded(() => pageFor(id, query), id ?? query.get("new"))}</>;
}

async function pageFor(id: string | undefined, query: URLSearchParams): Promise<JSX.Element> {
  const [file, wanted] = [query.get("file") ?? undefined, query.get("new")];
  if (id === undefined) {
    return await loadLargeEntries().then(() => <ProjectList key={wanted} wanted={wanted} />);
  }
  const [{ ProjectPage }] = await Promise.all([import("./project_page.tsx"), loadLargeEntries()]);
  try {
    const project = id === SERVED_FOLDER_ID ? await ServedProject.open() : new StoredProject(id);
    if (project instanceof StoredProject && !project.isWhole) return <UnreadableProject />;
    return <ProjectPage key={id} project={project} firstFile={file} />;
  } catch (error) {
    return <Problem title="There is no folder" back="projects">{(error as Error).message}</Problem>;
  }
}
