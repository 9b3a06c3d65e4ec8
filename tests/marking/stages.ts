import { assertEquals } from "@std/assert";
import { DESIGN_POINTS } from "../../src/compiler/design/design_points.ts";
import { permittedTest } from "../support/permissions.ts";
import { candidateOf, solution, violationOf } from "./assignment_gear.ts";

/**
 * For each model project, what to replace in it to take away a stage, from the last stage down.
 * What is left does what the brief has asked so far, and no more.
 */
const TAKE_AWAY: Record<string, Record<number, string[]>> = {
  forest_inherited: {
    7: [],
    6: ["other.become(other.successor());", ""],
    5: ["this.world.add(new Red(), x, y);", ""],
    4: [
      ...["for (const way of WAYS) {", "this.x++; for (const way of WAYS.slice(3)) {"],
      ...["this.become(new Green());", ""],
    ],
    3: ["if (++this.age > SAFE_GOES && this.random.chance(DEATH)) this.remove();", "super.move();"],
    2: ["if (!this.step()) this.swerve();", ""],
  },
  shadowlife_dispatched: {
    8: [
      ...[".sort((a, b) => a.step - b.step)", ".reverse()"],
      ...["if (this.isInWorld) this.visit", "if (this.isInWorld && this.active) this.visit"],
      ...[
        "[...this.gatherers, ...this.population.filter((it) => it instanceof Thief)]",
        "[...this.gatherers.reverse(), ...this.population.filter((it) => it instanceof Thief).reverse()]",
      ],
    ],
    7: ["walker.split();", ""],
    6: [
      ...["thief.consume(true);", ""],
      ...["    if (thief.isConsuming) {", "if (thief.id) return; if (thief.isConsuming) {"],
      ...[
        "    if (thief.takeFrom(this)) thief",
        "if (thief.id) return; if (thief.takeFrom(this)) thief",
      ],
    ],
    5: ["    super.act();\n", "if (this.id) return;\n"],
    4: [
      ...["return { fruit: this.fruit };", "return {};"],
      ...["if (gatherer.takeFrom(this)) gatherer.spin(2);", ""],
      ...["    gatherer.putOn(here[0]);\n    gatherer.spin(2);", ""],
    ],
    3: ["walker.face(this.way);", ""],
    2: [
      ...["if (this.active) this.active = this.step();", ""],
      ...["return !this.walkers.some((it) => it.isActive);", "return false;"],
    ],
  },
  lawn_inherited: {
    7: ["- this.ticks / HASTE", ""],
    6: [
      ...["Math.random() < TOUGH_SHARE ? new Potlid() : ", ""],
      ...["this.add(new Card(() => new Stump()), 0.5, 2);", ""],
    ],
    5: [
      ...["if (plant) plant.hurt(1);\n    else ", ""],
      ...["this.world.add(new Seed(), this.x, this.y);", "{}"],
    ],
    4: [
      ...["if (--this.wait > 0) return;", "if (this.wait > 0) return;"],
      ...["{ ...super.looks, health: this.health }", "super.looks"],
    ],
    3: [
      ...[" || x < FIRST_COLUMN || x > LAST_COLUMN || y < 1", ""],
      ...[
        "if (this.choice.cost > this.savings || this.all(Plant).some((it) => it.x === x && it.y === y)) return;",
        "",
      ],
      ...["this.savings -= this.choice.cost;", ""],
    ],
    2: [
      ...["this.add(new Card(() => new Slinger()), 0.5, 1);", ""],
      ...[
        "if (this.pointer.wasClicked)",
        "if (this.ticks % 90 === 0) this.add(new Slinger(), 5, 3); if (this.pointer.wasClicked)",
      ],
    ],
  },
};

/** The names of the rules of each stage that running the project decides. */
export async function rulesByStage(world: string): Promise<string[][]> {
  const { everyAssignment } = await import("../../src/build/course/assignment_files.ts");
  return everyAssignment(undefined).find((it) => it.world === world)!.stages.map(({ named }) =>
    named.map(({ text }) => text).filter((it) =>
      !(it in DESIGN_POINTS) && !/^(tests|design|write)-/.test(it)
    )
  );
}

/** Tries the stages that `choose` picks, each on a project that has come just so far. */
export function testStages(choose: (stages: number[]) => readonly number[]) {
  for (const [name, steps] of Object.entries(TAKE_AWAY)) {
    const [world] = name.split("_");
    permittedTest(`${world}: doing just the brief so far passes each stage so far`, async () => {
      const rules = await rulesByStage(world);
      const later = Object.keys(steps).map(Number).reverse();
      const wrong: string[] = [];
      for (const stage of choose([...later.map((it) => it - 1).reverse(), later[0]])) {
        const changes = later.filter((it) => it > stage).flatMap((it) => steps[it]);
        const candidate = await candidateOf(solution(name, ...changes));
        for (const rule of rules.slice(0, stage).flat()) {
          const violation = violationOf(candidate, world, rule);
          if (violation) wrong.push(`After stage ${stage}, ${rule}: ${violation.words}`);
        }
        const isNextDone = () => rules[stage].every((it) => !violationOf(candidate, world, it));
        if (steps[stage + 1]?.length && isNextDone()) {
          wrong.push(`Stage ${stage + 1} asks nothing new.`);
        }
      }
      assertEquals(wrong, []);
    });
  }
}
