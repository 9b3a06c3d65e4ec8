import { COLUMNS } from "../../worlds/lawn/measures.ts";
import type { LawnCommand } from "../../worlds/lawn/status.ts";
import { Bot } from "./bot.ts";
import { ALL_LANES, type Survey } from "./survey.ts";

const LEFT_TO_RIGHT = Array.from({ length: COLUMNS }, (_, column) => column);

/** A bot that buys the dearest plant it can afford, at once, for the emptiest lane. */
export class GreedyBot extends Bot {
  override decide(survey: Survey): LawnCommand[] {
    const [packet] = survey.status.packets
      .filter(({ kind }) => survey.canBuy(kind))
      .sort((a, b) => b.cost - a.cost);
    const [y] = [...ALL_LANES].sort((a, b) =>
      survey.plantsIn(a).length - survey.plantsIn(b).length ||
      survey.zombiesIn(b).length - survey.zombiesIn(a).length
    );
    const x = survey.freeColumn(y, LEFT_TO_RIGHT);
    if (packet === undefined || x === undefined) return [{ type: "collect" }];
    return [{ type: "collect" }, { type: "plant", kind: packet.kind, x, y }];
  }
}
