import { testTemplates } from "../cli/templates.ts";

testTemplates(() => true);
