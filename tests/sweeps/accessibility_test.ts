import { SETTINGS, testAccessibility } from "../browser/checks/accessibility.ts";
import { ROUTES } from "../browser/routes.ts";

for (const name of Object.keys(SETTINGS)) testAccessibility(name, Object.keys(ROUTES));
