import { testStages } from "../marking/stages.ts";

testStages((all) => all);
