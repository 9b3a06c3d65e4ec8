/** Ends a run that has called `Deno.exit`. Only a program may end like this: a test or a world fails. */
export class Exit extends Error {
  constructor(readonly code: number) {
    super(`The code called Deno.exit(${code}), which ends the program.`);
  }
}
