import type { ActorView, WorldEvent } from "../../core/frame.ts";
import { type ForestStatus, MAX_DETAILED_SQUARES } from "../../worlds/forest/forest.ts";
import type { ForestEvent } from "../../worlds/forest/appearance.ts";
import { burst } from "../burst.ts";
import { type Area, between, CELL } from "../geometry.ts";
import { WorldScene } from "../world_scene.ts";
import { drawClearing } from "./clearing.ts";
import { CreatureSprite } from "./creature_sprite.ts";
import { DotMap } from "./dot_map.ts";

const MARGIN = CELL * 0.4;
/** A tiny forest is not blown up beyond the size of this many squares. */
const SMALLEST_VIEW = CELL * 3.4;
/** What flies out at each kind of event. */
const PARTICLES: Readonly<Record<string, string>> = {
  bred: "star",
  transformed: "sparkle",
  died: "leaf",
} satisfies Partial<Record<ForestEvent, string>>;

/** The Magic Forest on screen. */
export class ForestScene extends WorldScene<ForestStatus> {
  private dots: DotMap | undefined;

  protected override get area(): Area {
    const { width, height } = this.frame.status;
    const [across, down] = [width, height].map((side) =>
      Math.max(side * CELL + 2 * MARGIN, SMALLEST_VIEW)
    );
    return {
      x: (width * CELL - across) / 2,
      y: (height * CELL - down) / 2,
      width: across,
      height: down,
    };
  }

  protected override drawGround(): void {
    const { status } = this.frame;
    drawClearing(this, status.width, status.height);
    if (status.width * status.height > MAX_DETAILED_SQUARES) this.dots = new DotMap(this, status);
  }

  protected override createSprite(view: ActorView): CreatureSprite {
    return new CreatureSprite(this, view);
  }

  protected override onFrame(): void {
    this.dots?.show(this.frame.status);
  }

  protected override onEvent(event: WorldEvent, duration: number): void {
    if (this.dots) return;
    const other = this.cast.spriteOf(event.other);
    const place = this.toScene(other?.view ?? event);
    if ((event.type as ForestEvent) === "bumped") this.showBump(event, duration);
    else if (event.type in PARTICLES) {
      burst(this, PARTICLES[event.type], place, { delay: duration / 3 });
    }
  }

  private showBump(event: WorldEvent, duration: number): void {
    const bumper = this.cast.spriteOf(event.actor) as CreatureSprite | undefined;
    const other = this.cast.spriteOf(event.other);
    if (bumper === undefined || other === undefined) return;
    const from = this.toScene(event);
    // The other may have moved on since: it was either where it began the turn or where it ended.
    const isBeside = Math.abs(other.view.x - event.x) + Math.abs(other.view.y - event.y) === 1;
    const to = isBeside ? this.toScene(other.view) : other.place;
    bumper.bump(to);
    const contact = { x: between(from.x, to.x, 0.5), y: between(from.y, to.y, 0.5) };
    burst(this, "puff", contact, {
      count: 3,
      size: CELL / 4,
      reach: CELL / 4,
      delay: duration / 2,
    });
  }
}
