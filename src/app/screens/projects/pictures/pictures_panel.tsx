import type { JSX } from "preact";
import { PICTURE_LIMITS } from "../../../../formats/project/picture_file.ts";
import { useOutline } from "../../../code/use_outline.ts";
import type { OpenProject } from "../store/open_project.ts";
import { StoredProject } from "../store/stored_project.ts";
import { AddPicture } from "./add_picture.tsx";
import { PictureActions } from "./picture_actions.tsx";
import { PictureSlot } from "./picture_slot.ts";
import { SoundList } from "./sound_list.tsx";
import { wearersOf } from "./wearers.ts";

/** What each class of a project looks like and why, with the ways to change it. */
export function PicturesPanel({ project }: { project: OpenProject }): JSX.Element {
  const [hierarchy] = useOutline(project.source);
  if (hierarchy === undefined) return <p class="faint project-waiting">Getting ready…</p>;
  const groups = Object.entries(wearersOf(project, hierarchy)).filter(([, all]) => all.length > 0);
  return (
    <div class="pictures stack">
      {groups.map(([heading, wearers]) => (
        <section key={heading} class="stack">
          <h2>{heading}</h2>
          <ul class="project-rows card">
            {wearers.map((wearer) => (
              <li key={wearer.name} class="row" aria-label={wearer.name}>
                <span class="picture-frame">{wearer.url && <img alt="" src={wearer.url} />}</span>
                <div class="grow">
                  <h3>{wearer.name}</h3>
                  <p class="faint">{wearer.origin}</p>
                </div>
                {project instanceof StoredProject && (
                  <PictureActions wearer={wearer} slot={new PictureSlot(project, wearer.name)}>
                    {wearer.isSprite && <AddPicture project={project} kind={wearer.name} />}
                  </PictureActions>
                )}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p class="faint">
        {groups.length > 0
          ? `Import takes ${PICTURE_LIMITS}`
          : "No class can have a picture yet. Write one that extends Sprite, or any other actor."}
      </p>
      <SoundList />
    </div>
  );
}
