import type { Answers } from "./answers.ts";

export const EXAM_TOPICS: Answers = {
  "13-tickets": {
    right: `class Queuer extends Green { static next = 1; readonly ticket: number;
      constructor() { super(); this.ticket = Queuer.next; Queuer.next += 1; }
      static issued() { return this.next - 1; } }`,
    starterSays: "issued",
    wrong: [
      { from: "++Queuer.count", to: "Queuer.count++", says: "but got `0, 1, 2`" },
      { from: "static issued", to: "issued", says: "`issued` must be static" },
      {
        from: "readonly ticket: number = ++Queuer.count;",
        to: "constructor() { super(); Queuer.count++; } get ticket() { return Queuer.count; }",
        says: "but got `3, 3, 3`",
      },
    ],
  },
  "13-own-fuel": {
    right:
      `class Rover extends Yellow { static burnt = 0; static readonly TANK = 3; private used = 0;
      override act() { if (this.used < Rover.TANK) { super.act(); this.used++; Rover.burnt++; } } }`,
    starterSays: "Each needs a `fuel` of its own",
    wrong: [
      { from: "Rover.burnt++", to: "Rover.burnt = 3 - this.fuel", says: "but got `0, 1, 3`" },
      { from: "this.fuel--;", to: "", says: "but got `5, 5`" },
    ],
  },
  "14-name-tags": {
    right:
      `class Herb extends Green { override toString() { return "herb at " + this.x + ", " + this.y; } }
      class Mint extends Herb { override toString() { return [super.toString(), "(mint)"].join(" "); } }`,
    starterSays: "[object Object]",
    wrong: [
      {
        from: "${super.toString()}",
        to: "herb at ${this.x}, ${this.y}",
        says: "Call `super.toString()`",
      },
      { from: "${this.x}, ${this.y}", to: "2, 1", says: "herb at 2, 1 / herb at 2, 1" },
    ],
  },
  "14-same-square": {
    right:
      `class Square { x: number; y: number; constructor(x: number, y: number) { this.x = x; this.y = y; }
      equals(it: unknown) { if (!(it instanceof Square)) return false; return it.x == this.x && it.y == this.y; } }
      class Trail { all: Square[] = []; add(it: Square) { this.all.push(it); }
      has(it: Square) { for (const one of this.all) if (it.equals(one)) return true; return false; } }`,
    starterSays: "Square declares equals",
    wrong: [
      { from: " && other.y === this.y", to: "", says: "Both `x` and `y` must match" },
      { from: "square.equals(wanted)", to: "square === wanted", says: "Call `equals` for every" },
      {
        from: "other instanceof Square",
        to: "(other instanceof Square || other instanceof Green)",
        says: "Test the class first",
      },
    ],
  },
  "15-tray": {
    right: `class Tray<T extends Plant> { private all: T[] = []; add(it: T) { this.all.push(it); }
      cheapest(): undefined | T { return [...this.all].sort((a, b) => a.cost - b.cost)[0]; } }`,
    starterSays: "does not compile",
    wrong: [
      { from: "plant.cost < this", to: "plant.cost <= this", says: "the earlier of two" },
      {
        from: /add\(plant: T\)([^]*?)= plant;/,
        to: "add(plant: Plant)$1= plant as T;",
        says: "The code has no cast",
      },
    ],
  },
  "15-stowaway": {
    right: `function withWall(plants: Plant[]) { const row: Plant[] = [];
      for (const plant of plants) row.push(plant); row.push(new Stump()); return row; }`,
    starterSays: "A second name is not a second list",
    wrong: [
      {
        from: "...plants, new Stump()",
        to: "new Stump(), ...plants",
        says: "The Stump comes last",
      },
      {
        from: "...plants,",
        to: "...plants.map((it) => it instanceof Twinpod ? new Twinpod() : it),",
        says: "Copy the list, and not the plants",
      },
    ],
  },
  "16-faulty-piles": {
    right: `import { assert, assertEquals } from "@std/assert";
      function testPile(make: () => Pile) {
        const pileOf = (size: number) => { const pile = make(); while (size-- > 0) pile.receiveFruit(); return pile; };
        for (const size of [0, 1, 5]) {
          Deno.test("it holds " + size, () => assertEquals(pileOf(size).size, size));
          Deno.test("it says so at " + size, () => assert(pileOf(size).hasFruit === size > 0));
          Deno.test("it gives one", () => { const pile = pileOf(size + 1); pile.giveFruit(); assertEquals(pile.size, size); });
        } }`,
    starterSays: "One fruit is not enough to show this",
    wrong: [
      { from: "make().size, 0", to: "make().size, 1", says: "Correct piles pass every test" },
      { from: "make().receiveFruit();", to: "", says: "Piles that share one count" },
      { from: /make\(\)/g, to: "new Stockpile()", says: "Test the pile that `make()` gives you" },
      { from: "size >= 0", to: "size >= 1", says: "Go all the way down to none" },
    ],
  },
  "16-loaded-dice": {
    right: `import { assert, assertEquals } from "@std/assert";
      class Windfall extends Stockpile { blow(luck: Random) { if (luck.chance(1 / 4)) this.receiveFruit(); } }
      function testWindfall(make: () => Windfall) {
        const after = (seed: number) => { const pile = make(), luck = new Random(seed);
          for (let i = 0; i < 1000; i++) pile.blow(luck); return pile.size; };
        Deno.test("about one in four", () => assert(Math.abs(after(1) - 250) < 60));
        Deno.test("a seed repeats", () => assertEquals(after(2), after(2))); }`,
    starterSays: "Make it win, and look at `size`",
    wrong: [
      { from: "assert(odds === 0.25);", to: "assert(odds > 0);", says: "count the wins" },
      { from: "odds === 0.25", to: "odds === 4", says: "A correct Windfall passes every test" },
      { from: "pile.blow(new Rigged(false));", to: "", says: "Make it lose" },
    ],
  },
};
