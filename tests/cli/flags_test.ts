import { assertEquals, assertThrows } from "@std/assert";
import { Flags } from "../../src/cli/system/flags.ts";
import { InputError } from "../../src/core/input_error.ts";

const read = (line: string) => new Flags(line.split(" "), ["seed", "out"], ["json"]);

Deno.test("a flag's value follows a space or an equals sign, and the last one counts", () => {
  const flags = read("--seed 1 a --out=b=c --json d --seed=-2");
  assertEquals(
    [flags.text("seed"), flags.text("out"), flags.has("json"), flags.words],
    ["-2", "b=c", true, ["a", "d"]],
  );
});

Deno.test("a negative number is one word, and so is whatever follows two bare dashes", () => {
  assertEquals(read("-12 -1.5 - -- --json").words, ["-12", "-1.5", "-", "--json"]);
});

Deno.test("a wrong flag is named as it was typed", () => {
  assertThrows(() => read("--sed=1"), InputError, "There is no option --sed=1.");
  assertThrows(() => read("--json=yes"), InputError, "There is no option --json=yes.");
  assertThrows(() => read("--seed"), InputError, "--seed needs a value.");
});
