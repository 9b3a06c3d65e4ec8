import { effect } from "@preact/signals";
import type { StudentLink } from "../../../live/links/student_link.ts";
import { isDialogOpen } from "../../shell/key_owner.ts";
import { currentPath, linkTo, navigate } from "../../shell/route.ts";
import { attempt } from "../../storage/area.ts";

/** In `sessionStorage`, so that it outlasts a reload. */
const EDITED_PATH = "heirloom-edited-path";

/**
 * When the teacher moves, a student who was at the teacher's step goes along. One who has looked
 * elsewhere, or has used an editor on that step, stays, and the bar offers the way back.
 */
export function followTeacher(link: StudentLink): void {
  let teachersPath = link.view?.lead?.path;
  let editedPath = attempt(() => sessionStorage.getItem(EDITED_PATH)) ?? "";
  const noteEditing = (path: string): void => {
    editedPath = path;
    attempt(() => sessionStorage.setItem(EDITED_PATH, path));
  };
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest(".editor")) noteEditing(currentPath());
  });
  addEventListener("hashchange", () => editedPath === currentPath() || noteEditing(""));
  effect(() => {
    const path = link.view?.lead?.path;
    if (link.view === undefined) teachersPath = undefined;
    if (path === undefined || path === teachersPath) return;
    const here = currentPath();
    const wasAlong = here === teachersPath || here === "class";
    teachersPath = path;
    if (wasAlong && here !== editedPath && !isDialogOpen()) {
      navigate(linkTo(path), { replace: true });
    }
  });
}
