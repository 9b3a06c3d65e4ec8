import { testOurAudits } from "../marking/audits.ts";

testOurAudits(() => true);
