import { linkTo } from "../../shell/route.ts";

export function lifeLink(query: Record<string, string | number | undefined>): string {
  return linkTo("shadowlife", query);
}

export function puzzleLink(id: string): string {
  return lifeLink({ puzzle: id });
}
