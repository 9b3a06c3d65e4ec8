import * as v from "valibot";
import { MAX_SEED } from "../../core/random.ts";
import { OWN_GAME, OWN_WORLD, type Placement, type TimedCommand } from "../../runs/run_spec.ts";
import { WORLD_NAMES } from "../../library/recipes.ts";
import type { Listing } from "../exercise.ts";
import { lineOf, type Scene } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import {
  FLAG,
  group,
  mapping,
  numberFrom,
  oneOf,
  TEXT,
  TEXTS,
  textsAs,
  wholeNumberTo,
} from "./entries.ts";
import { CLAIM_ENTRIES, claimsIn } from "./claims_block.ts";
import { Form } from "./form.ts";
import { ACTOR_PATTERN, readActorName } from "./names.ts";
import { unknownSettings } from "./settings.ts";
import type { Surroundings } from "./surroundings.ts";

const MAX_SCENE_TICKS = 20_000;
const SLOWEST_SPEED = 0.1;
const FASTEST_SPEED = 100;

const TICKS = v.nullish(wholeNumberTo(MAX_SCENE_TICKS), 0);
const PLACEMENTS = textsAs(readPlacement, `a class, x and y, as in "Red 2 1"`);
const ACTORS = textsAs(readActorName, `an actor, as in "Red" or "Red#4"`);
const CALL = v.pipe(
  TEXT,
  v.transform(readCall),
  v.check(
    (call) => call !== undefined,
    `needs a call such as "Potlid.takeDamage(30)", with numbers or actors as arguments`,
  ),
);
const VIEW = v.pipe(
  TEXTS,
  v.transform((edges) => edges.map(Number)),
  v.check(
    ([left, top, right, bottom, extra]) => left <= right && top <= bottom && extra === undefined,
    "needs [left, top, right, bottom]",
  ),
);

const ENTRIES = {
  world: v.optional(TEXT),
  project: v.optional(TEXT),
  game: v.optional(TEXT),
  keys: v.optional(TEXTS),
  seed: v.nullish(wholeNumberTo(MAX_SEED), 1),
  picture: v.optional(TEXTS),
  place: PLACEMENTS,
  settings: v.nullish(mapping("needs names and values"), {}),
  skip: TICKS,
  make: PLACEMENTS,
  call: v.optional(CALL),
  run: TICKS,
  speed: v.nullish(numberFrom(SLOWEST_SPEED, FASTEST_SPEED), 1),
  follow: ACTORS,
  xray: v.optional(oneOf(["object", "calls", "classes"])),
  at: v.optional(TEXT),
  break: v.optional(TEXT),
  without: v.optional(TEXT),
  hide: v.optional(TEXTS),
  only: v.optional(TEXTS),
  highlight: ACTORS,
  view: v.optional(VIEW),
  controls: FLAG,
  diagram: v.optional(TEXTS),
  members: FLAG,
  ...CLAIM_ENTRIES,
};
const SCENE = group(ENTRIES);
export const SCENE_SETTINGS: readonly string[] = Object.keys(ENTRIES);

type SceneForm = Form<typeof SCENE>;
type Setting = Partial<Pick<Scene["spec"], "world" | "ownWorld">> & Pick<Scene, "project">;

/** Reads the `scene` block of an exercise or a stage. */
export function readSceneAlone(block: Listing, warn: Surroundings["warn"]): Scene {
  const scene = readScene(block, undefined, warn);
  if (scene.project === undefined) return scene;
  throw new Mistake(lineOf(scene, "project"), `"project" is only for a lesson's scenes.`);
}

/** Reads a `scene` block. Its world may be left out after a lesson's first. */
export function readScene(
  { code, line }: Listing,
  earlier: Scene | undefined,
  warn: Surroundings["warn"],
): Scene {
  const form = new Form(code, line, SCENE, warn);
  const { values } = form;
  const { skip, call, run, speed, xray, at, without } = values;
  const { hide = [], only = [], highlight, view, controls, diagram } = values;
  const { project, ...setting } = settingIn(form, earlier);
  if (setting.world === undefined) {
    throw new Mistake(line, `The first scene needs a world: ${WORLD_NAMES.join(", ")}.`);
  }
  doubtWhatIsUnused(form, setting.world);
  for (const name of ["at", "break", "hide", "only"] as const) {
    if (values[name] !== undefined && !xray) throw form.mistake([name], `needs "xray" too`);
  }
  return {
    line,
    lines: linesIn(form),
    project,
    spec: specFrom(form, setting.world, setting.ownWorld),
    skip,
    make: values.make[0],
    call,
    run,
    speed,
    follow: values.follow[0],
    xray,
    at,
    breakOn: values.break,
    without,
    hide,
    only,
    highlight,
    view,
    controls,
    diagram: diagram && { classes: diagram, namesOnly: !values.members },
    ...claimsIn(form),
  };
}

/** A scene that names no world, game or project has those of the one before. */
function settingIn(form: SceneForm, earlier: Scene | undefined): Setting {
  const { world, game, project } = form.values;
  const ours = WORLD_NAMES.find((name) => name === world);
  if (world !== undefined && ours === undefined && project === undefined) {
    throw form.mistake(["world"], `needs one of ${WORLD_NAMES.join(", ")}, not "${world}"`);
  }
  if (game !== undefined) return { project, world: OWN_GAME, ownWorld: { className: game } };
  if (ours !== undefined) return { project, world: ours };
  if (project !== undefined) {
    // Which world that is, is found out when the project is compiled.
    return { project, world: OWN_WORLD, ownWorld: world ? { className: world } : undefined };
  }
  return {
    project: earlier?.project,
    world: earlier?.spec.world,
    ownWorld: earlier?.spec.ownWorld,
  };
}

function doubtWhatIsUnused(form: SceneForm, world: Scene["spec"]["world"]): void {
  const { values } = form;
  for (const name of ["make", "follow", "change"] as const) {
    if (values[name].length > 1) form.doubt([name, 1], "takes one. The rest are passed over");
  }
  if (values.members && !values.diagram) form.doubt(["members"], `does nothing without "diagram"`);
  if (values.game && values.world) form.doubt(["world"], `does nothing beside "game"`);
  if ((world === OWN_GAME || world === OWN_WORLD) && Object.keys(values.settings).length > 0) {
    form.doubt(["settings"], `is only for ${WORLD_NAMES.join(", ")}`);
  }
  for (const { path, nearest } of unknownSettings(world, values.settings)) {
    form.doubt(["settings", ...path], `is no setting of this world. The nearest is "${nearest}"`);
  }
}

function linesIn(form: SceneForm): Scene["lines"] {
  const given = Object.entries(form.values).filter(([name]) => form.has(name));
  return Object.fromEntries(given.map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map((_, at) => form.lineOf([name, at])) : [form.lineOf([name])],
  ]));
}

function specFrom(
  form: SceneForm,
  world: Scene["spec"]["world"],
  ownWorld: Scene["spec"]["ownWorld"],
): Scene["spec"] {
  const { seed, settings: given, place: cast, picture: rows, keys } = form.values;
  if (rows && world !== "forest") throw form.mistake(["picture"], "is only for the forest");
  if (world === OWN_GAME || world === OWN_WORLD) {
    return { world, seed, cast, ownWorld, history: holding(form.values) };
  }
  if (keys) throw form.mistake(["keys"], `needs "game" too`);
  if (world === "shadowlife") return { world, seed, settings: { rows: cast, ...given } };
  if (world === "lawn") {
    return { world, seed, cast, settings: { practice: !("level" in given), ...given } };
  }
  const picture = rows && { picture: rows.join(" ").trim().split(/[\s/]+/) };
  return { world, seed, cast, settings: { ...picture, ...given } };
}

/** Holds the scene's keys down for as long as it plays by itself. */
function holding({ keys = [], skip, run }: SceneForm["values"]): TimedCommand[] {
  const all = (type: "press" | "release", tick: number): TimedCommand[] =>
    keys.map((key) => ({ tick, command: { type: "play", move: { type, key } } }));
  return [...all("press", 0), ...all("release", skip + run)];
}

/** `Red 2 1`. In ShadowLife a fourth word is the fruit that it starts with. */
function readPlacement(text: string): Placement & { fruit?: number } | undefined {
  const [, kind, x, y, fruit] = /^(\w+) +(-?[\d.]+) +(-?[\d.]+)(?: +(\d+))?$/.exec(text.trim()) ??
    [];
  if (kind === undefined) return undefined;
  return { kind, x: Number(x), y: Number(y), ...fruit && { fruit: Number(fruit) } };
}

function readCall(text: string): Scene["call"] {
  const [, receiver, method, list = ""] =
    new RegExp(`^(${ACTOR_PATTERN})\\.(\\w+)(?:\\((.*)\\))?$`).exec(text) ?? [];
  const args = list.split(",").map((word) => word.trim()).filter(Boolean)
    .map((word) =>
      word === "true" || word === "false" ? word === "true" : readActorName(word) ?? Number(word)
    );
  if (receiver === undefined || args.some(Number.isNaN)) return undefined;
  return { receiver: readActorName(receiver)!, method, args };
}
