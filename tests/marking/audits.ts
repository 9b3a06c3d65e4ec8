import { assert, assertEquals } from "@std/assert";
import type { WrittenExercise } from "../../src/course/exercise.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";
import { judgeInProcess } from "./trusting_judge.ts";

export async function auditOf(written: WrittenExercise) {
  const { audit } = await import("../../src/marking/audit/audit.ts");
  return audit(written, (await theTextbook()).compiler, judgeInProcess);
}

export function testOurAudits(isChosen: (id: string) => boolean) {
  permittedTest("our checks catch every harmful break, and pass every rewrite", async (t) => {
    const { everyExercise } = await import("../../src/build/course/exercise_files.ts");
    const chosen = everyExercise(undefined).filter(({ id }) => isChosen(id));
    assert(chosen.length > 0);
    for (const written of chosen) {
      await t.step(written.id, async () => {
        const { violations, caught, rewritesPassed, setAside } = await auditOf(written);
        assertEquals(violations.map((it) => it.in(written.file)), []);
        assertEquals(setAside.rewrites, []);
        assert(caught > 0 && rewritesPassed > 0);
      });
    }
  });
}
