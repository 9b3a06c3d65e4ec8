import type { Answers } from "./answers.ts";

export const DESIGN: Answers = {
  "09-pacer": {
    right: `class Pacer extends Gatherer { left = 3;
      override lookAround() { if (--this.left > 0) return; this.turn(2); this.left = 3; } }`,
    starterSays: "It has no `lookAround` of its own",
    wrong: [
      {
        from: "protected override lookAround(): void {",
        to: "override act(): void { super.act();",
        says: "The order of the steps belongs to `Walker`",
      },
      { from: "% 3 === 0", to: "=== 3", says: "but got `4, 3, 2, 3, 4, 5, 6" },
    ],
  },
  "09-trap": {
    right: `class Trap extends Fixture { get step() { return 1; }
      override meetGatherer(_: Gatherer) {} override meetThief(t: Thief) { t.remove(); } }`,
    starterSays: "The code has no instanceof",
    wrong: [
      {
        from: "meetThief(thief: Thief)",
        to: "meetWalker(thief: Walker)",
        says: "Expected `0, 64`, but got `gone`",
      },
      { from: "thief.remove", to: "this.remove", says: "Expected `gone`, but got" },
    ],
  },
  "10-from-diagram": {
    right: `abstract class Bumper extends Fixture { protected abstract quarters(): number;
      get step() { return STEPS.sign; }
      override meetWalker(w: Walker) { const by = this.quarters(); w.turnBy(by); } }
      class LeftBumper extends Bumper { protected quarters() { return 3; } }`,
    starterSays: "The checks need `LeftBumper`",
    wrong: [
      { from: "this.quarters()", to: "LEFT_TURN", says: "`meetWalker` must call `quarters`" },
      {
        from: "protected abstract quarters(): number;",
        to: "protected quarters(): number { return 0; }",
        says: "It has a body",
      },
    ],
  },
  "10-has-a": {
    right: `class Stall extends Fixture { private readonly supply;
      constructor() { super(); this.supply = new Tree(); }
      get step() { return 5; }
      override meetWalker(w: Walker) { w.takeFruitFrom(this.supply); } }`,
    starterSays: "Only a triangle means `extends`",
    wrong: [
      { from: "private supply", to: "supply", says: "That is what `-` means" },
      { from: "(this.supply)", to: "(new Tree())", says: "A Stall keeps one tree" },
    ],
  },
  "11-honest-tree": {
    right:
      `class ShyTree extends Tree { override get hasFruit() { return super.hasFruit && this.fruit !== 1; } }`,
    starterSays: "it stopped at line 3: Not my last one!",
    wrong: [
      {
        from: "override get hasFruit(): boolean {\n    return this.fruit > 1;",
        to: "override giveFruit(): void { if (this.fruit > 1) super.giveFruit();",
        says: "Walkers rely on `hasFruit`",
      },
      { from: "> 1", to: "> 2", says: "Expected `2`, but got `1`" },
    ],
  },
  "11-fair-armour": {
    right:
      `class Rhino extends Shambler { override takeDamage(n: number, by?: Unit) { super.takeDamage(n > 17 ? n - 15 : n > 0 ? 2 : 0, by); } }`,
    starterSays: "but got `0, 1`",
    wrong: [
      { from: "if (amount <= 0) return;", to: "", says: "The superclass promised that too" },
      { from: "Math.max(2, amount - 15)", to: "amount", says: "Expected `25`, but got `40`" },
    ],
  },
  "12-rush": {
    right: `class Rush extends Effect { constructor() { super("rush", 40); }
      override adjustTempo(t: number) { return t + t; } }
      class ChiliSeed extends Seed { override hit(z: Zombie) { z.suffer(new Rush()); super.hit(z); } }`,
    starterSays: "It extends nothing",
    wrong: [
      { from: "tempo * 2", to: "2", says: "That is how it combines with a chill" },
      { from: "seconds(2)", to: "2", says: "An effect counts ticks" },
      { from: "super.hit(zombie);", to: "", says: "but got `220, rush`" },
    ],
  },
  "12-own-zombie": {
    right: `class Healer extends Potlid { private rest = 0;
      override act() { super.act(); if (++this.rest % 100 === 0) this.world.add(new Crawler(), this.x + 1, this.y); } }`,
    starterSays: "Override something that the player will notice",
    wrong: [
      { from: "super.takeDamage(amount, attacker);", to: "", says: "A player must be able to win" },
      {
        from: "override takeDamage",
        to: "override act(): void { this.x -= 0.02; }\n  override takeDamage",
        says: "neither bites nor thaws",
      },
      {
        from: "override takeDamage",
        to: "override get speed(): number { return 9; }\n  override takeDamage",
        says: "but got `Nightmare: too fast`",
      },
    ],
  },
};
