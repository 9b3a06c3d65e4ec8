import type { Language } from "../model/program.ts";
import { ABSTRACT } from "./abstract.ts";
import { ACCESS } from "./access.ts";
import { CONSTRUCTORS } from "./constructors.ts";
import { EQUALS } from "./equals.ts";
import { JAVA } from "./java.ts";
import { OBJECTS } from "./objects.ts";
import { OVERRIDING } from "./overriding.ts";
import { POLYMORPHISM } from "./polymorphism.ts";
import { STATIC } from "./static.ts";
import { SUPER } from "./super.ts";
import type { Misconception, Topic } from "./topic.ts";
import { TYPES } from "./types.ts";

/** In the order of the course. */
export const TOPICS: readonly Topic[] = [
  OBJECTS,
  OVERRIDING,
  SUPER,
  CONSTRUCTORS,
  ACCESS,
  POLYMORPHISM,
  TYPES,
  ABSTRACT,
  STATIC,
  EQUALS,
  JAVA,
];

export const MISCONCEPTIONS: readonly Misconception[] = TOPICS.flatMap((it) => it.misconceptions);

export function misconceptionNamed(id: string | undefined): Misconception | undefined {
  return MISCONCEPTIONS.find((misconception) => misconception.id === id);
}

export function topicOf(misconception: Misconception): Topic {
  return TOPICS.find(({ misconceptions }) => misconceptions.includes(misconception))!;
}

/** Those of the misconceptions that can be asked about in a language. */
export function askableIn(
  language: Language,
  misconceptions: readonly Misconception[],
): Misconception[] {
  return misconceptions.filter(({ onlyIn = language }) => onlyIn === language);
}

export function topicsIn(language: Language): Topic[] {
  return TOPICS.filter(({ misconceptions }) => askableIn(language, misconceptions).length > 0);
}
