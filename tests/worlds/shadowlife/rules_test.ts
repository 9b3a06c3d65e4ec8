import { assertEquals } from "@std/assert";
import { after, fruit, walkers } from "./sketch.ts";

/** After so many ticks of that world, these are the walkers and that is the fruit. */
function rule(name: string, sketch: string, ticks: number, who: string[], counts: number[] = []) {
  Deno.test(name, () => {
    const world = after(ticks, sketch);
    assertEquals({ who: walkers(world), counts: fruit(world) }, { who, counts });
  });
}

// deno-fmt-ignore
{
  rule("everyone starts as the table says", "Gatherer 0,0 Thief 1,0 Tree 2,0 GoldenTree 3,0 Stockpile 4,0 Hoard 5,0", 0, ["0,0 left", "1,0 up"], [3, 0, 0]);
  rule("walkers move a tile a tick, and there is no edge", "Gatherer 0,0 Thief 0,0", 3, ["-3,0 left", "0,-3 up"]);
  rule("places off the grid are not rounded", "Gatherer 2.5,0 Fence 1,0 Fence -0.5,0", 9, ["0.5,0 left resting"]);
  rule("a fence stops a walker on the tile before it", "Gatherer 3,0 Fence 0,0", 9, ["1,0 left resting"]);
  rule("two fences count once", "Thief 0,1 Fence 0,0 Fence 0,0", 1, ["0,1 up resting"]);
  rule("a fence hides the rest of its tile", "Gatherer 1,0 Pool 0,0 Tree 0,0 Fence 0,0", 1, ["1,0 left resting"], [3]);
  rule("a walker that starts on a fence walks off it", "Gatherer 0,0 Fence 0,0", 1, ["-1,0 left"]);

  rule("a pool makes two gatherers, the left one first", "Gatherer 1,0 Pool 0,0", 1, ["0,1 down", "0,-1 up"]);
  rule("a pool makes two fresh thieves", "Thief 0,2 Tree 0,1 Pad 0,1 Pool 0,0", 2, ["-1,0 left", "1,0 right"], [2]);
  rule("a pool skips the remaining steps", "Gatherer 1,0 Tree 0,0 SignUp 0,0 Pool 0,0", 1, ["0,1 down", "0,-1 up"], [3]);
  rule("two pools count once", "Gatherer 1,0 Pool 0,0 Pool 0,0", 1, ["0,1 down", "0,-1 up"]);
  rule("newborns ignore what they land on", "Gatherer 1,0 Pool 0,0 Fence 0,1 Tree 0,-1", 2, ["0,2 down", "0,-2 up"], [3]);
  rule("newborns act after all older walkers", "Gatherer 1,0 Gatherer 9,9 Pool 0,0", 1, ["8,9 left", "0,1 down", "0,-1 up"]);
  rule("a walker that rests on a pool splits into active ones", "Gatherer 1,0 Pool 1,0 Fence 0,0", 1, ["1,1 down", "1,-1 up"]);

  for (const way of ["Up", "Down", "Left", "Right"]) {
    const heading = way.toLowerCase();
    rule(`Sign${way} turns either kind`, `Gatherer 1,0 Thief 5,1 Sign${way} 0,0 Sign${way} 5,0`, 1, [`0,0 ${heading}`, `5,0 ${heading}`]);
  }
  rule("of two signs the later one wins", "Gatherer 1,0 SignUp 0,0 SignDown 0,0", 1, ["0,0 down"]);
  rule("a tile acts in the order of the steps, not of the file", "Gatherer 1,0 Stockpile 0,0 Tree 0,0 SignUp 0,0", 1, ["0,0 up"], [1, 2]);

  rule("a gatherer takes a fruit and turns round", "Gatherer 1,0 Tree 0,0", 1, ["0,0 right carrying"], [2]);
  rule("a gatherer with full hands passes a tree", "Gatherer 1,0 Tree 0,0 Tree 1,0", 2, ["1,0 right carrying"], [2, 3]);
  rule("a gatherer passes a bare tree", "Gatherer 1,0 Tree=0 0,0", 1, ["0,0 left"], [0]);
  rule("of two trees the first with fruit gives it", "Gatherer 1,0 Tree=0 0,0 Tree 0,0 Tree 0,0", 1, ["0,0 right carrying"], [0, 2, 3]);
  rule("a golden tree never runs out", "Gatherer 1,0 GoldenTree 0,0 Stockpile 1,0", 40, ["1,0 left"], [20]);
  for (const pile of ["Stockpile", "Hoard"]) {
    rule(`a gatherer delivers to a ${pile}`, `Gatherer 1,0 Tree 0,0 ${pile} 1,0`, 2, ["1,0 left"], [2, 1]);
    rule(`an empty-handed gatherer turns at a ${pile} too`, `Gatherer 1,0 ${pile}=2 0,0`, 1, ["0,0 right"], [2]);
  }
  rule("a gatherer meets two piles in file order", "Gatherer 1,0 Tree 0,0 Stockpile 1,0 Hoard 1,0", 2, ["1,0 right"], [2, 1, 0]);
  rule("a gatherer ignores a pad", "Gatherer 1,0 Pad 0,0", 1, ["0,0 left"]);

  rule("a pad starts a thief consuming", "Thief 0,1 Pad 0,0", 1, ["0,0 up consuming"]);
  rule("a thief turns left at gatherers, once", "Thief 0,1 Gatherer 1,0 Gatherer 1,0", 1, ["0,0 left", "0,0 left", "0,0 left"]);
  rule("a thief turns at a resting gatherer", "Thief 1,3 Gatherer 1,0 Fence 0,0", 3, ["1,0 left resting", "1,0 left"]);
  rule("a thief turns at a newborn gatherer", "Thief 0,2 Gatherer 1,0 Pool 0,0", 1, ["0,1 down", "0,-1 up", "0,1 left"]);
  rule("a thief does not turn where a gatherer was", "Thief 0,1 Gatherer 0,0", 1, ["-1,0 left", "0,0 up"]);
  rule("a thief turns at a gatherer after obeying a sign", "Thief 0,1 Gatherer 1,0 SignDown 0,0", 1, ["0,0 down", "0,0 right"]);
  rule("a thief takes from a tree without turning", "Thief 0,2 Tree 0,1 Tree 0,0", 2, ["0,0 up carrying"], [2, 3]);
  rule("a consuming thief takes from a hoard", "Thief 0,1 Pad 0,0 Hoard=2 0,0", 1, ["0,0 up carrying"], [1]);
  rule("a consuming thief turns right at an empty hoard", "Thief 0,1 Pad 0,0 Hoard 0,0", 1, ["0,0 right"], [0]);
  rule("a consuming thief with full hands only stops consuming", "Thief 0,1 Pad 0,0 Tree 0,0 Hoard=2 0,0", 1, ["0,0 up carrying"], [2, 2]);
  rule("a carrying thief fills a hoard and turns right", "Thief 0,1 Tree 0,0 Hoard 0,0", 1, ["0,0 right"], [2, 1]);
  rule("an empty-handed thief passes a hoard", "Thief 0,1 Hoard=2 0,0", 1, ["0,0 up"], [2]);
  rule("a thief robs a stockpile, stops consuming and turns right", "Thief 0,1 Pad 0,0 Stockpile=2 0,0", 1, ["0,0 right carrying"], [1]);
  rule("a thief passes an empty stockpile, still consuming", "Thief 0,1 Pad 0,0 Stockpile 0,0", 1, ["0,0 up consuming"], [0]);
  rule("a carrying thief only turns at a stockpile", "Thief 0,1 Pad 0,0 Tree 0,0 Stockpile=2 0,0", 1, ["0,0 right carrying consuming"], [2, 2]);
  rule("a thief meets hoards before stockpiles", "Thief 0,1 Stockpile=1 0,0 Hoard 0,0", 1, ["0,0 right carrying"], [0, 0]);

  rule("gatherers act before thieves", "Thief 0,1 Gatherer 1,0 Tree=1 0,0", 1, ["0,0 right carrying", "0,0 left"], [0]);
  rule("walkers of a kind act in file order", "Thief 0,1 Thief 0,1 Tree=1 0,0", 1, ["0,0 up carrying", "0,0 up"], [0]);
  rule("a resting walker goes on working its tile", "Gatherer 1,0 Fence 0,0 Tree 1,0 Stockpile 1,0 Thief 9,9", 2, ["1,0 left resting", "9,7 up"], [1, 2]);
}

Deno.test("the run halts in the tick in which the last walker rests, even the last allowed", () => {
  const lane = "Gatherer 3,0 Gatherer 1,0 Fence 0,0";
  assertEquals([after(99, lane).ticks, after(3, lane).outcome], [3, "halted"]);
  assertEquals(after(2, lane).outcome, "timed out");
});

Deno.test("a world with no walkers halts at once, with its piles in file order", () => {
  const world = after(0, "Hoard=2 5,0 Tree 1,1 Stockpile=7 0,0");
  assertEquals([world.ticks, world.outcome, world.status.piles], [0, "halted", [2, 7]]);
});
