import type { Lawn } from "./lawn.ts";
import type { LawnCommand } from "./status.ts";

/** Does what the player asks. What cannot be done costs nothing and is answered with the reason. */
export function carryOut(request: unknown, lawn: Lawn): void {
  const command = request as LawnCommand | null | undefined;
  switch (command?.type) {
    case "plant":
      return plant(lawn, command.kind, command.x, command.y);
    case "dig":
      return dig(lawn, command.x, command.y);
    case "collect":
      return collect(lawn, command.id);
    case "autoCollect":
      lawn.autoCollect = command.on === true;
      return;
    default:
      return lawn.answer("The lawn's commands are plant, dig, collect and autoCollect.");
  }
}

function plant(lawn: Lawn, kind: string, x: number, y: number): void {
  const obstacle = lawn.obstacleAt(x, y) ?? lawn.shed.obstacleTo(kind);
  if (obstacle === undefined) lawn.add(lawn.shed.takePlant(kind), x, y);
  lawn.answer(obstacle);
}

function dig(lawn: Lawn, x: number, y: number): void {
  const plant = lawn.plantAt(x, y);
  if (plant === undefined) return lawn.answer("There is nothing to dig up there.");
  plant.digUp();
  lawn.answer();
}

function collect(lawn: Lawn, id?: number): void {
  for (const sun of lawn.pickups) {
    if (id === undefined || sun.id === id) sun.collect();
  }
}
