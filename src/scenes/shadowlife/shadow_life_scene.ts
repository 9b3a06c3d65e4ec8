import Phaser from "phaser";
import type { ActorView, WorldEvent } from "../../core/frame.ts";
import type { ShadowLifeStatus } from "../../worlds/shadowlife/shadow_life.ts";
import { TILE_SIZE } from "../../worlds/shadowlife/tile.ts";
import { type ShadowLifeEvent, shadowLifeLooks } from "../../worlds/shadowlife/appearance.ts";
import type { ActorSprite } from "../actor_sprite.ts";
import { burst } from "../burst.ts";
import { type Area, CELL, type Point } from "../geometry.ts";
import { WorldScene } from "../world_scene.ts";
import { FixtureSprite } from "./fixture_sprite.ts";
import { layMeadow } from "./meadow.ts";
import { Trails } from "./trails.ts";
import { areaAround, zoomed } from "./viewpoint.ts";
import { WalkerSprite } from "./walker_sprite.ts";

/** In a larger crowd nobody could make out trails, marks or sparks. */
const MAX_DETAILED_WALKERS = 500;
const PARTICLES: Readonly<Record<string, string>> = {
  took: "leaf",
  delivered: "star",
  split: "sparkle",
  rested: "puff",
} satisfies Partial<Record<ShadowLifeEvent, string>>;

export function isWalker(view: ActorView): boolean {
  // A student's own walkers need not show what they carry.
  return shadowLifeLooks(view).carrying !== undefined || view.kind === "Gatherer" ||
    view.kind === "Thief";
}

/** ShadowLife on screen, under a camera that can pan and zoom. */
export class ShadowLifeScene extends WorldScene<ShadowLifeStatus> {
  showsTrails = true;
  /** The place in the world that the scene measures from, so that its own numbers stay small. */
  private origin: Point = { x: 0, y: 0 };
  private viewed!: Area;
  private trails!: Trails;
  private fixturesArranged = 0;
  private furnishedTiles = new Set<string>();
  private hasMarks = false;

  protected override get area(): Area {
    return this.viewed;
  }

  /** A small world is not blown up beyond this. */
  protected get smallestView(): Point {
    return { x: 7 * CELL, y: 4 * CELL };
  }

  override toScene({ x, y }: Point): Point {
    return super.toScene({
      x: (x - this.origin.x) / TILE_SIZE,
      y: (y - this.origin.y) / TILE_SIZE,
    });
  }

  override toWorld(point: Point): Point {
    const { x, y } = super.toWorld(point);
    return { x: this.origin.x + x * TILE_SIZE, y: this.origin.y + y * TILE_SIZE };
  }

  override refit(): void {
    super.refit();
    if (this.isReady) layMeadow(this.game.canvas, this.cameras.main);
  }

  /** Brings everything into view. */
  showAll(): void {
    if (this.frame === undefined) return;
    const places = this.frame.actors.map((view) => this.toScene(view));
    this.look(areaAround(places, this.toScene(this.anchor), this.smallestView));
  }

  panBy({ x, y }: Point): void {
    this.look({ ...this.viewed, x: this.viewed.x + x, y: this.viewed.y + y });
  }

  zoomBy(factor: number, about?: Point): void {
    if (this.isReady) this.look(zoomed(this.viewed, factor, about ?? this.cameras.main.midPoint));
  }

  setShowsTrails(showsTrails: boolean): void {
    this.showsTrails = showsTrails;
    if (this.isReady) this.trails.setVisible(showsTrails);
    this.stir();
  }

  protected override drawGround(): void {
    const snapped = (pixel: number): number => Math.floor(pixel / TILE_SIZE) * TILE_SIZE;
    this.origin = { x: snapped(this.anchor.x), y: snapped(this.anchor.y) };
    // The canvas is lent to other scenes afterwards.
    const { style } = this.game.canvas;
    this.events.once(Phaser.Scenes.Events.DESTROY, () => style.background = "");
    this.trails = new Trails(this);
    this.trails.setVisible(this.showsTrails);
    this.showAll();
  }

  protected override createSprite(view: ActorView): ActorSprite {
    return isWalker(view) ? new WalkerSprite(this, view) : new FixtureSprite(this, view);
  }

  protected override onEvent(event: WorldEvent, duration: number): void {
    const other = this.cast.spriteOf(event.other);
    const place = this.toScene(event);
    if (other instanceof WalkerSprite && (event.type as ShadowLifeEvent) === "split") {
      other.comeFrom(place);
    }
    if (this.frame.status?.walkers > MAX_DETAILED_WALKERS || !(event.type in PARTICLES)) return;
    burst(this, PARTICLES[event.type], place, { count: 3, size: CELL / 4, delay: duration * 0.8 });
  }

  protected override onFrame(jumped: boolean): void {
    const { actors, status, tick } = this.frame;
    const fixtures = actors.filter((view) => !isWalker(view));
    if (jumped || fixtures.length !== this.fixturesArranged) this.arrange(fixtures);
    const walkers = status?.walkers > MAX_DETAILED_WALKERS ? [] : actors.filter(isWalker);
    this.markWalkers(walkers);
    this.trails.follow(
      walkers.map((view) => ({
        id: view.id,
        place: this.toScene(view),
        isDashed: shadowLifeLooks(view).consuming !== undefined,
      })),
      tick,
    );
  }

  private get anchor(): Point {
    return this.frame.actors.find(isWalker) ?? this.frame.actors[0] ?? this.emptyAnchor;
  }

  /** What the camera looks at in a world with nothing in it. */
  private get emptyAnchor(): Point {
    const { x, y } = this.smallestView;
    return { x: Math.floor(x / CELL / 2) * TILE_SIZE, y: Math.floor(y / CELL / 2) * TILE_SIZE };
  }

  private look(area: Area): void {
    this.viewed = area;
    this.refit();
  }

  /** Marks these walkers. With none, whatever marks there are go. */
  private markWalkers(walkers: readonly ActorView[]): void {
    const spriteOf = ({ id }: ActorView): WalkerSprite => this.cast.spriteOf(id) as WalkerSprite;
    if (walkers.length === 0 && this.hasMarks) {
      for (const view of this.frame.actors.filter(isWalker)) spriteOf(view).dropMarks();
    }
    this.hasMarks = walkers.length > 0;
    for (const [tile, crowd] of byTile(walkers)) {
      crowd.forEach((view, index) => {
        spriteOf(view).showMarks(index === 0 ? crowd.length : 0);
        spriteOf(view).standAside(this.furnishedTiles.has(tile));
      });
    }
  }

  private arrange(fixtures: readonly ActorView[]): void {
    this.fixturesArranged = fixtures.length;
    const stacks = byTile(fixtures);
    this.furnishedTiles = new Set(stacks.keys());
    for (const stack of stacks.values()) {
      stack.forEach(({ id }, index) =>
        (this.cast.spriteOf(id) as FixtureSprite).share(index, stack.length)
      );
    }
  }
}

function byTile(views: readonly ActorView[]): Map<string, ActorView[]> {
  return Map.groupBy(views, ({ x, y }) => `${x},${y}`);
}
