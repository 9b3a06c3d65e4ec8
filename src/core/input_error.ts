/**
 * A mistake in what a person gave us. Its message is for them, and needs no stack trace.
 * @background
 */
export class InputError extends Error {
  override name = "InputError";
}
