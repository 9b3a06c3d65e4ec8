import type { JSX } from "preact";
import { pictureUrl } from "../../scenes/art.ts";
import { Icon, type IconName } from "../shell/icon.tsx";
import { linkTo } from "../shell/route.ts";

/** A picture in a card's little scene: its name, then left, bottom and width in per cent. */
type Prop = readonly [name: string, left: number, bottom: number, width: number, motion?: string];

interface Game {
  readonly path: string;
  readonly title: string;
  readonly pitch: string;
  readonly action: string;
  readonly props: readonly Prop[];
}

const GAMES: readonly Game[] = [
  {
    path: "forest",
    title: "The Magic Forest",
    pitch: "Four creatures share one parent. They wander, breed and bewitch each other.",
    action: "Watch them live",
    props: [
      ["pine", -4, 38, 28],
      ["pine", 17, 46, 22],
      ["pine", 60, 44, 24],
      ["pine", 78, 36, 28],
      ["mushroom", 45, 44, 11],
      ["Red", 3, 6, 25, "hop"],
      ["Yellow", 27, 10, 22, "hop"],
      ["Blue", 50, 7, 25, "hop"],
      ["Green", 75, 5, 22, "sway"],
    ],
  },
  {
    path: "shadowlife",
    title: "ShadowLife",
    pitch: "Gatherers, thieves and signposts. Lay them out well and they can multiply numbers.",
    action: "Build a machine",
    props: [
      ["Tree", 2, 36, 28],
      ["SignRight", 32, 42, 18],
      ["Hoard", 52, 42, 18],
      ["GoldenTree", 72, 34, 28],
      ["Thief", 10, 5, 25, "hop"],
      ["Gatherer", 42, 5, 25, "hop"],
      ["fruit", 62, 30, 10, "hop"],
      ["Stockpile", 73, 3, 23],
    ],
  },
  {
    path: "lawn",
    title: "Lawn defense",
    pitch: "Eight plants, eight zombies, eight levels. Every trick they have is an override.",
    action: "Hold the lawn",
    props: [
      ["Sun", 42, 62, 17, "sway"],
      ["Sunbell", 2, 38, 22, "sway"],
      ["Hopper", 72, 38, 24, "hop"],
      ["Twinpod", 8, 4, 26, "sway"],
      ["Seed", 32, 16, 14, "fly"],
      ["Stump", 48, 3, 23],
      ["Potlid", 70, 4, 28, "sway"],
    ],
  },
];

const TOOLS: readonly (readonly [path: string, icon: IconName, title: string, pitch: string])[] = [
  ["lessons", "present", "Twelve lessons", "Predict, run, look inside. Ready for the projector."],
  [
    "lessons/03-overriding/2",
    "xray",
    "The X-ray",
    "Watch a call climb the classes of a living object.",
  ],
  ["workshop", "plus", "The workshop", "Write a subclass and see it join the game."],
  ["classes", "fork", "Class diagrams", "Real UML, drawn from the real source."],
];

/** The three games, hung under their one parent as a class diagram would have them. */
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
        <div class="home-games">
          {GAMES.map((game) => <GameCard key={game.path} game={game} />)}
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

function GameCard({ game: { path, title, pitch, action, props } }: { game: Game }): JSX.Element {
  return (
    <a class="home-game" data-world={path} href={linkTo(path)}>
      <div class="home-scene">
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
