import type { JSX } from "preact";
import { chooseFile } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { navigate } from "../../shell/route.ts";
import { EXAMPLES } from "./examples.ts";
import { lifeLink, puzzleLink } from "./links.ts";
import { PUZZLES } from "./puzzles.ts";
import { designs, drafts } from "./collection.ts";
import { openWorldFile } from "./source.ts";

export const UNNAMED = "Unnamed world";

/** The way to every other world: examples, puzzles, drafts, a file or bare ground. */
export function Library({ current }: { current: string }): JSX.Element {
  const solved = designs.slot.value;
  const groups = {
    "Examples": EXAMPLES.map(({ id, title }) => [lifeLink({ example: id }), title]),
    "Puzzles": PUZZLES.map(({ id, title }, index) => [
      puzzleLink(id),
      `${index + 1}. ${title}${solved[id]?.isSolved ? " (solved)" : ""}`,
    ]),
    "My worlds": Object.entries(drafts.slot.value)
      .map(([id, { name }]) => [lifeLink({ draft: id }), name.trim() || UNNAMED]),
  };
  const isListed = Object.values(groups).flat().some(([link]) => link === current);
  const firstUnsolved = PUZZLES.find(({ id }) => !solved[id]?.isSolved) ?? PUZZLES[0];
  const open = async (): Promise<void> => {
    const file = await chooseFile(".csv,.txt,.tsv");
    if (file) await openWorldFile(file);
  };
  const startAfresh = (): void =>
    navigate(lifeLink({ draft: drafts.add("My world", []), edit: 1 }));
  return (
    <section class="card stack">
      <h1>ShadowLife</h1>
      <select
        aria-label="World"
        value={isListed ? current : ""}
        onChange={(event) => navigate(event.currentTarget.value)}
      >
        {!isListed && <option value="" disabled>Choose another world</option>}
        {Object.entries(groups).map(([label, worlds]) =>
          worlds.length > 0 && (
            <optgroup key={label} label={label}>
              {worlds.map(([link, name]) => <option key={link} value={link}>{name}</option>)}
            </optgroup>
          )
        )}
      </select>
      <div class="row">
        <button type="button" onClick={startAfresh}>
          <Icon name="plus" />New
        </button>
        <button type="button" title="Or drop a file on the page" onClick={open}>
          <Icon name="open" />Open
        </button>
        <a class="button" href={puzzleLink(firstUnsolved.id)}>
          <Icon name="check" />Puzzles
        </a>
      </div>
    </section>
  );
}
