/** A rule, and then the texts to replace in a model project, each with what breaks that rule. */
export type Break = [rule: string, ...changes: string[]];

const SWERVE = "this.random.between(1, 3)";
const BECOME = "this.world.add(replacement, this.x, this.y);";
const TURNS = "  override toString";
const turnsBy = (list: string) =>
  `protected override letActorsAct(): void { ${list} { if (it.isInWorld) it.act(); } }\n${TURNS}`;

export const FOREST_BREAKS: Break[] = [
  ["picture", "x < this.width; x++", "x < Math.min(10, this.width); x++"],
  ["picture", 'rows.join("\\n")', 'rows.join(" ")'],
  ["yellow-runs", "[Direction.RIGHT,", "[Direction.LEFT,"],
  [
    "wandering",
    "if (!this.step()) this.swerve();",
    "if (!this.step() || !this.step()) this.swerve();",
  ],
  ["wandering", "return this.world.isFree(x, y);", "return this.world.contains(x, y);"],
  ["first-heading", "this.random.pick(Direction.ALL)", "Direction.UP"],
  ["keeping-on", "KEEP = 3 / 4", "KEEP = 0.8"],
  ["keeping-on", SWERVE, "this.random.between(0, 3)"],
  ["new-heading", SWERVE, "this.random.pick([1, 3])"],
  ["blocked", "if (!this.step()) this.swerve();", "this.step();"],
  ["blocked", "if (!this.step()) this.swerve();", "if (!this.step()) this.turn(2);"],
  [
    "blocked",
    "if (!this.step()) this.swerve();",
    "if (!this.step()) { this.swerve(); this.step(); }",
  ],
  ["green-stays", "> SAFE_GOES", ">= SAFE_GOES"],
  ["green-stays", "    if (++this.age", "    super.move();\n    if (++this.age"],
  ["green-dies", "SAFE_GOES = 5", "SAFE_GOES = 6"],
  ["green-dies", "DEATH = 1 / 5", "DEATH = 1 / 2"],
  ["green-dies", "DEATH = 1 / 5", "DEATH = 1 / 4"],
  ["green-dies", "DEATH = 1 / 5", "DEATH = 1 / 6"],
  ["green-dies", "> SAFE_GOES", "=== SAFE_GOES + 1"],
  ["yellow-ways", "Direction.DOWN, Direction.UP]", "Direction.UP, Direction.DOWN]"],
  ["yellow-wraps", "canEnter(this.world.wrapX(x),", "canEnter(x,"],
  [
    "yellow-wraps",
    "canEnter(this.world.wrapX(x), this.world.wrapY(y))",
    "canEnter(this.world.wrapX(x), y)",
  ],
  [
    "yellow-stuck",
    "Direction.DOWN, Direction.UP]",
    "Direction.DOWN, Direction.UP, Direction.LEFT]",
  ],
  ["yellow-stuck", "this.become(new Green());", ""],
  [
    "yellow-own-square",
    "return super.canEnter(",
    "return this.world.squares.at(this.world.wrapX(x), this.world.wrapY(y)) === this || super.canEnter(",
  ],
  ["red-breeds", "CALM_GOES = 5", "CALM_GOES = 4"],
  ["red-breeds", "CALM_GOES = 5", "CALM_GOES = 6"],
  [
    "red-edge",
    "if (other) this.bumpInto(other);",
    "if (other || this.letter === 'R') this.bumpInto(other!);",
  ],
  ["red-bump", "    this.calm = 0;", ""],
  [
    "red-bumped",
    "    this.calm = 0;",
    "this.calm = 0; if (_other instanceof Red) _other.calm = 0;",
  ],
  ["red-ready", "    this.calm = 0;", "[this.calm, this.ready] = [0, false];"],
  ["red-again", "= [0, false]", "= [1, false]"],
  ["red-again", "= [0, false]", "= [-1, false]"],
  ["red-again", "= [0, false]", "= [0, true]"],
  ["blue-bumps", "{ return new Blue(); }", "{ return new Red(); }"],
  [
    "blue-bumps",
    "other.become(other.successor());",
    "if (other.letter !== 'B') other.become(other.successor());",
  ],
  ["brand-new", BECOME, `${BECOME} replacement.heading = this.heading;`],
  ["brand-new", BECOME, `${BECOME} Object.assign(replacement, { age: this.world.ticks });`],
  ["brand-new", BECOME, `${BECOME} Object.assign(replacement, { calm: this.world.ticks });`],
  ["oldest-first", TURNS, turnsBy("for (const it of this.population.reverse())")],
  [
    "oldest-first",
    TURNS,
    turnsBy("for (const it of this.population.sort((a, b) => a.y - b.y || a.x - b.x))"),
  ],
  ["newcomers", BECOME, `${BECOME} if (replacement.letter === 'Y') replacement.act();`],
  [
    "newcomers",
    BECOME,
    `${BECOME} replacement.place = this.place ?? this.id;`,
    "  abstract get letter",
    "place?: number;\n abstract get letter",
    TURNS,
    turnsBy(
      "for (const it of (this.population as Creature[]).sort((a, b) => (a.place ?? a.id) - (b.place ?? b.id)))",
    ),
  ],
  ["large", "super(seed, width, height)", "super(seed, Math.min(width, 500), height)"],
];

export const LAWN_BREAKS: Break[] = [
  ["sun", '.toLocaleString("en")', ""],
  ["sun", "this.savings += SUN_STEP", "this.savings += 0"],
  ["sun", "[1_250,", "[9_999,"],
  ["sun", "[1_250,", "[1_300,"],
  ["buttons", "0.5, 2);", "5, 2);"],
  ["placing", "Math.round(this.pointer.x)", "Math.floor(this.pointer.x)"],
  ["no-weeds", "choice: Plant | undefined;", "choice: Plant | undefined = new Stump();"],
  ["paying", "-= this.choice.cost", "-= 2 * this.choice.cost"],
  ["no-stacking", "it.x === x && it.y === y", "it.x === 0"],
  ["no-credit", "this.choice.cost > this.savings ||", ""],
  ["panel", "x < FIRST_COLUMN ||", ""],
  ["zombies", "1 + Math.floor(Math.random() * LANES)", "3"],
  ["game-over", "this.x <= HOUSE", "this.x <= 4"],
  ["biting", "plant.hurt(1)", "plant.hurt(0)"],
  ["defending", "zombie?.hurt(HIT)", "zombie?.hurt(0)"],
  ["no-healer", "super.hurt(amount / 2)", "super.hurt(-amount)"],
  ["zombie-kinds", "override hurt(amount: number): void { super.hurt(amount / 2); }", ""],
  ["rates", "40, 0.25]", "40, 0.5]"],
  ["harder", "- this.ticks / HASTE", ""],
  ["write-up", "The Potlid", "The other"],
];
