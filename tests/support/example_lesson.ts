import guide from "../../docs/writing-lessons.md" with { type: "text" };

/** The complete example in the docs, word for word. */
export const EXAMPLE_LESSON = /````md\n([^]*?)````/.exec(guide)![1];
