import { closest, distance } from "fastest-levenshtein";
import ts from "typescript";
import { typesIn } from "../class_namer.ts";
import { isTestFile, resolvePath, specifierFor } from "../code.ts";
import { ASSERT_SPECIFIERS } from "../traced_modules.ts";
import { guestPathOf } from "../workspace.ts";
import { editsToExport, namesDeclaredBy, specifiersIn } from "./imports.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { diagnosticAt } from "./syntax.ts";

const LIBRARIES = ["heirloom", ...ASSERT_SPECIFIERS];
/** A file whose name is further than this from the one asked for was not meant. */
const MAX_TYPOS = 3;

/** The imports that lead nowhere, or ask for what is not exported, and names that two files share. */
export function importErrorsIn(
  files: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
): Diagnostic[] {
  const byPath = new Map(files.map((file) => [guestPathOf(file), file]));
  const errors = files.flatMap(specifiersIn).flatMap((specifier) => {
    if (LIBRARIES.includes(specifier.text)) return [];
    const target = specifier.text.startsWith(".")
      ? byPath.get(resolvePath(specifier.text, guestPathOf(specifier)))
      : undefined;
    return target
      ? missingExports(specifier, target, checker)
      : [wrongPath(specifier, [...byPath.keys()])];
  });
  return [...errors, ...sharedNames(files)];
}

function wrongPath(specifier: ts.StringLiteral, paths: readonly string[]): Diagnostic {
  const { text } = specifier;
  const from = guestPathOf(specifier);
  const meant = LIBRARIES.find((name) => text.includes(name)) ?? likeliestFile(text, from, paths);
  if (meant === undefined) {
    const advice = text.startsWith(".")
      ? `There is no file \`${resolvePath(text, from)}\` in this project.`
      : `Nothing but "heirloom", "@std/assert" and the project's own files can be imported.`;
    return diagnosticAt(specifier, "error", advice);
  }
  const advice = `\`"${text}"\` leads to no file from here. Write \`"${meant}"\`.`;
  const edits = [{
    file: from,
    start: specifier.getStart(),
    end: specifier.end,
    text: `"${meant}"`,
  }];
  return { ...diagnosticAt(specifier, "error", advice), fix: { title: "Mend the path", edits } };
}

function likeliestFile(text: string, from: string, paths: readonly string[]): string | undefined {
  const stemOf = (path: string): string =>
    path.split("/").at(-1)!.replace(/\.[jt]s$/, "").toLowerCase();
  const others = paths.filter((path) => path !== from);
  if (others.length === 0 || text.includes(":")) return undefined;
  const stem = closest(stemOf(text), others.map(stemOf));
  const isNear = distance(stem, stemOf(text)) <= Math.min(MAX_TYPOS, stem.length / 2);
  return isNear ? specifierFor(others.find((path) => stemOf(path) === stem)!, from) : undefined;
}

function missingExports(
  { parent }: ts.StringLiteral,
  target: ts.SourceFile,
  checker: ts.TypeChecker,
): Diagnostic[] {
  const names = ts.isImportDeclaration(parent) ? parent.importClause?.namedBindings : undefined;
  if (names === undefined || !ts.isNamedImports(names)) return [];
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(target)!).map((
    { name },
  ) => name);
  return names.elements.flatMap((element) => {
    const { text: name } = element.propertyName ?? element.name;
    const statement = target.statements.find((it) => namesDeclaredBy(it).includes(name));
    const edits = statement ? editsToExport(statement) : [];
    if (exported.includes(name) || edits.length === 0) return [];
    const advice = `\`${
      guestPathOf(target)
    }\` has \`${name}\`, but keeps it to itself. Write \`export\` before it there.`;
    return [{ ...diagnosticAt(element, "error", advice), fix: { title: `Export ${name}`, edits } }];
  });
}

function sharedNames(files: readonly ts.SourceFile[]): Diagnostic[] {
  const types = files.filter((file) => !isTestFile(guestPathOf(file))).flatMap(typesIn);
  return [...Map.groupBy(types, ({ name }) => name!.text)].flatMap(([name, [first, ...others]]) =>
    others.filter((other) =>
      other.parent !== first.parent && [first, other].some(ts.isClassDeclaration)
    ).map((other) =>
      diagnosticAt(
        other.name!,
        "error",
        `\`${
          guestPathOf(first)
        }\` has a \`${name}\` too. Give one of them another name, or import that one.`,
      )
    )
  );
}
