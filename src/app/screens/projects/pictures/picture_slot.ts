import { picturePathsOf } from "../../../../formats/project/files.ts";
import type { PictureFile } from "../../../../formats/project/picture_file.ts";
import type { StoredProject } from "../store/stored_project.ts";

/** A project's picture of one name, whatever its folder and its ending. */
export class PictureSlot {
  constructor(private readonly project: StoredProject, readonly name: string) {}

  get picture(): PictureFile | undefined {
    const path = this.paths.at(-1);
    return path === undefined
      ? undefined
      : { ending: path.split(".").at(-1)!, content: this.project.files[path] };
  }

  private get paths(): string[] {
    return picturePathsOf(this.name, this.project.files);
  }

  /** Keeps a copy of the old picture under My work, and gives the way to take the change back. */
  replace(picture: PictureFile | undefined): () => void {
    return this.write(picture, `Before changing the picture of ${this.name}`);
  }

  /** Keeps no copy: it is for each step of a drawing. */
  retouch(picture: PictureFile | undefined): void {
    this.write(picture);
  }

  private write(picture: PictureFile | undefined, label?: string): () => void {
    const { paths } = this;
    const stem = paths.at(-1)?.replace(/\.\w+$/, "") ?? this.name;
    return this.project.change({
      ...Object.fromEntries(paths.map((path) => [path, undefined])),
      ...picture && { [`${stem}.${picture.ending}`]: picture.content },
    }, label);
  }
}
