import { workshopCode } from "../../src/compiler/code.ts";
import { WORLD_NAMES } from "../../src/library/recipes.ts";
import { type DiagramChoice, familiesIn } from "../../src/xray/uml/choice.ts";
import { type Diagram, diagramOf } from "../../src/xray/uml/diagram.ts";
import { theTextbook } from "./textbook.ts";

/** As much of the language as could upset a diagram, and a parent that holds its own child. */
const LEARNERS_CODE = `
enum Mood { Calm, Cross }
interface Pet { greet({ x, y }: { x: number; y: number }): void }
abstract class Animal<Food> implements Pet {
  static count = 0;
  static first: Cat$ | undefined;
  protected mood: Mood = Mood.Calm;
  private meals = new Map<string, Food[]>();
  friends: Cat$[] = [];
  rival: Animal<Food> | undefined;
  marks: (string | number)[] = [];
  size: "big" | "}" = "big";
  onFed: (food: Food) => void = () => {};
  set age(years: number) {}
  abstract eat([first]: Food[], ...rest: Food[]): Promise<[Food, number]>;
  greet({ x, y }: { x: number; y: number }): void {}
}
abstract class Cat$ extends Animal<string> {}
abstract class note extends Cat$ {}
class Zoë extends Red { pet: Pet | undefined; }
`;

export async function withLearnersClasses() {
  const { textbook, compiler } = await theTextbook();
  return textbook.with(compiler.compileGuest(workshopCode(LEARNERS_CODE)).index);
}

/** Each world in each view, each family, and a learner's classes, with a title for messages. */
export async function everyDiagram(): Promise<[title: string, diagram: Diagram][]> {
  const hierarchy = await withLearnersClasses();
  const choices: DiagramChoice[] = [
    ...[...WORLD_NAMES, undefined].flatMap((world) =>
      [{ namesOnly: true }, {}, { plumbing: true }].map((view) => ({ world, ...view }))
    ),
    ...familiesIn(hierarchy, {}).map((family) => ({ family })),
  ];
  return choices.map((choice) => [JSON.stringify(choice), diagramOf(hierarchy, choice)]);
}
