// Imported as text, which needs no permissions. A test checks that no lesson is missing here.
import typescriptLesson from "../../lessons/00-typescript.md" with { type: "text" };
import objectsLesson from "../../lessons/01-objects.md" with { type: "text" };
import inheritingLesson from "../../lessons/02-inheriting.md" with { type: "text" };
import overridingLesson from "../../lessons/03-overriding.md" with { type: "text" };
import superLesson from "../../lessons/04-super.md" with { type: "text" };
import constructorsLesson from "../../lessons/05-constructors.md" with { type: "text" };
import polymorphismLesson from "../../lessons/06-polymorphism.md" with { type: "text" };
import declaredTypesLesson from "../../lessons/07-declared-types.md" with { type: "text" };
import abstractLesson from "../../lessons/08-abstract.md" with { type: "text" };
import templateMethodsLesson from "../../lessons/09-template-methods.md" with { type: "text" };
import umlLesson from "../../lessons/10-uml.md" with { type: "text" };
import substitutionLesson from "../../lessons/11-substitution.md" with { type: "text" };
import compositionLesson from "../../lessons/12-composition.md" with { type: "text" };
import staticLesson from "../../lessons/13-static.md" with { type: "text" };
import equalsLesson from "../../lessons/14-tostring-equals.md" with { type: "text" };
import genericsLesson from "../../lessons/15-generics.md" with { type: "text" };
import testingLesson from "../../lessons/16-testing.md" with { type: "text" };
import gameLesson from "../../lessons/17-your-own-game.md" with { type: "text" };

export const LESSON_TEXTS: Record<string, string> = {
  "00-typescript.md": typescriptLesson,
  "01-objects.md": objectsLesson,
  "02-inheriting.md": inheritingLesson,
  "03-overriding.md": overridingLesson,
  "04-super.md": superLesson,
  "05-constructors.md": constructorsLesson,
  "06-polymorphism.md": polymorphismLesson,
  "07-declared-types.md": declaredTypesLesson,
  "08-abstract.md": abstractLesson,
  "09-template-methods.md": templateMethodsLesson,
  "10-uml.md": umlLesson,
  "11-substitution.md": substitutionLesson,
  "12-composition.md": compositionLesson,
  "13-static.md": staticLesson,
  "14-tostring-equals.md": equalsLesson,
  "15-generics.md": genericsLesson,
  "16-testing.md": testingLesson,
  "17-your-own-game.md": gameLesson,
};
