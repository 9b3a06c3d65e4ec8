import type { Answers } from "./answers.ts";

export const TYPES: Answers = {
  "05-boulder": {
    right: `const HEALTH = 900;
      class Boulder extends Plant { constructor(price: number = 125) { super(HEALTH, price, 30); } }`,
    starterSays: "must call `super(…)`",
    wrong: [
      { from: "900, 125", to: "125, 900", says: "Mind the order" },
      {
        from: "super(900, 125, 30);",
        to: "super(900, 0, 30); this.price = 125;",
        says: "`price` is private",
      },
    ],
  },
  "05-wards": {
    right: `class Warded extends Zombie { constructor(private wards = 3) { super(80); }
      override takeDamage(n: number, by?: Unit) { if (this.wards-- <= 0) super.takeDamage(n, by); } }`,
    starterSays: "It is public",
    wrong: [
      { from: "this.wards = wards", to: "this.wards = 3", says: "Keep the argument in the field" },
      {
        from: "super(80);\n    this.wards = wards;",
        to: "this.wards = wards; super(80);",
        says: "`this` cannot be used until",
      },
      { from: "private wards", to: "protected wards", says: "It is protected" },
    ],
  },
  "06-chorus": {
    right: `class Bird extends Red { song() { return "tweet"; } }
      class Crow extends Bird { override song() { return "caw"; } }
      class Owl extends Bird { override song() { return "hoot"; } }
      function chorus(all: Bird[]) { all.forEach((one) => console.log(one.song())); }`,
    starterSays: "`chorus` must call `song`",
    wrong: [
      {
        from: "bird.song()",
        to: "new Bird().song()",
        says: "but got `tweet / tweet / tweet / tweet`",
      },
      {
        from: "bird.song()",
        to: 'bird.constructor.name === "Owl" ? "hoot" : bird.song()',
        says: "is still asking",
      },
    ],
  },
  "06-next-colour": {
    right: `class Orange extends Red { override successor(): Red { return new Red(); } }
      class Purple extends Orange { override successor(): Orange { return new Orange(); } }`,
    starterSays: "Expected `Orange`, but got `Yellow`",
    wrong: [
      { from: "return new Red();", to: "return super.successor();", says: "What does it inherit" },
      {
        from: "override successor",
        to: "protected override offspring",
        says: "Expected `Orange`, but got `Yellow`",
      },
    ],
  },
  "07-any-plant": {
    right: `class Basket { private readonly all: Array<Plant> = [];
      add(it: Plant) { this.all.push(it); }
      total() { return this.all.reduce((sum, it) => sum + it.cost, 0); } }`,
    starterSays: "It does not compile",
    wrong: [
      { from: "plant: Plant", to: "plant: any", says: "The code has no any" },
      {
        from: "plants: Plant[]",
        to: "plants: Unit[]",
        says: "The declared type here is `Unit`, which has no `cost`",
      },
    ],
  },
  "07-no-cast": {
    right:
      `class Medic { constructor(private readonly patient: Potlid) {} isPatientSafe() { return this.patient.isArmoured; } }`,
    starterSays: "Its type is `Zombie`",
    wrong: [
      { from: "new Potlid()", to: "new Shambler() as Potlid", says: "The code has no cast" },
      { from: "patient: Potlid;", to: "patient: Zombie;", says: "which has no `isArmoured`" },
    ],
  },
  "08-spinner": {
    right: `class Spinner extends Fixture { override meetWalker(w: Walker) { w.turnBy(1); }
      get step() { return STEPS.sign; } }`,
    starterSays: "inherits abstract members",
    wrong: [
      { from: "RIGHT_TURN", to: "LEFT_TURN", says: "Expected `up`, but got `down`" },
      {
        from: "meetWalker(walker: Walker)",
        to: "meetGatherer(walker: Gatherer)",
        says: "Expected `right`, but got `up`",
      },
    ],
  },
  "08-bush": {
    right: `class Bush extends Fixture implements FruitHolder { hasFruit = true; left = 2;
      get step() { return 5; }
      stock(n: number) { this.left = n; this.hasFruit = n > 0; }
      giveFruit() { this.stock(this.left - 1); }
      override meetWalker(w: Walker) { w.takeFruitFrom(this); } }`,
    starterSays: "It does not compile",
    wrong: [
      { from: "this.berries--;", to: "", says: "your class must count the berries" },
      {
        from: "this.berries = fruit",
        to: "this.berries += fruit",
        says: "`stock` replaces the amount",
      },
      { from: "stock(fruit", to: "refill(fruit", says: "needs every member of that interface" },
    ],
  },
};
