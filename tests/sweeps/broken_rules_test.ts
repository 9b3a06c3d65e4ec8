import { testBrokenRules } from "../marking/broken_rules.ts";

testBrokenRules((all) => all);
