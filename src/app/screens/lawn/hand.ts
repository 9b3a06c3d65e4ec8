import type { Point } from "../../../scenes/geometry.ts";
import type { Playback } from "../../../runs/playback.ts";
import { tracked } from "../../../runs/tracked.ts";
import { COLUMNS, isCell, LANES } from "../../../worlds/lawn/measures.ts";
import type { LawnCommand, LawnStatus } from "../../../worlds/lawn/status.ts";
import { lawnLooks } from "../../../worlds/lawn/appearance.ts";

/** The one tool that is not a plant. Like every tool, it is named as its picture is. */
export const SHOVEL = "shovel";

const FIRST_CELL: Point = { x: 1, y: 2 };
const hands = new WeakMap<Playback<LawnStatus>, Hand>();

/** The one hand of a run, shared by everything on the screen. */
export function handOf(playback: Playback<LawnStatus>): Hand {
  if (!hands.has(playback)) hands.set(playback, new Hand(playback));
  return hands.get(playback)!;
}

/** What the player holds and where they point. Mouse, touch and keyboard all work through it. */
export class Hand {
  /** A kind of plant, or the shovel. */
  @tracked
  accessor tool: string | undefined;
  @tracked
  accessor cell: Point | undefined;
  /** Why the last attempt failed, until the player does something else. */
  @tracked
  accessor refusal: string | undefined;
  /** Hears `chosen` and `refused`. */
  onGesture: ((gesture: string) => void) | undefined;
  private lastCell = FIRST_CELL;

  constructor(private readonly playback: Playback<LawnStatus>) {}

  /** Whether the cell suits the tool and the tool is ready. The lawn has the last word. */
  get looksAllowed(): boolean {
    const { actors = [], status } = this.playback.frame ?? {};
    const isTaken = actors.some((actor) =>
      lawnLooks(actor).side === "plant" && actor.x === this.cell?.x && actor.y === this.cell.y
    );
    const packet = status?.packets.find(({ kind }) => kind === this.tool);
    if (status === undefined || packet === undefined) return isTaken;
    return !isTaken && packet.wait === 0 && packet.cost <= status.sun;
  }

  /**
   * Whether a passing pointer collects. With a tool in hand it would clear the sun from under the
   * click that was meant for it, and in the past it would rewrite the game.
   */
  get collectsInPassing(): boolean {
    return this.tool === undefined && this.playback.isPlaying && !this.playback.isLookingBack;
  }

  /** With the X-ray open, a click on a paused or rewound lawn only looks, and changes nothing. */
  get collectsOnClick(): boolean {
    const { watching, isPlaying, isLookingBack } = this.playback;
    return watching === undefined || (isPlaying && !isLookingBack);
  }

  /** Picks a tool up, or puts it down if it is the one in hand. */
  choose(tool: string): void {
    this.hold(tool === this.tool ? undefined : tool);
    this.onGesture?.("chosen");
  }

  cancel(): void {
    this.hold(undefined);
  }

  /** Points at a cell. Anywhere off the lawn is nowhere. */
  pointAt(place: Point | undefined): void {
    const cell = place && isCell(place.x, place.y) ? place : undefined;
    if (cell?.x === this.cell?.x && cell?.y === this.cell?.y) return;
    this.cell = cell;
    this.lastCell = cell ?? this.lastCell;
    this.refusal = undefined;
  }

  /** Points so many cells on from where it last pointed, stopping at the edges. */
  shift({ x: dx, y: dy }: Point): void {
    this.pointAt({
      x: Math.max(0, Math.min(COLUMNS - 1, this.lastCell.x + dx)),
      y: Math.max(0, Math.min(LANES - 1, this.lastCell.y + dy)),
    });
  }

  /** Plants or digs where it points. After a refusal it keeps the tool. */
  async use(): Promise<void> {
    const { tool, cell } = this;
    if (tool === undefined || cell === undefined || this.playback.isFinished) return;
    // In the past even a refused command would replace the future.
    if (this.playback.isLookingBack && !this.looksAllowed) {
      return this.hold(tool, "That cannot be done there at this moment.");
    }
    await this.send(
      tool === SHOVEL ? { type: "dig", ...cell } : { type: "plant", kind: tool, ...cell },
    );
    if (this.tool !== tool) return;
    const refusal = this.playback.frame?.status.reply.refusal;
    this.hold(refusal === undefined ? undefined : tool, refusal);
    if (refusal !== undefined) this.onGesture?.("refused");
  }

  /** Collects one pickup, or all of them. */
  collect(id?: number): void {
    const isThere = this.playback.frame?.actors
      .some((actor) => lawnLooks(actor).pickup && actor.id === (id ?? actor.id));
    if (isThere) void this.send({ type: "collect", id });
  }

  private send(command: LawnCommand): Promise<void> {
    return this.playback.send(command);
  }

  private hold(tool: string | undefined, refusal?: string): void {
    this.tool = tool;
    this.refusal = refusal;
  }
}
