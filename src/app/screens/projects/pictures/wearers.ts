import { picturePathsOf, type ProjectFiles } from "../../../../formats/project/files.ts";
import { sourcesOf } from "../../../../formats/project/texts.ts";
import {
  backgroundUrl,
  type Lineages,
  lookUp,
  ownBackgroundOf,
  pictureUrl,
  type Wardrobe,
} from "../../../../scenes/art.ts";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import { aliasOf } from "../../../../xray/shadowing.ts";
import { ownClassesOf } from "../../../../xray/uml/design.ts";
import type { OpenProject } from "../store/open_project.ts";

/** As in `this.background = "cave"`, or `background: "cave"` in a layout. */
const NAMED_BACKGROUND = /\bbackground\s*([=:])\s*["']([\p{L}\d_-]+)["']/gu;

/** Something that can have a picture: a class, or a name that the code asks for. */
export interface Wearer {
  readonly name: string;
  readonly isBackground: boolean;
  /** Whether it is a class of a game, which can have several pictures. */
  readonly isSprite?: boolean;
  /** What it wears now. Undefined for a plain grid. */
  readonly url?: string;
  /** Where that comes from, in words. */
  readonly origin: string;
}

/** All that has or can have a picture in a project, under headings. */
export function wearersOf(project: OpenProject, hierarchy: Hierarchy): Record<string, Wearer[]> {
  const { files, pictures } = project;
  const wardrobe = { lineages: lineagesIn(hierarchy), pictures };
  const pieceFor = (name: string): Wearer => ({
    name,
    isBackground: false,
    url: pictureUrl(name, wardrobe),
    origin: originOf(name, files, wardrobe),
  });
  const sprites = ownClassesBelow("Sprite", hierarchy);
  const actors = ownClassesBelow("Actor", hierarchy).flatMap((kind) => [
    { ...pieceFor(kind), isSprite: sprites.includes(kind) },
    ...Object.keys(pictures).filter((name) => isVariantOf(kind, name, hierarchy)).sort().map(
      pieceFor,
    ),
  ]);
  const backgrounds = backgroundsOf(files, hierarchy, wardrobe);
  const listed = [...actors, ...backgrounds].map(({ name }) => name);
  const others = Object.keys(pictures).filter((name) => !listed.includes(name));
  return { "Classes": actors, "Backgrounds": backgrounds, "Other pictures": others.map(pieceFor) };
}

/** The learner's classes that descend from one of ours. Their namesake of it is not ours. */
export function ownClassesBelow(ancestor: string, hierarchy: Hierarchy): string[] {
  const ours = hierarchy.classNamed(aliasOf(ancestor)) ? aliasOf(ancestor) : ancestor;
  return ownClassesOf(hierarchy).map(({ name }) => name)
    .filter((name) => hierarchy.descendsFrom(name, ours)).sort();
}

/** Whether a picture is one more picture of a class, as `Hero_jump` is of `Hero`. */
function isVariantOf(kind: string, name: string, hierarchy: Hierarchy): boolean {
  return name.split("_")[0] === kind && hierarchy.classNamed(name) === undefined;
}

function backgroundsOf(files: ProjectFiles, hierarchy: Hierarchy, wardrobe: Wardrobe): Wearer[] {
  const games = ownClassesBelow("Game", hierarchy);
  const mentions = Object.entries(games.length > 0 ? sourcesOf(files) : {}).flatMap((
    [path, text],
  ) => [...text.matchAll(NAMED_BACKGROUND)].map(([, sign, name]) => ({ path, sign, name })));
  const named = [...Map.groupBy(mentions, ({ name }) => name)].map(([name, [{ path }]]) => ({
    name,
    url: backgroundUrl(name, games[0], wardrobe),
    origin: `Named in ${path}. ${
      lookUp(name, wardrobe).found
        ? originOf(name, files, wardrobe)
        : "No picture has this name yet"
    }`,
  }));
  // A game that always names its background never shows the picture of its class.
  const isOverruled = games.length === 1 && mentions.some(({ sign }) => sign === "=");
  const worlds = [...isOverruled ? [] : games, ...ownClassesBelow("GridWorld", hierarchy)].map(
    (name) => {
      const [owner, isGame] = [ownBackgroundOf(name, wardrobe), games.includes(name)];
      return {
        name,
        url: owner || isGame ? backgroundUrl("", name, wardrobe) : undefined,
        origin: owner
          ? fileWords(name, owner, files)
          : `None yet, so ${isGame ? "a meadow" : "plain squares"}`,
      };
    },
  );
  return [...worlds, ...named].map((wearer) => ({ ...wearer, isBackground: true }));
}

function originOf(name: string, files: ProjectFiles, wardrobe: Wardrobe): string {
  const { kind, owner, found, isBorrowed } = lookUp(name, wardrobe);
  if (picturePathsOf(name, files).length > 0) return fileWords(name, name, files);
  if (owner === undefined || found === undefined) return "None yet, so a plain stand-in";
  if (owner === kind) return "Ours of the same name";
  const [path] = picturePathsOf(found, files).slice(-1);
  return `Inherited from ${owner}${
    path ? `: ${path}` : isBorrowed ? ", in a colour of its own" : ""
  }`;
}

function fileWords(name: string, owner: string, files: ProjectFiles): string {
  const path = picturePathsOf(owner, files).at(-1);
  return owner === name ? `Its own: ${path}` : `Inherited from ${owner}: ${path}`;
}

/** As a run reports them, where one of our classes keeps its name beside a learner's namesake. */
function lineagesIn(hierarchy: Hierarchy): Lineages {
  const own = ownClassesOf(hierarchy).map(({ name }) => name);
  const plainName = (name: string): string => own.find((it) => aliasOf(it) === name) ?? name;
  return Object.fromEntries(
    own.map((name) => [name, hierarchy.chainOf(name).slice(1).map((it) => plainName(it.name))]),
  );
}
