import type Phaser from "phaser";
import { type Lineages, pictureUrl } from "./art.ts";

const DENSE_SCREEN_PIXELS = 2_200;
/** A power of two, so that WebGL can keep smaller copies for when the camera is far away. */
const TEXTURE_SIZE = screen.width * devicePixelRatio > DENSE_SCREEN_PIXELS ? 512 : 256;

/** Gives a picture's texture key at once. A new texture is blank until `onPainted` is called. */
export function textureFor(
  textures: Phaser.Textures.TextureManager,
  name: string,
  guests: Lineages,
  onPainted: () => void,
): string {
  // A learner may give the same name another parent in their next run.
  const key = [name, ...guests[name] ?? guests[name.split("_")[0]] ?? []].join("<");
  if (textures.exists(key)) return key;
  const texture = textures.createCanvas(key, TEXTURE_SIZE, TEXTURE_SIZE)!;
  const image = new Image();
  image.onload = () => {
    texture.context.drawImage(image, 0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
    texture.refresh();
    onPainted();
  };
  image.src = pictureUrl(name, guests);
  return key;
}
