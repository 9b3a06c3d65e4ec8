import type { JSX } from "preact";
import { TEXTBOOK } from "../../code/textbook.ts";
import { linkTo, navigate, type ScreenProps } from "../../shell/route.ts";
import { WORLD_ENTRIES } from "../../world/catalogue/mod.ts";
import { DiagramView } from "./diagram_view.tsx";
import { ExportButtons } from "./export_buttons.tsx";

const WORLDS = new Map<string, string>([
  ...WORLD_ENTRIES.map(([name, { tab }]) => [name, tab] as const),
  ["all", "All worlds"],
]);

/** `#/classes?world=lawn&family=Plant&view=names&plumbing=1`: the class diagrams. */
export function Screen({ route: { query } }: ScreenProps): JSX.Element {
  const asked = query.get("world") ?? "";
  const world = WORLDS.has(asked) ? asked : "forest";
  const family = query.get("family") ?? undefined;
  // A whole world fits a screen by its names alone. A family has room for its members.
  const namesOnly = (query.get("view") ?? (family ? "full" : "names")) === "names";
  const plumbing = query.has("plumbing");
  const choice = { world: world === "all" ? undefined : world, family, namesOnly, plumbing };
  const show = (changes: Record<string, string | undefined>): void =>
    navigate(linkTo("classes", { ...Object.fromEntries(query), ...changes }));
  return (
    <div class="classes-screen">
      <DiagramView
        hierarchy={TEXTBOOK}
        choice={choice}
        onFamily={(family) => show({ family, view: undefined })}
      >
        <h1>Classes</h1>
        {[...WORLDS].map(([name, title]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === world}
            onClick={() => show({ world: name, family: undefined })}
          >
            {title}
          </button>
        ))}
        <label class="row">
          <input
            type="checkbox"
            checked={namesOnly}
            onChange={() => show({ view: namesOnly ? "full" : "names" })}
          />
          Names only
        </label>
        <label class="row" title="Also show the engine's own classes and members">
          <input
            type="checkbox"
            checked={plumbing}
            onChange={() => show({ plumbing: plumbing ? undefined : "1" })}
          />
          Plumbing
        </label>
      </DiagramView>
      <div class="row">
        <p class="faint grow classes-key">
          A hollow triangle points at the superclass, or with a dashed line at an interface. An open
          arrow is a field. <code>+</code> public, <code>#</code> protected, <code>-</code> private,
          {" "}
          <i>italic</i>{" "}
          abstract. Choose a family for its members, or click a class for its source. The{" "}
          <a href={linkTo("reference")}>class reference</a> describes each one.
        </p>
        <ExportButtons hierarchy={TEXTBOOK} choice={choice} name={`heirloom-${family ?? world}`} />
      </div>
    </div>
  );
}
