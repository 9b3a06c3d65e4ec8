import { testAgainstDeno, testAgainstJava } from "../practice/real_compilers.ts";

// `deno test -A tests/sweeps/practice_test.ts -- SEED` tries other questions.
const seed = Number(Deno.args[0] ?? 2);

testAgainstDeno(1_000, seed);
testAgainstJava(1_000, seed);
