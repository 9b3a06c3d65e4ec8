import type { JSX } from "preact";
import { pictureUrl } from "../../scenes/art.ts";
import { Icon, type IconName } from "../shell/icon.tsx";
import { linkTo } from "../shell/route.ts";
import type { WorldEntry } from "../world/catalogue/entry.ts";
import { WORLD_ENTRIES } from "../world/catalogue/mod.ts";

const TOOLS: readonly (readonly [path: string, icon: IconName, title: string, pitch: string])[] = [
  ["lessons", "present", "Lessons", "Predict, run, look inside. Ready for the projector."],
  [
    "lessons/03-overriding/2",
    "xray",
    "The X-ray",
    "Watch a call climb the classes of a living object.",
  ],
  ["workshop", "plus", "The workshop", "Write a subclass and see it join the game."],
  ["projects?new=game", "pencil", "Make your own", "Build a game, and send it to a friend."],
  ["classes", "fork", "Class diagrams", "Real UML, drawn from the real source."],
];

/** The games, hung under their one parent as a class diagram would have them. */
export function Screen(): JSX.Element {
  return (
    <div class="page home">
      <header>
        <h1>
          See inheritance <em>happen</em>
        </h1>
        <p>Three small games, one family of classes, and an X-ray to look inside.</p>
      </header>
      <div class="home-family">
        <p class="home-parent" aria-hidden="true">
          <code>
            abstract class <b>Actor</b>
          </code>
        </p>
        <div class="home-games" style={{ "--games": WORLD_ENTRIES.length }}>
          {WORLD_ENTRIES.map(([path, entry]) => <GameCard key={path} {...{ path, entry }} />)}
        </div>
      </div>
      <div class="home-tools">
        {TOOLS.map(([path, icon, title, pitch]) => (
          <a key={path} class="card" href={linkTo(path)}>
            <h2>
              <Icon name={icon} />
              {title}
            </h2>
            <p class="faint">{pitch}</p>
          </a>
        ))}
      </div>
    </div>
  );
}

function GameCard({ path, entry }: { path: string; entry: WorldEntry }): JSX.Element {
  const { title, card: { pitch, action, sky, ground, props } } = entry;
  return (
    <a class="home-game" data-world={path} href={linkTo(path)}>
      <div class="home-scene" style={{ "--sky": sky.join(), "--ground": ground }}>
        {props.map(([name, left, bottom, width, motion], index) => (
          <img
            key={index}
            src={pictureUrl(name)}
            alt=""
            data-motion={motion}
            style={{ left: `${left}%`, bottom: `${bottom}%`, width: `${width}%`, "--order": index }}
          />
        ))}
      </div>
      <h2>{title}</h2>
      <p class="faint">{pitch}</p>
      <span class="button primary">
        <Icon name="play" />
        {action}
      </span>
    </a>
  );
}
