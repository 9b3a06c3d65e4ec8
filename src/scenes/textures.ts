import type Phaser from "phaser";

const DENSE_SCREEN_PIXELS = 2_200;
/** A power of two, so that WebGL can keep smaller copies for when the camera is far away. */
const TEXTURE_SIZE = screen.width * devicePixelRatio > DENSE_SCREEN_PIXELS ? 512 : 256;

/** A picture that is enlarged this much keeps its pixels square. */
const PIXEL_ART_SCALE = 4;
/** WebGL's own number. Without it a texture repeats, and each edge shows a line of the opposite one. */
const CLAMP_TO_EDGE: Phaser.Textures.WrapMode = 0x812f;

const keys = new Map<string, string>();
/** The work on every texture that is still blank. */
const unpainted = new Set<Promise<void>>();

/**
 * Returns a picture's texture key at once. A new texture is blank until `allPainted` settles. A
 * texture is square, and the picture keeps its proportions inside it unless it `isStretched`.
 */
export function textureFor(
  textures: Phaser.Textures.TextureManager,
  url: string,
  isStretched = false,
): string {
  // By address, because a learner may give the same name another picture in their next run.
  if (!keys.has(url)) keys.set(url, `picture ${keys.size}`);
  const key = keys.get(url)! + (isStretched ? " stretched" : "");
  if (textures.exists(key)) return key;
  const texture = textures.createCanvas(key, TEXTURE_SIZE, TEXTURE_SIZE)!;
  holdPicturesFor(
    loadImage(url).then((image) => {
      const scale = TEXTURE_SIZE / Math.max(image.width, image.height);
      const [width, height] = isStretched
        ? [TEXTURE_SIZE, TEXTURE_SIZE]
        : [image.width * scale, image.height * scale];
      texture.context.imageSmoothingEnabled = scale < PIXEL_ART_SCALE ||
        url.startsWith("data:image/svg");
      texture.context.drawImage(
        image,
        (TEXTURE_SIZE - width) / 2,
        (TEXTURE_SIZE - height) / 2,
        width,
        height,
      );
      texture.refresh().setWrap(CLAMP_TO_EDGE, CLAMP_TO_EDGE);
    }, () => {
      // A learner's file that is no picture stays blank.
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
