import { assertEquals } from "@std/assert";
import { asTest } from "../../src/app/screens/projects/bench/as_test.ts";
import { applyEdits, BENCH_FILE, FIRST_BENCH_LINE } from "../../src/compiler/code.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { Engine } from "../../src/runs/engine.ts";
import { hiddenFieldsOf } from "../../src/xray/heap.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject, theAdviser } from "../support/projects.ts";
import { theTextbook } from "../support/textbook.ts";

const MAIN = `class Only { private constructor() {} static get() { return new Only(); } }
class Base { protected constructor() {} }
class Made extends Base { static make() { return new Made(); } }`;

permittedTest("a kept test compiles and passes when a constructor is not public", async () => {
  const [adviser, { modules, textbook }] = [await theAdviser(), await theTextbook()];
  const typed = ["const only = Only.get()", "Made.make()", "only ?? Only.get()"];
  const { lines, program } = adviser.compileBench({ files: { "main.ts": MAIN } }, typed);
  const hierarchy = textbook.with(program.index);
  const { bench } = new Engine(modules, evaluate<TracedGuest>(program.script)).answer({
    type: "program",
    entries: [BENCH_FILE],
    bench: { hiddenFields: hiddenFieldsOf(hierarchy) },
  });
  const entries = lines.map((line, at) => ({
    ...line,
    outcome: bench!.outcomes.find((it) => it.line === at + FIRST_BENCH_LINE),
  }));
  const test = asTest("kept", entries, bench!.variables, hierarchy);
  assertEquals(test.match(/(?<=instanceof )\w+/g), ["Made", "Only", "Only"]);
  const added = { "main.ts": MAIN, "bench_test.ts": test };
  const files = applyEdits(added, adviser.missingImports({ files: added }));
  const { tests } = (await compileProject({ files })).newEngine()
    .answer({ type: "test", file: "bench_test.ts" });
  assertEquals(tests!.map(({ name, failure }) => [name, failure]), [["kept", undefined]]);
});
