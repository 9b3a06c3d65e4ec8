import { assertStringIncludes } from "@std/assert";
import { permittedTest } from "../support/permissions.ts";
import { theAdviser } from "../support/projects.ts";

const REFUSED = {
  "class Tap { [Symbol.dispose]() {} } { using tap = new Tap(); }": "'dispose' does not exist",
  "const exports = 5; console.log(exports);": "needs the name `exports`",
  'import { Red } from "heirloom"; let require = Red;': "needs the name `require`",
  "console.profile();": "on type 'Console'",
  "Console.log(1);": "Did you mean 'console'",
};

permittedTest("TypeScript that the sandbox cannot run is refused with its cause", async () => {
  const adviser = await theAdviser();
  for (const [text, words] of Object.entries(REFUSED)) {
    const [{ message, advice }] = adviser.compile({ files: { "main.ts": text } }).diagnostics;
    assertStringIncludes(`${message} ${advice}`, words);
  }
});
