import { testDiagramsAreReadable } from "../browser/checks/diagrams.ts";

testDiagramsAreReadable((all) => all);
