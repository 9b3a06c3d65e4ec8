import manual from "../../docs/writing-exercises.md" with { type: "text" };

/** The complete example in the manual, so that the manual is tested too. */
export const EXAMPLE_EXERCISE = /^````md\r?\n([^]*?)^````/m.exec(manual)![1].replaceAll("\r", "");
