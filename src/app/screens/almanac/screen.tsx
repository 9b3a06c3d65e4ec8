import type { JSX } from "preact";
import type { Kind } from "../../../core/recipe.ts";
import { pictureUrl } from "../../../scenes/art.ts";
import {
  Crawler,
  debutOf,
  type Plant,
  PLANTS,
  type Zombie,
  ZOMBIES,
} from "../../../worlds/lawn/mod.ts";
import { lawnLooks } from "../../../worlds/lawn/appearance.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, type ScreenProps } from "../../shell/route.ts";
import { Demo } from "./demo.tsx";
import { figuresOf } from "./figures.ts";
import { Lineage } from "./lineage.tsx";

const SHELVES: Readonly<Record<string, readonly Kind<Plant | Zombie>[]>> = {
  Plants: PLANTS,
  Zombies: [...ZOMBIES, Crawler],
};

/** `#/almanac/Hopper`: what a unit does, and the class that makes it so. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const name = route.parts[1] ?? PLANTS[0].name;
  const kind = Object.values(SHELVES).flat().find((candidate) => candidate.name === name);
  if (kind === undefined) {
    return (
      <Problem title="That is not in the almanac" back="almanac">
        No plant or zombie is called “{name}”.
      </Problem>
    );
  }
  return (
    <div class="almanac">
      <nav class="stack" aria-label="Plants and zombies">
        <h1>Almanac</h1>
        {Object.entries(SHELVES).map(([title, kinds]) => (
          <ul key={title} class="almanac-shelf" aria-label={title}>
            {kinds.map(({ name: entry }) => (
              <li key={entry}>
                <a
                  href={linkTo(`almanac/${entry}`)}
                  aria-current={entry === name ? "page" : undefined}
                >
                  <img src={pictureUrl(entry)} alt="" />
                  {entry}
                </a>
              </li>
            ))}
          </ul>
        ))}
      </nav>
      <Entry kind={kind} />
      <Lineage key={name} kind={name} />
    </div>
  );
}

function Entry({ kind }: { kind: Kind<Plant | Zombie> }): JSX.Element {
  const { name } = kind;
  const unit = new kind();
  const level = debutOf(name);
  return (
    <article class="stack card almanac-entry">
      <header>
        <img src={pictureUrl(name)} alt="" />
        <div>
          <h2>{name}</h2>
          <p>{TEXTBOOK.classNamed(name)?.doc}</p>
        </div>
      </header>
      <Demo key={name} kind={name} isPlant={lawnLooks(unit).side === "plant"} />
      <dl>
        {figuresOf(unit).map(([figure, value]) => (
          <div key={figure}>
            <dt>{figure}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {level > 0 && <a class="button" href={linkTo("lawn", { level })}>Meet it in level {level}</a>}
    </article>
  );
}
