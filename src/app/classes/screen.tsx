import type { JSX } from "preact";
import { diagramOf } from "../../xray/uml/diagram.ts";
import { FORMATS } from "../../xray/uml/formats.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { download } from "../shell/files.ts";
import { Icon } from "../shell/icon.tsx";
import { linkTo, navigate, type ScreenProps } from "../shell/route.ts";
import { DiagramView } from "./diagram_view.tsx";

const WORLDS = new Map([["forest", "Forest"], ["shadowlife", "ShadowLife"], ["lawn", "Lawn"], [
  "all",
  "All three",
]]);

/** In a narrower window a full diagram is too small to read. */
const ROOM_FOR_MEMBERS = 700;

/** `#/classes?world=lawn&view=names`: the class diagrams, drawn from the source. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const asked = route.query.get("world") ?? "";
  const world = WORLDS.has(asked) ? asked : "forest";
  const namesOnly =
    (route.query.get("view") ?? (innerWidth < ROOM_FOR_MEMBERS ? "names" : "full")) === "names";
  const choice = { world: world === "all" ? undefined : world, namesOnly };
  const show = (world: string, namesOnly: boolean): void =>
    navigate(linkTo("classes", { world, view: namesOnly ? "names" : "full" }));
  return (
    <div class="classes-screen">
      <DiagramView hierarchy={TEXTBOOK} choice={choice}>
        <h1>Classes</h1>
        {[...WORLDS].map(([name, title]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === world}
            onClick={() => show(name, namesOnly)}
          >
            {title}
          </button>
        ))}
        <label class="row">
          <input type="checkbox" checked={namesOnly} onChange={() => show(world, !namesOnly)} />
          Names only
        </label>
      </DiagramView>
      <div class="row">
        <p class="faint grow classes-key">
          A hollow triangle points at the parent (dashed: an interface). An open arrow is a field.
          {" "}
          <code>+</code> public, <code>#</code> protected, <code>-</code> private, <i>italic</i>
          {" "}
          abstract. Click a class for its source.
        </p>
        {Object.values(FORMATS).map(({ title, extension, write }) => (
          <button
            key={title}
            type="button"
            onClick={async () =>
              download(`heirloom-${world}.${extension}`, await write(diagramOf(TEXTBOOK, choice)))}
          >
            <Icon name="download" />
            {title}
          </button>
        ))}
      </div>
    </div>
  );
}
