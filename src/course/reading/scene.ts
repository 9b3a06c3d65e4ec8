import { MAX_SEED } from "../../core/random.ts";
import type { Placement, RunSpec } from "../../runs/run_spec.ts";
import { WORLD_NAMES, type WorldName } from "../../worlds/mod.ts";
import type { ActorName, Scene } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { Form } from "./form.ts";
import { ACTOR_PATTERN, readActorName } from "./names.ts";

const MAX_SCENE_TICKS = 20_000;
const SLOWEST_SPEED = 0.1;
const FASTEST_SPEED = 100;

const SETTINGS = [
  ...["world", "seed", "picture", "place", "settings", "skip", "make", "call", "run", "speed"],
  ...["follow", "xray", "at", "break", "without", "hide", "only", "highlight", "view", "controls"],
  ...["diagram", "members", "expect", "change"],
];

/** Reads a `scene` block. Its world may be left out after a lesson's first. */
export function readScene(text: string, line: number, earlierWorld: WorldName | undefined): Scene {
  const form = Form.read(text, line, SETTINGS);
  const world = form.oneOf("world", WORLD_NAMES) ?? earlierWorld;
  if (world === undefined) {
    throw new Mistake(line, `The first scene needs a world: ${WORLD_NAMES.join(", ")}.`);
  }
  const [change] = form.forms("change", ["from", "to", "expect"]);
  const scene: Scene = {
    line,
    spec: specFrom(form, world),
    skip: form.number("skip", 0, 0, MAX_SCENE_TICKS),
    make: placements(form, "make")[0],
    call: callFrom(form),
    run: form.number("run", 0, 0, MAX_SCENE_TICKS),
    speed: form.number("speed", 1, SLOWEST_SPEED, FASTEST_SPEED, false),
    follow: actorNames(form, "follow")[0],
    xray: form.oneOf("xray", ["object", "calls", "classes"]),
    at: form.text("at"),
    breakOn: form.text("break"),
    without: form.text("without"),
    hide: form.texts("hide"),
    only: form.texts("only"),
    highlight: actorNames(form, "highlight"),
    view: viewFrom(form),
    controls: form.flag("controls"),
    diagram: form.has("diagram")
      ? { classes: form.texts("diagram"), namesOnly: !form.flag("members") }
      : undefined,
    expect: form.claims("expect"),
    change: change &&
      { from: change.required("from"), to: change.required("to"), expect: change.claims("expect") },
  };
  for (const name of ["at", "break", "hide", "only"]) {
    if (form.has(name) && scene.xray === undefined) throw form.mistake(name, `needs "xray" too`);
  }
  return scene;
}

function specFrom(form: Form, world: WorldName): RunSpec {
  const seed = form.number("seed", 1, 0, MAX_SEED);
  const given = form.raw("settings") ?? {};
  if (typeof given !== "object" || Array.isArray(given)) {
    throw form.mistake("settings", "needs names and values");
  }
  if (form.has("picture") && world !== "forest") {
    throw form.mistake("picture", "is only for the forest");
  }
  const cast = placements(form, "place");
  if (world === "shadowlife") return { world, seed, settings: { rows: cast, ...given } };
  if (world === "lawn") {
    return { world, seed, cast, settings: { practice: !("level" in given), ...given } };
  }
  const picture = form.has("picture")
    ? form.texts("picture").join(" ").trim().split(/[\s/]+/)
    : undefined;
  return { world, seed, cast, settings: { picture, ...given } };
}

/** `Red 2 1`. In ShadowLife a fourth word is the fruit that it starts with. */
function placements(form: Form, name: string): (Placement & { fruit?: number })[] {
  return form.texts(name).map((text) => {
    const [, kind, x, y, fruit] = /^(\w+) +(-?[\d.]+) +(-?[\d.]+)(?: +(\d+))?$/.exec(text.trim()) ??
      [];
    if (kind === undefined) {
      throw form.mistake(name, `needs a class, x and y, as in "Red 2 1", not "${text}"`);
    }
    return { kind, x: Number(x), y: Number(y), ...fruit && { fruit: Number(fruit) } };
  });
}

function actorNames(form: Form, name: string): ActorName[] {
  return form.texts(name).map((text) => {
    const actor = readActorName(text);
    if (actor === undefined) {
      throw form.mistake(name, `needs an actor, as in "Red" or "Red#4", not "${text}"`);
    }
    return actor;
  });
}

function callFrom(form: Form): Scene["call"] {
  const text = form.text("call");
  if (text === undefined) return undefined;
  const [, receiver, method, list = ""] =
    new RegExp(`^(${ACTOR_PATTERN})\\.(\\w+)(?:\\((.*)\\))?$`).exec(text) ?? [];
  const args = list.split(",").map((word) => word.trim()).filter(Boolean)
    .map((word) =>
      word === "true" || word === "false" ? word === "true" : readActorName(word) ?? Number(word)
    );
  if (receiver === undefined || args.some(Number.isNaN)) {
    throw form.mistake(
      "call",
      `needs a call such as "Potlid.takeDamage(30)", with numbers or actors as arguments`,
    );
  }
  return { receiver: readActorName(receiver)!, method, args };
}

function viewFrom(form: Form): number[] | undefined {
  if (!form.has("view")) return undefined;
  const edges = form.texts("view").map(Number);
  const [left, top, right, bottom, extra] = edges;
  if (left <= right && top <= bottom && extra === undefined) return edges;
  throw form.mistake("view", "needs [left, top, right, bottom]");
}
