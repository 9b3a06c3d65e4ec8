import { Label, ScrollingGame, TitleScreen } from "heirloom";
import { Hero } from "./hero.ts";
import { LAYOUTS } from "./layouts.ts";

const WIDTH = 48;
const HEIGHT = 12;
const LIVES = 3;

export class Leap extends ScrollingGame {
  lives = LIVES;
  private livesLabel = new Label();

  constructor(seed: number) {
    super(seed, WIDTH, HEIGHT);
    this.add(new TitleScreen("Leap", "Arrows run. Space jumps."), 0, 0);
    this.playLevels(LAYOUTS);
  }

  loseLife(): void {
    this.lives--;
    this.showLives();
    this.camera.shake();
    if (this.lives === 0) this.lose("You have no lives left.");
  }

  /** A new level removes every sprite, so each level has a new hero and label. */
  protected override onLevel(): void {
    for (const hero of this.all(Hero)) this.camera.follow(hero);
    this.camera.flash();
    this.livesLabel = new Label();
    this.livesLabel.isFixed = true;
    this.add(this.livesLabel, 1, 0.3);
    this.showLives();
  }

  private showLives(): void {
    this.livesLabel.text = `Lives: ${this.lives}`;
  }
}
