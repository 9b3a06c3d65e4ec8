import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../../core/input_error.ts";
import { pictureAddress } from "../../../../formats/project/packed.ts";
import { type PictureFile, readPictureFile } from "../../../../formats/project/picture_file.ts";
import { drawingNamed } from "../../../../scenes/art.ts";
import { loadImage } from "../../../../scenes/textures.ts";
import { chooseFile } from "../../../shell/files.ts";
import { IconButton } from "../../../shell/icon_button.tsx";
import { complain, notify } from "../../../shell/notices.tsx";
import { pixelsOf } from "./easel.ts";
import { GalleryDialog } from "./gallery_dialog.tsx";
import type { PictureSlot } from "./picture_slot.ts";
import { PixelEditor } from "./pixel_editor.tsx";
import type { Wearer } from "./wearers.ts";

/** The buttons that choose, draw, import or remove one picture. */
export function PictureActions(
  { wearer, slot, children }: { wearer: Wearer; slot: PictureSlot; children?: ComponentChildren },
): JSX.Element {
  const [open, setOpen] = useState<"gallery" | "editor">();
  const onClose = (): void => setOpen(undefined);
  const wear = (picture: PictureFile | undefined): void => {
    try {
      const news = picture ? "has a new picture" : "no longer has a picture of its own";
      notify(`${wearer.name} ${news}.`, { undo: slot.replace(picture) });
    } catch (error) {
      complain(error as Error);
    }
  };
  const importOne = async (): Promise<void> => {
    const file = await chooseFile(".png,.svg");
    if (file) wear(await showablePictureIn(file));
  };
  return (
    <div class="row picture-actions">
      {children}
      <button type="button" onClick={() => setOpen("gallery")}>Choose</button>
      <button type="button" onClick={() => setOpen("editor")}>
        {pixelsOf(slot.picture) ? "Edit" : "Draw"}
      </button>
      <button type="button" onClick={() => importOne().catch(complain)}>Import</button>
      <IconButton
        icon="bin"
        label="Remove its own picture"
        disabled={!slot.picture}
        onClick={() => wear(undefined)}
      />
      {open === "gallery" && (
        <GalleryDialog
          {...{ wearer, onClose }}
          onChoose={(name) => wear({ ending: "svg", content: drawingNamed(name)! })}
        />
      )}
      {open === "editor" && (
        <PixelEditor {...{ slot, onClose }} isBackground={wearer.isBackground} />
      )}
    </div>
  );
}

async function showablePictureIn(file: File): Promise<PictureFile> {
  const picture = await readPictureFile(file);
  await loadImage(pictureAddress(`.${picture.ending}`, picture.content)).catch(() => {
    throw new InputError(`${file.name} is damaged, so a browser cannot show it. Save it again.`);
  });
  return picture;
}
