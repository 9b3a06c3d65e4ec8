// Imported as text, which needs no permissions. A test checks that no lesson is missing here.
import overriding from "../../lessons/03-overriding.md" with { type: "text" };

export const LESSON_TEXTS: Record<string, string> = {
  "03-overriding.md": overriding,
};
