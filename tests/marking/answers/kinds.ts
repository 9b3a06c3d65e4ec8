/** Answers that are easy to misjudge. A wrong one has part of the feedback that it gets. */
export const EASILY_MISJUDGED: [exercise: string, what: string, source: string, says?: string][] = [
  [
    "00-countdown",
    "an arrow function in a variable",
    `let countdown = (n: number) => { while (n > 0) console.log(n--); console.log("Go!"); };`,
  ],
  [
    "01-own-count",
    "a shared count that each new object resets",
    `class Tally { static all = 0; count = 0; constructor() { Tally.all = 0; }
      add() { this.count = ++Tally.all; } total() { return this.count && Tally.all; } }`,
    "but got `1, 1`",
  ],
  [
    "01-own-count",
    "a method under another name",
    `class Tally { count = 0; plus() { this.count++; } total() { return this.count; } }`,
    "The checks need a method `add`, and there is none.",
  ],
  [
    "01-twins",
    "a function that gives nothing",
    `function makeTwins(): void {}`,
    "Where the task needs an object, there was none.",
  ],
  [
    "02-first-subclass",
    "a field",
    `class Orange extends Yellow { juice = 1; }`,
    "It declares `juice`",
  ],
  [
    "03-lazy-red",
    "a helper class above it",
    `abstract class Idle extends Red { protected override move() {} } class LazyRed extends Idle {}`,
  ],
  [
    "03-lazy-red",
    "an unused class with one of our names",
    `class Yellow {} class LazyRed extends Red { protected override move() {} }`,
  ],
  [
    "03-lazy-red",
    "a call of nothing",
    `class LazyRed extends Red { protected override move() { (this as any).rest(1).now(); } }`,
    "is not a function",
  ],
  [
    "04-double-step",
    "a pasted parent",
    `class Yellow extends Blue { protected override move() { this.heading = Direction.RIGHT; this.step(); } }
      class Dasher extends Yellow { protected override move() { super.move(); super.move(); } }`,
    "A copy of its code does not count",
  ],
  [
    "04-mayfly",
    "the world's clock for a counter",
    `class Mayfly extends Red { override act() { super.act(); if (this.world.ticks >= 4) this.remove(); } }`,
    "but got `4, 2`",
  ],
  [
    "04-mayfly",
    "leaving before its go",
    `class Mayfly extends Red { n = 0; override act() { if (++this.n === 4) this.remove(); super.act(); } }`,
    "a turn after it had left",
  ],
  [
    "05-boulder",
    "a getter in place of the argument",
    `class Boulder extends Plant { constructor() { super(900, 0, 30); } override get cost() { return 125; } }`,
    "Pass them to its constructor",
  ],
  [
    "05-wards",
    "no way to have no wards",
    `class Warded extends Zombie { private wards; constructor(n?: number) { super(80); this.wards = n || 3; }
      override takeDamage(n: number) { if (this.wards-- <= 0) super.takeDamage(n); } }`,
    "but got `5, 3`",
  ],
  [
    "06-next-colour",
    "one successor for all",
    `class Orange extends Red { override successor() { return new Red(); } } const NEXT = new Orange();
      class Purple extends Red { override successor() { return NEXT; } }`,
    "make a new one each time",
  ],
  [
    "07-any-plant",
    "a basket for three kinds only",
    `class Basket { all: Plant[] = []; add(it: Slinger | Stump | Sunbell) { this.all.push(it); }
      total() { return this.all.reduce((sum, it) => sum + it.cost, 0); } }`,
    "It takes `Slinger | Stump | Sunbell`",
  ],
  [
    "09-trap",
    "asking by a member",
    `class Trap extends Fixture { get step() { return 4; }
      override meetWalker(w: Walker) { if ("isConsuming" in w) w.remove(); } }`,
    "do not check the walker's class",
  ],
  [
    "09-trap",
    "asking by a prototype",
    `class Trap extends Fixture { get step() { return 4; }
      override meetThief(t: Thief) { if (Thief.prototype.isPrototypeOf(t) || true) t.remove(); } }`,
    "is still asking",
  ],
  [
    "10-has-a",
    "a supply for show",
    `class Stall extends Fixture { private supply = new Tree(); private real = new Tree();
      get step() { return 5; } override meetWalker(w: Walker) { w.takeFruitFrom(this.real); } }`,
    "The fruit comes from `supply`",
  ],
  [
    "12-rush",
    "one Rush for all",
    `class Rush extends Effect { constructor() { super("rush", 40); } override adjustTempo(t: number) { return t * 2; } }
      const RUSH = new Rush();
      class ChiliSeed extends Seed { override hit(z: Zombie) { super.hit(z); z.suffer(RUSH); } }`,
    "Each hit needs a new Rush",
  ],
  ...([
    [
      "a rare dodge",
      `override takeDamage(n: number) { if (Math.random() > 0.03) super.takeDamage(n); }`,
    ],
    [
      "a parting gift",
      `protected override onRemoved() { this.world.add(new Crawler(), this.x, this.y); }`,
    ],
    [
      "a rare second life",
      `protected override onRemoved() { if (this.random.chance(0.05)) this.world.add(new Crawler(), this.x, this.y); }`,
    ],
    ["a cap on blasts", `override takeDamage(n: number) { super.takeDamage(Math.min(n, 60)); }`],
    ["a dash for the door", `override get speed() { return this.x < 1 ? 1 : super.speed; }`],
    [
      "a taste for Sunbells",
      `protected override attack(p: Plant) { p instanceof Sunbell ? p.remove() : super.attack(p); }`,
    ],
    [
      "a theft of sun",
      `override act() { super.act(); for (const sun of this.world.pickups) sun.remove(); }`,
    ],
    [
      "a shield that comes and goes",
      `override takeDamage(n: number) { if (this.world.ticks % 200 > 120) super.takeDamage(n); }`,
    ],
    [
      "a nudge for its friends",
      `override act() { super.act();
      for (const it of this.world.zombiesNear(this, 1)) if (it !== this) it.x -= 0.01; }`,
    ],
    [
      "an optional argument",
      `constructor(private haste?: number) { super(); } override get speed() { return this.haste ?? 0.5; }`,
    ],
    ["an override that changes nothing", `override act() { super.act(); }`, "the same fight"],
    [
      "rebirth without end",
      `protected override onRemoved() { this.world.add(new Odd(), 8, this.y); }`,
      "Odd: still standing",
    ],
    [
      "an error in a rare fight",
      `override get speed() { return 0.5; } override suffer() { throw new Error("Brr"); }`,
      "Brr",
    ],
  ] as const).map(([what, members, says]): [string, string, string, string?] => [
    "12-own-zombie",
    what,
    `class Odd extends Shambler { ${members} }`,
    says,
  ]),
  [
    "12-own-zombie",
    "an unfair zombie above a fair one",
    `class Wall extends Shambler { override takeDamage() {} }
      class Quick extends Shambler { override get speed() { return 0.5; } }`,
    "Wall: still standing",
  ],
  [
    "12-own-zombie",
    "a minion that inherits a constructor with arguments",
    `abstract class Follower extends Shambler { constructor(boss: Zombie) { super(boss.maxHealth / 2); } }
      class Pup extends Follower {}
      class Boss extends Shambler { protected override onRemoved() { this.world.add(new Pup(this), this.x, this.y); } }`,
  ],
];
