import { closest } from "fastest-levenshtein";
import type { LawnSettings } from "../../library/lawn.ts";
import { CLASSIC_RULES } from "../../worlds/forest/rules.ts";
import type { ForestSettings, ShadowLifeSettings } from "../../worlds/mod.ts";
import type { Path } from "./form.ts";

/** A setting that has settings of its own lists them. */
interface Names {
  readonly [name: string]: unknown;
}
type NamesOf<Settings> = Record<keyof Settings, true | object>;

const SETTINGS: Readonly<Record<string, Names>> = {
  forest: {
    width: true,
    height: true,
    counts: true,
    picture: true,
    rules: CLASSIC_RULES,
  } satisfies NamesOf<ForestSettings>,
  shadowlife: { rows: true, maxTicks: true } satisfies NamesOf<ShadowLifeSettings>,
  lawn: {
    level: true,
    practice: true,
    sun: true,
    autoCollect: true,
    units: true,
    resume: true,
    saving: true,
  } satisfies NamesOf<LawnSettings>,
};

export interface UnknownSetting {
  readonly path: Path;
  readonly nearest: string;
}

/** The settings that a world would pass over. A world that is not listed here is trusted. */
export function unknownSettings(world: string, given: object): UnknownSetting[] {
  return unknownAmong(given, SETTINGS[world]);
}

function unknownAmong(given: unknown, known: unknown): UnknownSetting[] {
  if (typeof given !== "object" || given === null || typeof known !== "object") return [];
  const names = known as Names;
  return Object.entries(given).flatMap(([name, value]) =>
    Object.hasOwn(names, name)
      ? unknownAmong(value, names[name]).map((it) => ({ ...it, path: [name, ...it.path] }))
      : [{ path: [name], nearest: closest(name, Object.keys(names)) }]
  );
}
