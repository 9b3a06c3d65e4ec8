import type { LawnCommand } from "../../worlds/lawn/status.ts";
import { Bot } from "./bot.ts";
import type { Survey } from "./survey.ts";

/** A bot that does nothing. */
export class IdleBot extends Bot {
  override decide(_survey: Survey): LawnCommand[] {
    return [];
  }
}
