import ts from "typescript";
import { hasModifier } from "../classes.ts";
import { type Edit, isTestFile, specifierFor } from "../code.ts";
import type { Compiler } from "../compiler.ts";
import { namesIn } from "../safeguard.ts";
import { guestPathOf } from "../workspace.ts";

/** Something that a file could import. */
export interface Importable {
  readonly name: string;
  /** The specifier, as that file would write it. */
  readonly from: string;
  /** Its declaration, if it is the learner's own. */
  readonly statement?: ts.Statement;
}

/** All that a file could import, by name. The learner's own names come before ours. */
export function importablesFor(
  file: ts.SourceFile,
  files: readonly ts.SourceFile[],
  { publicNames, assertNames }: Compiler,
): Map<string, Importable> {
  const path = guestPathOf(file);
  const theirs = files.filter((other) => other !== file && !isTestFile(guestPathOf(other)))
    .flatMap((other) =>
      other.statements.filter(isOnOffer).flatMap((statement) =>
        namesDeclaredBy(statement).map((name) => ({
          name,
          statement,
          from: specifierFor(guestPathOf(other), path),
        }))
      )
    );
  const all: Importable[] = [
    ...publicNames.map((name) => ({ name, from: "heirloom" })),
    ...isTestFile(path) ? assertNames.map((name) => ({ name, from: "@std/assert" })) : [],
    ...theirs,
  ];
  return new Map(all.map((importable) => [importable.name, importable]));
}

/** The edits that import those names into a file, and export them where they are not yet. */
export function editsToImport(file: ts.SourceFile, wanted: readonly Importable[]): Edit[] {
  const insert = (at: number, text: string): Edit => ({
    file: guestPathOf(file),
    start: at,
    end: at,
    text,
  });
  const imports = file.statements.filter(ts.isImportDeclaration);
  const newLines: string[] = [];
  const edits = wanted.flatMap(({ statement }) => statement ? editsToExport(statement) : []);
  for (const [from, group] of Map.groupBy(wanted, ({ from }) => from)) {
    const byDefault = group.find(({ statement }) =>
      statement && isMarked(statement, ts.ModifierFlags.Default)
    );
    if (byDefault) newLines.push(`import ${byDefault.name} from "${from}";`);
    const names = group.filter((it) => it !== byDefault).map(({ name }) => name).sort().join(", ");
    const last = imports.map((it) => lastNameIn(it, from)).find(Boolean);
    if (names && last) edits.push(insert(last.end, `, ${names}`));
    else if (names) newLines.push(`import { ${names} } from "${from}";`);
  }
  if (newLines.length === 0) return edits;
  const lines = newLines.join("\n");
  return [
    imports.length > 0 ? insert(imports.at(-1)!.end, `\n${lines}`) : insert(0, `${lines}\n\n`),
    ...edits,
  ];
}

export function editsToExport(statement: ts.Statement): Edit[] {
  const start = statement.getStart();
  return isMarked(statement, ts.ModifierFlags.Export)
    ? []
    : [{ file: guestPathOf(statement), start, end: start, text: "export " }];
}

export function namesDeclaredBy(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  }
  const name = ts.isDeclarationStatement(statement) ? statement.name : undefined;
  return name ? [name.text] : [];
}

/** The text of each `from "…"` in a file. */
export function specifiersIn(file: ts.SourceFile): ts.StringLiteral[] {
  return file.statements
    .filter((statement) => ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))
    .flatMap(({ moduleSpecifier: it }) => it && ts.isStringLiteral(it) ? [it] : []);
}

/** A forgotten `this.` must not fetch another file's private variable that happens to have the name. */
function isOnOffer(statement: ts.Statement): boolean {
  return !ts.isVariableStatement(statement) || isMarked(statement, ts.ModifierFlags.Export) ||
    namesDeclaredBy(statement).every((name) => name === name.toUpperCase());
}

function isMarked(statement: ts.Statement, flag: ts.ModifierFlags): boolean {
  return hasModifier(statement as ts.DeclarationStatement, flag);
}

function lastNameIn(
  { importClause, moduleSpecifier }: ts.ImportDeclaration,
  from: string,
): ts.Node | undefined {
  const names = importClause?.phaseModifier ? undefined : importClause?.namedBindings;
  const isFromThere = ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text === from;
  return isFromThere && names && ts.isNamedImports(names) ? names.elements.at(-1) : undefined;
}
