import { ART } from "built:art";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pictureUrl } from "../../../../scenes/art.ts";
import { BACKGROUNDS, GALLERY } from "../../../../scenes/gallery.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { Dialog } from "../../../shell/dialog.tsx";
import { WORLD_ENTRIES } from "../../../world/catalogue/mod.ts";
import type { Wearer } from "./wearers.ts";

const BACKGROUNDS_HEADING = "Backgrounds";

interface Piece {
  readonly name: string;
  readonly heading: string;
  /** What a search finds it by: its name, its heading and its class's ancestors. */
  readonly words: string;
}

const PIECES: readonly Piece[] = [
  ...Object.keys(GALLERY).map((name) => pieceOf(name, "General")),
  ...Object.keys(ART).map(worldPieceOf).sort((a, b) => a.heading.localeCompare(b.heading)),
  ...Object.keys(BACKGROUNDS).map((name) => pieceOf(name, BACKGROUNDS_HEADING)),
];

interface GalleryDialogProps {
  readonly wearer: Wearer;
  readonly onChoose: (name: string) => void;
  readonly onClose: () => void;
}

/** All of our art, to choose one picture from. */
export function GalleryDialog({ wearer, onChoose, onClose }: GalleryDialogProps): JSX.Element {
  const [search, setSearch] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current!.focus(), []);
  const wanted = search.toLowerCase().split(/\s+/);
  const goesFirst = ({ heading }: Piece): number =>
    Number(wearer.isBackground && heading === BACKGROUNDS_HEADING);
  const found = PIECES.filter(({ words }) => wanted.every((word) => words.includes(word)))
    .sort((a, b) => goesFirst(b) - goesFirst(a));
  const choose = (name: string): void => {
    box.current!.closest("dialog")!.close();
    onChoose(name);
  };
  return (
    <Dialog title={`A picture for ${wearer.name}`} onClose={onClose}>
      <label class="row">
        Search
        <input
          ref={box}
          class="grow"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <span class="faint" role="status">{found.length} of {PIECES.length}</span>
      </label>
      <div class="gallery stack">
        {[...Map.groupBy(found, ({ heading }) => heading)].map(([heading, pieces]) => (
          <section key={heading} class="stack">
            <h3>{heading}</h3>
            <div class="gallery-pieces">
              {pieces.map(({ name }) => (
                <button
                  key={name}
                  type="button"
                  class="quiet"
                  onClick={() => choose(name)}
                >
                  <img alt="" src={pictureUrl(name)} />
                  {name.replace("_", " ")}
                </button>
              ))}
            </div>
          </section>
        ))}
        {found.length === 0 && <p class="faint">We have no picture of that. You could draw one.</p>}
      </div>
    </Dialog>
  );
}

function pieceOf(name: string, heading: string, more: readonly string[] = []): Piece {
  return { name, heading, words: [name, heading, ...more].join(" ").toLowerCase() };
}

function worldPieceOf(name: string): Piece {
  // `Potlid_bare` is a Potlid, and `SignUp` a Sign.
  const kind = [name.split("_")[0], /^[A-Z][a-z]*/.exec(name)?.[0] ?? ""].find((it) =>
    TEXTBOOK.classNamed(it)
  );
  const chain = TEXTBOOK.chainOf(kind ?? "");
  const world = WORLD_ENTRIES.find(([world]) => world === chain[0]?.home)?.[1];
  return pieceOf(name, world?.title ?? "Scenery and props", chain.map((info) => info.name));
}
