import ts from "typescript";
import { type Edit, GUEST_FOLDER, resolvePath, specifierFor } from "../code.ts";
import type { Compiler } from "../compiler.ts";
import { guestPathOf, isGuestNode, lineOf, originalOf } from "../workspace.ts";
import { specifiersIn } from "./imports.ts";
import { nodeAt } from "./syntax.ts";

export type Renaming = { readonly edits: readonly Edit[] } | { readonly refusal: string };

/** The edits that give what is named at a position a new name, in every file. */
export function rename(
  file: ts.SourceFile,
  position: number,
  newName: string,
  { workspace, checker }: Compiler,
): Renaming {
  const node = nodeAt(file, position);
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  const declaration = symbol && originalOf(symbol, checker).declarations?.[0];
  const declared = declaration && ts.getNameOfDeclaration(declaration);
  if (declared === undefined) return { refusal: "Put the cursor on a name first." };
  if (!isName(newName)) {
    return {
      refusal:
        `“${newName}” cannot be a name. Use letters, digits and _, and no word of the language.`,
    };
  }
  // An import under another name is renamed by itself.
  const from = declared.getText() === node.getText() ? declared : node;
  const places = workspace.service.findRenameLocations(
    from.getSourceFile().fileName,
    from.getStart(),
    false,
    false,
    {
      providePrefixAndSuffixTextForRename: true,
    },
  ) ?? [];
  if (
    !isGuestNode(from) || places.some(({ fileName }) => !fileName.startsWith(`/${GUEST_FOLDER}`))
  ) {
    return {
      refusal: `“${node.getText()}” is declared by Heirloom or the language, so it keeps its name.`,
    };
  }
  const nodes = places.map(({ fileName, textSpan }) =>
    nodeAt(workspace.program.getSourceFile(fileName)!, textSpan.start)
  );
  const user = nodes.map((it) => otherUserOf(newName, it, declaration!, checker)).find(Boolean);
  if (user !== undefined) {
    return { refusal: `The name “${newName}” is in use already, ${user}. Choose another name.` };
  }
  const edits = places.map((
    { fileName, textSpan: { start, length }, prefixText = "", suffixText = "" },
  ) => ({
    file: fileName.slice(GUEST_FOLDER.length + 1),
    start,
    end: start + length,
    text: prefixText + newName + suffixText,
  }));
  return { edits };
}

/**
 * Where a name is in use, as seen from one of the places that would get it. Two things of one name
 * can hide each other without any error, and the program then does something else.
 */
function otherUserOf(
  name: string,
  place: ts.Node,
  declaration: ts.Declaration,
  checker: ts.TypeChecker,
): string | undefined {
  const { parent } = place;
  const isDeclaredHere = ts.isClassElement(parent) || ts.isTypeElement(parent) ||
    ts.isEnumMember(parent) ||
    ts.isObjectLiteralElementLike(parent) ||
    ts.isParameterPropertyDeclaration(parent, parent.parent);
  const holder = ts.isPropertyAccessExpression(parent) && parent.name === place
    ? parent.expression
    : isDeclaredHere && ts.getNameOfDeclaration(parent) === place
    ? ts.findAncestor(
      parent,
      (it) =>
        ts.isClassLike(it) || ts.isInterfaceDeclaration(it) || ts.isObjectLiteralExpression(it),
    )
    : undefined;
  const member = holder && checker.getTypeAtLocation(holder).getNonNullableType().getProperty(name);
  const isInScope = !ts.isClassElement(declaration) && !ts.isTypeElement(declaration) &&
    !ts.isEnumMember(declaration) && !ts.isPropertyAssignment(declaration);
  const other = member ??
    (isInScope ? checker.resolveName(name, place, ts.SymbolFlags.All, false) : undefined);
  if (other === undefined) return undefined;
  const [own] = (other.declarations ?? []).filter(isGuestNode);
  return own ? `in ${guestPathOf(own)} on line ${lineOf(own)}` : "by Heirloom or the language";
}

/** The edits, to the files under their old paths, that keep every import right when files move. */
export function editsForMoves(
  files: readonly ts.SourceFile[],
  moves: Readonly<Record<string, string>>,
): Edit[] {
  const moved = (path: string): string => Object.hasOwn(moves, path) ? moves[path] : path;
  return files.flatMap(specifiersIn).filter(({ text }) => text.startsWith(".")).flatMap(
    (specifier) => {
      const file = guestPathOf(specifier);
      const text = specifierFor(moved(resolvePath(specifier.text, file)), moved(file));
      return text === specifier.text
        ? []
        : [{ file, start: specifier.getStart() + 1, end: specifier.end - 1, text }];
    },
  );
}

export function isName(text: string): boolean {
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(text)) return false;
  const kind = ts.createScanner(ts.ScriptTarget.Latest, false, undefined, text).scan();
  return kind < ts.SyntaxKind.FirstReservedWord || kind > ts.SyntaxKind.LastFutureReservedWord;
}
