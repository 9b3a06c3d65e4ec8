/** Each kind of screen, and something that shows once it has loaded. */
export const ROUTES: Record<string, string> = {
  "": ".home-game",
  "forest?seed=1": ".stage canvas",
  "shadowlife": ".stage canvas",
  "lawn": "main a",
  "lawn?level=3&seed=1": ".stage canvas",
  "almanac": ".stage canvas",
  "lessons": ".lesson-card",
  "lessons/glossary": "main .card",
  "lessons/03-overriding/2": ".xray",
  "classes": "[data-class]",
  "workshop": ".cm-editor",
  "projects": ".templates",
  "work": ".work",
  "nowhere": ".problem",
};
