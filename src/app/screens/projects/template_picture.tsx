import type { JSX } from "preact";
import { pictureUrl } from "../../../scenes/art.ts";
import "../../../scenes/gallery.ts";

/** A background, and the pictures that stand in a row before it. */
const SCENES: Readonly<Record<string, readonly [background: string, ...cast: string[]]>> = {
  blank: ["snow", "Cat", "Dog", "Robot"],
  game: ["meadow", "Hero", "Coin", "Wall", "Coin"],
  burrow: ["soil", "Carrot", "Rabbit", "Fox", "Badger"],
  comets: ["space", "Ship", "Laser", "Rock", "Heart"],
  flock: ["sky", "Hawk", "Bird", "Bird", "Berry"],
  leap: ["cave", "Slime", "Frog", "Crab", "Door"],
};

/** A glimpse of what a template is about. Its title stands below it, so it needs no words. */
export function TemplatePicture({ name }: { name: string }): JSX.Element {
  const [background, ...cast] = SCENES[name] ?? SCENES.blank;
  return (
    <span class="template-picture">
      <img alt="" src={pictureUrl(background)} />
      {cast.map((kind, at) => <img key={at} alt="" src={pictureUrl(kind)} />)}
    </span>
  );
}
