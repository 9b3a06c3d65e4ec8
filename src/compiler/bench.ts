import ts from "typescript";
import { lineOf } from "./workspace.ts";
import type { Wrappers } from "./wrappers.ts";

/** Makes each line of the bench's file report to the `BenchLog`. A failed expression stops nothing. */
export function logBenchLines(file: ts.SourceFile, wrappers: Wrappers): void {
  for (const statement of file.statements.filter((it) => !ts.isImportDeclaration(it))) {
    wrappers.wrap(statement, `;$bench.begin(${lineOf(statement)}); `);
    if (!ts.isExpressionStatement(statement)) continue;
    wrappers.wrap(statement, "try { ", " } catch ($error) { $bench.fail($error); }");
    wrappers.wrap(statement.expression, "$bench.note((", "))");
  }
}
