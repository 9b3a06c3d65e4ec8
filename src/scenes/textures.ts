import type Phaser from "phaser";
import { type Lineages, pictureUrl } from "./art.ts";

const DENSE_SCREEN_PIXELS = 2_200;
/** A power of two, so that WebGL can keep smaller copies for when the camera is far away. */
const TEXTURE_SIZE = screen.width * devicePixelRatio > DENSE_SCREEN_PIXELS ? 512 : 256;

/** The work on every texture that is still blank. */
const unpainted = new Set<Promise<void>>();

/** Gives a picture's texture key at once. A new texture is blank until `allPainted` settles. */
export function textureFor(
  textures: Phaser.Textures.TextureManager,
  name: string,
  guests: Lineages,
): string {
  // A learner may give the same name another parent in their next run.
  const key = [name, ...guests[name] ?? guests[name.split("_")[0]] ?? []].join("<");
  if (textures.exists(key)) return key;
  const texture = textures.createCanvas(key, TEXTURE_SIZE, TEXTURE_SIZE)!;
  holdPicturesFor(
    loadImage(pictureUrl(name, guests)).then((image) => {
      texture.context.drawImage(image, 0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
      texture.refresh();
    }),
  );
  return key;
}

/** Makes `allPainted` wait for this work too, so that no scene starts drawing without it. */
export function holdPicturesFor(painting: Promise<void>): void {
  const held = painting.finally(() => unpainted.delete(held));
  unpainted.add(held);
}

export async function allPainted(): Promise<void> {
  // First a pause, in which the caller's caller can ask for the rest of its textures.
  do await Promise.allSettled(unpainted); while (unpainted.size > 0);
}

export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), {
      onload: () => resolve(image),
      onerror: reject,
      src: url,
    });
  });
}
