import type { JSX } from "preact";
import { InputError } from "../../../core/input_error.ts";
import { unpackProject } from "../../../formats/project/project_link.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { compileOrRefuse } from "../projects/compile_or_refuse.ts";
import { startProject } from "../projects/start_project.ts";
import { LinkedProject } from "../projects/store/linked_project.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain } from "../../shell/notices.tsx";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, type ScreenProps } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { playableOf } from "../../editor/panels/playable.ts";
import { PlayView } from "./play_view.tsx";

/** `#/play?game=…&world=…` plays the project in the link, and `#/play/inside?game=…` shows its code. */
export function Screen({ route: { parts, query } }: ScreenProps): JSX.Element {
  const [packed, isInside] = [query.get("game") ?? "", parts[1] === "inside"];
  const world = query.get("world") ?? undefined;
  const page = useLoaded(
    () => pageFor(packed, world, isInside).catch(problemPage),
    `${isInside} ${world} ${packed}`,
  );
  return page ?? <p class="page faint" role="status">Getting the game ready…</p>;
}

async function pageFor(
  packed: string,
  world: string | undefined,
  isInside: boolean,
): Promise<JSX.Element> {
  const project = new LinkedProject(await unpackProject(packed));
  const copyButton = (
    <button type="button" onClick={() => startProject(project).catch(complain)}>
      <Icon name="copy" />Make my own copy
    </button>
  );
  if (isInside) {
    const { ProjectView } = await import("../projects/project_view.tsx");
    return (
      <ProjectView project={project}>
        <p class="row visiting">
          <span class="grow">This project came in a link. To change it, make a copy.</span>
          {copyButton}
          <a class="button" href={linkTo("play", { game: packed, world })}>Back to the game</a>
        </p>
      </ProjectView>
    );
  }
  const compiled = await compileOrRefuse(project.source);
  return (
    <PlayView game={playableOf(project, compiled, TEXTBOOK, world)}>
      <a class="button" href={linkTo("play/inside", { game: packed, world })}>
        <Icon name="xray" />Look inside
      </a>
      {copyButton}
    </PlayView>
  );
}

function problemPage(error: unknown): JSX.Element {
  if (!(error instanceof InputError)) throw error;
  return <Problem title="This game cannot be played" back="projects">{error.message}</Problem>;
}
