import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { workshopCode } from "../../../compiler/code.ts";
import type { WorldName } from "../../../library/recipes.ts";
import { copyLink } from "../../shell/files.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { complain } from "../../shell/notices.tsx";
import { linkTo, navigate } from "../../shell/route.ts";
import { WORLDS } from "../../world/catalogue/mod.ts";
import { CodeFiles } from "./code_files.tsx";
import { packCode } from "./code_links.ts";
import { SavedDraft } from "./draft.ts";
import { Editor } from "../../editor/editor.tsx";
import { adviser } from "../../code/page_adviser.ts";
import { useScratchPad } from "./scratch_pad.ts";
import { WorkshopTabs } from "./tabs.tsx";
import { ProjectRun } from "../../editor/panels/project_run.tsx";
import { useTake } from "./use_take.ts";

interface WorkbenchProps {
  readonly world: WorldName;
  /** Code from a link, to show in place of the visitor's own. */
  readonly linked?: string;
}

/** The editor beside a world that its classes join. */
export function Workbench({ world, linked }: WorkbenchProps): JSX.Element {
  const ideas = WORLDS[world].workshop.starters;
  const starters = Object.values(ideas);
  const own = useMemo(() => new SavedDraft(`the ${world} workshop`, starters[0]), []);
  const draft = useScratchPad(linked !== undefined, "visited")?.standInFor(own, linked) ?? own;
  const [take, play] = useTake(draft, { waitsForRun: draft !== own });
  const layout = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone the scene is below the code.
    if (take.plays) {
      layout.current?.querySelector(".stage, .program")?.scrollIntoView({ block: "nearest" });
    }
  }, [take]);
  const home = linkTo(`workshop/${world}`);
  const keep = (source: string): void => {
    if (starters.includes(own.text)) own.write(source);
    else own.replace(source, "opened");
    if (draft !== own) navigate(home);
  };
  const startFrom = (choice: HTMLSelectElement): void => {
    const text = ideas[choice.value];
    const source = workshopCode(text);
    choice.value = "";
    keep(text);
    adviser.ask("compile", source).then(({ compiled }) => play(source, compiled), complain);
  };
  const share = (): void =>
    void packCode(draft.text)
      .then((code) => copyLink(linkTo(`workshop/${world}`, { code })), complain);
  const makeProject = (): void =>
    void import("../projects/start_project.ts")
      .then(({ startFromOneFile }) => startFromOneFile(`My ${WORLDS[world].tab}`, draft.text))
      .catch(complain);
  return (
    <div class="workshop" ref={layout}>
      <div class="workshop-code">
        <WorkshopTabs current={world} />
        {draft === own
          ? (
            <select
              aria-label="Start from an idea"
              onChange={(event) => startFrom(event.currentTarget)}
            >
              <option value="">Start from an idea…</option>
              {Object.keys(ideas).map((name) => <option key={name}>{name}</option>)}
            </select>
          )
          : (
            <p class="row visiting">
              <span class="grow">
                This code is from a link. It waits for Run, and is not saved.
              </span>
              <button type="button" onClick={() => keep(draft.text)}>Keep it</button>
              <a class="button" href={home}>My code</a>
            </p>
          )}
        <Editor
          draft={draft}
          running={take.source}
          onRun={(source, { compiled }) => play(source, compiled)}
        >
          <CodeFiles draft={draft} name={`my_${world}`} onOpen={keep} />
          <IconButton icon="folder" label="Make this a project" onClick={makeProject} />
          <IconButton icon="link" label="Copy a link to this code" onClick={share} />
        </Editor>
      </div>
      <ProjectRun code={take.source} compiled={take.compiled} plays={take.plays} home={world} />
    </div>
  );
}
