import type Phaser from "phaser";
import { pictureUrl } from "../art.ts";
import { Depth } from "../geometry.ts";
import { loadImage } from "../textures.ts";
import type { WorldScene } from "../world_scene.ts";
import { Backdrop, propsFor } from "./backdrop.ts";
import type { Mood } from "./moods.ts";

const TEXTURE = "lawn scenery";

/** Every lawn on the page shares these. */
const loadedProps = new Map<string, Promise<HTMLImageElement>>();

/** Keeps a painted backdrop behind the scene, pixel for pixel with the canvas. */
export class Scenery {
  private readonly props: Promise<Map<string, HTMLImageElement>>;
  private image: Phaser.GameObjects.Image | undefined;
  private paintedSize = "";

  constructor(private readonly scene: WorldScene, private readonly mood: Mood) {
    this.props = loadProps(propsFor(mood));
  }

  /** Paints it afresh if the canvas has a new size. */
  async fit(): Promise<void> {
    const props = await this.props;
    const { scene } = this;
    if (!scene.isReady) return;
    const { width, height, zoom, scrollX, scrollY } = scene.cameras.main;
    if (this.paintedSize === `${width} ${height} ${zoom}`) return;
    this.paintedSize = `${width} ${height} ${zoom}`;
    const view = {
      x: scrollX + (width - width / zoom) / 2,
      y: scrollY + (height - height / zoom) / 2,
      width: width / zoom,
      height: height / zoom,
    };
    this.image?.destroy();
    if (scene.textures.exists(TEXTURE)) scene.textures.remove(TEXTURE);
    const texture = scene.textures.createCanvas(TEXTURE, width, height)!;
    new Backdrop(texture.context, (name) => props.get(name)!, this.mood, view).paint();
    texture.refresh();
    this.image = scene.add.image(view.x, view.y, TEXTURE).setOrigin(0).setScale(1 / zoom);
    this.image.setDepth(Depth.GROUND);
    scene.stir();
  }
}

async function loadProps(names: readonly string[]): Promise<Map<string, HTMLImageElement>> {
  const images = await Promise.all(names.map(loadOnce));
  return new Map(names.map((name, index) => [name, images[index]]));
}

function loadOnce(name: string): Promise<HTMLImageElement> {
  if (!loadedProps.has(name)) loadedProps.set(name, loadImage(pictureUrl(name)));
  return loadedProps.get(name)!;
}
