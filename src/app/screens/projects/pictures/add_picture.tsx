import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../../core/input_error.ts";
import { IconButton } from "../../../shell/icon_button.tsx";
import { NameDialog } from "../../../shell/name_dialog.tsx";
import type { StoredProject } from "../store/stored_project.ts";
import { pixelsOf } from "./easel.ts";
import { PictureSlot } from "./picture_slot.ts";
import { PixelEditor } from "./pixel_editor.tsx";

const ENDING_OF_NAME = /^[\p{L}\d]+$/u;

/** Gives a class one more picture, such as `Hero_jump`, and opens it in the pixel editor. */
export function AddPicture(
  { project, kind }: { project: StoredProject; kind: string },
): JSX.Element {
  const [isNaming, setIsNaming] = useState(false);
  const [drawn, setDrawn] = useState<PictureSlot>();
  const add = (typed: string): void => {
    const ending = typed.trim().replace(`${kind}_`, "");
    if (!ENDING_OF_NAME.test(ending)) {
      throw new InputError("Use only letters and digits, as in jump or step2.");
    }
    const slot = new PictureSlot(project, `${kind}_${ending}`);
    if (slot.picture) throw new InputError(`There is a picture called ${slot.name} already.`);
    // The pictures of an animation differ only a little, so the new one begins as a copy.
    const { picture } = new PictureSlot(project, kind);
    if (pixelsOf(picture)) slot.retouch(picture);
    setDrawn(slot);
  };
  return (
    <>
      <IconButton
        icon="plus"
        label={`Add another picture of ${kind}`}
        onClick={() => setIsNaming(true)}
      />
      {isNaming && (
        <NameDialog
          title={`Another picture of ${kind}`}
          label="What does it show?"
          initial="step"
          action="Draw it"
          help={`If you type step, the picture is called ${kind}_step. Return that name from the picture getter, or put it in a Flipbook.`}
          onSubmit={add}
          onClose={() => setIsNaming(false)}
        />
      )}
      {drawn && !isNaming && (
        <PixelEditor
          slot={drawn}
          isBackground={false}
          onClose={() => setDrawn(undefined)}
        />
      )}
    </>
  );
}
