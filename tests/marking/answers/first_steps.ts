import type { Answers } from "./answers.ts";

export const FIRST_STEPS: Answers = {
  "00-countdown": {
    right:
      `function countdown(from: number): void { while (from >= 1) console.log(\`\${from--}\`); console.log("Go!"); }`,
    starterSays: "but got `3 / 2 / Go!`",
    wrong: [
      { from: "left > 0", to: "left >= 0", says: "but got `3 / 2 / 1 / 0 / Go!`" },
      { from: "left = from", to: "left = 3", says: "Start at `from`" },
      { from: "let left", to: "int left", says: "This is Java" },
    ],
  },
  "00-steer": {
    right:
      `function wayFrom(column: number): Direction { return column >= 4 ? Direction.DOWN : Direction.RIGHT; }`,
    starterSays: "Expected `down`, but got `right`",
    wrong: [
      { from: "x < 4", to: "x <= 4", says: "4 is not less than 4" },
      { from: "x < 4", to: "x !== 4", says: "In column 6" },
    ],
  },
  "01-own-count": {
    right: `class Tally { count: number = 0;
      total(): number { return this.count; }
      add(): void { this.count += 1; } }`,
    starterSays: "It has no `count` of its own",
    wrong: [
      { from: "this.count++", to: "count++", says: "Write `this.count`" },
      { from: "this.count++", to: "this.count + 1", says: "but got `0, 0`" },
    ],
  },
  "01-twins": {
    right: `function makeTwins(): Red[] { return [1, 2].map(() => new Red()); }`,
    starterSays: "Only `new` makes one",
    wrong: [
      {
        from: "second = new Red()",
        to: "second = first; const third = new Red()",
        says: "Expected `2`, but got `1`",
      },
      { from: "[first, second]", to: "[first]", says: "but got `Red`" },
    ],
  },
  "02-first-subclass": {
    right: `import { Yellow } from "heirloom";
      export class Orange extends Yellow {
      }`,
    starterSays: "It extends nothing",
    wrong: [
      { from: "extends Yellow", to: "extends Red", says: "It extends `Red`" },
      {
        from: "{}",
        to: "{ protected override move(): void { this.heading = Direction.RIGHT; this.step(); } }",
        says: "it needs no copy",
      },
    ],
  },
  "02-pull-up": {
    right:
      `class Forager extends Red { gather(n: number) { this.food = this.food + n; } food: number = 0; }
      class Badger extends Forager { feast() { this.food = 0; } }
      class Squirrel extends Forager { bury() { this.food--; } }`,
    starterSays: "There is no class called `Forager`",
    wrong: [
      {
        from: "Badger extends Forager {",
        to: "Badger extends Red { food = 0; gather(n: number): void { this.food += n; }",
        says: "Both must extend `Forager`",
      },
      {
        from: "Badger extends Forager",
        to: "Badger extends Forager, Red",
        says: "only one parent",
      },
    ],
  },
  "03-lazy-red": {
    right: `class LazyRed extends Red { protected override step(): boolean { return false; } }`,
    starterSays: "Expected `3, 3`, but got",
    wrong: [
      {
        from: "protected override move",
        to: "override act",
        says: "Replace only the part that moves",
      },
      { from: "override move", to: "move", says: "write `override` before its name" },
      { from: "override move", to: "override moves", says: "Did you mean `move`?" },
    ],
  },
  "03-true-colours": {
    right:
      `class Purple extends Red { override offspring(): Purple { const baby = new Purple(); return baby; } }`,
    starterSays: "Expected `Purple`, but got `Red`",
    wrong: [
      {
        from: "protected override offspring",
        to: "override successor",
        says: "Expected `Purple`, but got `Red`",
      },
      { from: "new Purple()", to: "this", says: "was added before" },
    ],
  },
  "04-double-step": {
    right:
      `class Dasher extends Yellow { override move(): void { for (let i = 0; i < 2; i++) super.move(); } }`,
    starterSays: "but got `0, 3`",
    wrong: [
      {
        from: "super.move();\n    super.move();",
        to:
          "for (const _ of [1, 2]) { for (const way of [Direction.RIGHT, Direction.DOWN, Direction.UP]) { this.heading = way; if (this.step()) break; } }",
        says: "A copy of its code does not count",
      },
      {
        from: "super.move();",
        to: "this.move();",
        says: "at line 3: The calls went too deep",
      },
      { from: "super.move();", to: "", says: "but got `2, 3`" },
    ],
  },
  "04-mayfly": {
    right: `class Mayfly extends Red { left = 4;
      override act(): void { this.left--; super.act(); if (this.left <= 0) this.remove(); } }`,
    starterSays: "only when you call it with `super`",
    wrong: [
      { from: "super.act();", to: "this.move();", says: "Expected `4`, but got `0`" },
      { from: "=== 4", to: "> 4", says: "but got `5, 5`" },
    ],
  },
};
