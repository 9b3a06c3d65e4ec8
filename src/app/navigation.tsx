import type { JSX } from "preact";
import { Icon } from "./shell/icon.tsx";
import { linkTo } from "./shell/route.ts";
import { AREAS, placeAt } from "./site_map.ts";

/** The four areas, and the places in the one that is open. */
export function Navigation({ path }: { path: string }): JSX.Element {
  const here = placeAt(path);
  const open = AREAS.find(({ places }) => here && places.includes(here));
  return (
    <nav aria-label="Heirloom">
      <div class="areas">
        {AREAS.map((area) => (
          <a
            key={area.word}
            href={linkTo(area.places[0].path)}
            aria-current={area === open ? "true" : undefined}
          >
            <Icon name={area.icon} />
            {area.word}
          </a>
        ))}
      </div>
      {open && (
        <div class="places">
          {open.places.map((place) => (
            <a
              key={place.path}
              href={linkTo(place.path)}
              aria-current={place === here ? "page" : undefined}
            >
              {place.tab}
            </a>
          ))}
        </div>
      )}
    </nav>
  );
}
