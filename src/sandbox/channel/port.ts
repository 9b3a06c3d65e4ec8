/** A worker sends this when it has loaded, and it may send it again while it works on an answer. */
export const PULSE = "pulse";

/** Why a question got no answer. "threw" is an error that the worker caught and reported itself. */
export type Ending = "too slow" | "too large" | "crashed" | "threw" | "closed";

/** Everything that can come back from a worker. */
export type Notice =
  | typeof PULSE
  /** A pulse that also says how far the work has got. */
  | { readonly progress: unknown }
  | { readonly answer: unknown }
  | { readonly ending: Ending; readonly detail?: string };

export type Listener = (notice: Notice) => void;

/** One running worker, wherever it is: beside the page, in a frame, or in a process. */
export interface Port {
  post(question: unknown): void;
  end(): void;
}
