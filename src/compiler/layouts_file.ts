import { LAYOUTS_FILE, specifierFor } from "./code.ts";
import { InputError } from "../core/input_error.ts";

/** One sprite of a level, by the name of its class. */
export type Placed = readonly [kind: string, x: number, y: number];

/** A `Layout` as the editor holds it. */
export interface Level {
  readonly background?: string;
  readonly sprites: readonly Placed[];
}

const NAME = String.raw`[\p{ID_Continue}$]+`;
const NUMBER = String.raw`-?\d*\.?\d+`;
const SPRITE = String.raw`\[(${NAME}),(${NUMBER}),(${NUMBER}),?\],?`;
const GETTER = /get\s+sprites\(\)\s*:\s*Layout\[["']sprites["']\]\s*\{\s*return\s*([^;]*);\s*\}/g;
const LEVEL = String.raw`\{(?:background:["']([^"'\\]*)["'],)?sprites:\[((?:${SPRITE})*)\],?\},?`;
const WHY_A_GETTER =
  "// A getter reads the classes only when a level starts, so they may import the game.";
const IMPORT = /^import\s[^;]*?["'][^"'\n]+["'];?/gm;
const DECLARATION = /^exportconstLAYOUTS:(?:readonly)?Layout\[\]=\[(.*)\];?$/s;

/**
 * The levels in a `layouts.ts`. It is ordinary code, so that renames reach it and tests can use it.
 * If it holds anything that `writeLayouts` would lose, this throws an `InputError`.
 */
export function readLayouts(text: string): Level[] {
  const bare = text.replace(IMPORT, "").replace(WHY_A_GETTER, "").replace(GETTER, "sprites: $1")
    .replace(/("[^"]*"|'[^']*')|\s+/g, "$1");
  const list = DECLARATION.exec(bare)?.[1];
  if (list === undefined || list.replace(new RegExp(LEVEL, "guy"), "") !== "") {
    throw new InputError(
      `${LAYOUTS_FILE} holds more than a plain list of places, such as a comment or a call. ` +
        "Laying it out here would lose that, so change it as code.",
    );
  }
  return [...list.matchAll(new RegExp(LEVEL, "gu"))].map(([, background, sprites]) => ({
    ...background === undefined ? {} : { background },
    sprites: [...sprites.matchAll(new RegExp(SPRITE, "gu"))]
      .map(([, kind, x, y]): Placed => [kind, Number(x), Number(y)]),
  }));
}

/** `pathOf` gives the file of a learner's class, and undefined for one of ours. */
export function writeLayouts(
  levels: readonly Level[],
  pathOf: (kind: string) => string | undefined,
): string {
  const kinds = [...new Set(levels.flatMap(({ sprites }) => sprites.map(([kind]) => kind)))].sort();
  const sources = Map.groupBy(["type Layout", ...kinds], (kind) => {
    const path = pathOf(kind);
    return path === undefined ? "heirloom" : specifierFor(path, LAYOUTS_FILE);
  });
  return [
    ...[...sources].map(([source, names]) => `import { ${names.join(", ")} } from "${source}";`),
    "",
    WHY_A_GETTER,
    "export const LAYOUTS: Layout[] = [",
    ...levels.flatMap(linesOf),
    "];\n",
  ].join("\n");
}

function linesOf({ background, sprites }: Level): string[] {
  return [
    "  {",
    ...background === undefined ? [] : [`    background: ${JSON.stringify(background)},`],
    `    get sprites(): Layout["sprites"] {`,
    "      return [",
    ...sprites.map((sprite) => `        [${sprite.join(", ")}],`),
    "      ];",
    "    },",
    "  },",
  ];
}
