import type { JSX } from "preact";
import { pictureUrl } from "../../../scenes/art.ts";
import { Icon } from "../../shell/icon.tsx";
import { linkTo } from "../../shell/route.ts";
import { type Area, AREAS } from "../../site_map.ts";
import type { WorldEntry } from "../../world/catalogue/entry.ts";
import { WORLD_ENTRIES } from "../../world/catalogue/mod.ts";
import { continueFromFile } from "../work/saving.ts";

/** The games stand for the first area. */
const [, ...OTHER_AREAS] = AREAS;

/** The games, hung under their one parent as a class diagram would have them. */
export function Screen(): JSX.Element {
  return (
    <div class="page home">
      <header>
        <h1>
          See inheritance <em>happen</em>
        </h1>
        <p>Lessons on inheritance, with three small games that you can look inside.</p>
        <a class="button primary" href={linkTo("lessons")}>
          <Icon name="xray" />Start the lessons
        </a>
        <button type="button" onClick={continueFromFile}>
          <Icon name="open" />Continue from my file
        </button>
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
      <div class="home-areas">
        {OTHER_AREAS.map((area) => <AreaCard key={area.word} area={area} />)}
      </div>
    </div>
  );
}

function AreaCard({ area: { word, icon, places } }: { area: Area }): JSX.Element {
  return (
    <section class="card">
      <h2>
        <Icon name={icon} />
        {word}
      </h2>
      {places.map(({ path, tab, pitch }) => (
        <a key={path} href={linkTo(path)}>
          <b>{tab}</b> <span class="faint">{pitch}</span>
        </a>
      ))}
    </section>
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
