import { testForLeaks } from "../browser/checks/leaks.ts";
import { ROUTES } from "../browser/routes.ts";

testForLeaks(Object.keys(ROUTES), 200);
