import { MAX_SEED } from "../../../core/random.ts";
import { MAX_VERSIONS, type QuizSettings, USUAL_COUNT } from "../../../practice/quiz/quiz.ts";
import { topicsIn } from "../../../practice/topics/mod.ts";
import { linkTo } from "../../shell/route.ts";

export const MAX_QUESTIONS = 60;

/** A test is kept in the address, so that a bookmark or a reload gives the same one again. */
export function settingsIn(query: URLSearchParams, usualSeed: number): QuizSettings {
  const whole = (name: string, least: number, most: number, usual: number): number => {
    const text = query.get(name) ?? "";
    return /^\d+$/.test(text) ? Math.max(least, Math.min(Number(text), most)) : usual;
  };
  const language = query.get("language") === "java" ? "java" : "typescript";
  const ids = query.get("topics")?.split(",");
  return {
    language,
    topics: topicsIn(language).filter(({ id }) => ids?.includes(id) ?? true),
    count: whole("count", 1, MAX_QUESTIONS, USUAL_COUNT),
    versions: whole("versions", 1, MAX_VERSIONS, 1),
    seed: whole("seed", 0, MAX_SEED, usualSeed),
    swaps: query.get("swaps")?.split(".").map((text) => /^\d{1,6}$/.test(text) ? Number(text) : 0),
  };
}

export function linkToTest({ topics, swaps, ...others }: QuizSettings): string {
  const hasAll = topics.length === topicsIn(others.language).length;
  return linkTo("practice/test", {
    ...others,
    topics: hasAll ? undefined : topics.map(({ id }) => id).join(","),
    swaps: swaps?.join("."),
  });
}
