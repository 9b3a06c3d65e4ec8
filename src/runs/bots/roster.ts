import type { Bot } from "./bot.ts";
import { GreedyBot } from "./greedy_bot.ts";
import { IdleBot } from "./idle_bot.ts";
import { PlannerBot } from "./planner_bot.ts";

/** The bots, by the names that the command line knows them by. */
export const BOTS: Readonly<Record<string, new () => Bot>> = {
  idle: IdleBot,
  greedy: GreedyBot,
  planner: PlannerBot,
};
