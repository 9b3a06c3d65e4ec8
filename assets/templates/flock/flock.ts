import { Game, Label, Random } from "heirloom";
import { Berry } from "./berry.ts";
import { Bird } from "./bird.ts";
import { Hawk } from "./hawk.ts";

export const BIRDS = 1000;
const BERRIES_TO_WIN = 20;
const BERRIES_PER_HAWK = 7;
const SHOUT_REACH = 6;
const BREATH_TICKS = 180;
const MARGIN = 4;

export class Flock extends Game {
  private readonly luck: Random;
  private readonly report = new Label();
  private breathless = 0;

  constructor(seed: number) {
    super(seed, 48, 34);
    this.background = "sky";
    this.edges = "open";
    this.luck = new Random(seed);
    for (let count = 0; count < BIRDS; count++) {
      this.add(
        new Bird(),
        10 + this.luck.next() * 28,
        7 + this.luck.next() * 20,
      );
    }
    this.add(new Hawk(), -MARGIN, -MARGIN);
    this.growBerry();
    this.report.size = 2.6;
    this.add(this.report, 23.5, 1);
    this.showReport(BIRDS);
  }

  /** Called by a berry that has been eaten. */
  feast(): void {
    this.score++;
    if (this.score === BERRIES_TO_WIN) return this.win("The flock is fed!");
    if (this.score % BERRIES_PER_HAWK === 0) {
      this.add(new Hawk(), -MARGIN, -MARGIN);
    }
    this.growBerry();
  }

  protected override act(): void {
    if (this.breathless > 0) this.breathless--;
    else if (this.pointer.wasClicked) this.shout();
    const birds = this.all(Bird).length;
    if (birds < BIRDS / 2) this.lose("The hawks have had half the flock.");
    this.showReport(birds);
  }

  private shout(): void {
    const near = this.all(Hawk).filter((hawk) =>
      hawk.distanceTo(this.pointer) < SHOUT_REACH
    );
    for (const hawk of near) hawk.takeFright();
    if (near.length > 0) this.breathless = BREATH_TICKS;
  }

  private growBerry(): void {
    const x = this.luck.between(MARGIN, this.width - MARGIN);
    this.add(new Berry(), x, this.luck.between(MARGIN, this.height - MARGIN));
  }

  private showReport(birds: number): void {
    const breath = this.breathless > 0 ? "Out of breath" : "Click a hawk!";
    this.report.text =
      `Berries: ${this.score} of ${BERRIES_TO_WIN} · Birds: ${birds} · ${breath}`;
  }
}
