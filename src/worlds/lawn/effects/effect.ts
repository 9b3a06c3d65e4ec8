/** A passing condition that a unit has, such as being chilled. */
export abstract class Effect {
  readonly name: string;
  private ticksLeft: number;

  constructor(name: string, ticks: number) {
    this.name = name;
    this.ticksLeft = ticks;
  }

  get isSpent(): boolean {
    return this.ticksLeft <= 0;
  }

  /** Called once a tick. */
  wear(): void {
    this.ticksLeft--;
  }

  /** How fast time passes for the unit, given how fast it would pass without this effect. */
  adjustTempo(tempo: number): number {
    return tempo;
  }
}
